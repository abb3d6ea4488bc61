// The lines that lead on from a decision of a seat that is not the hero.
#pragma once

#include "preflop/line.h"
#include "preflop/strategies.h"

namespace runout::preflop {

class Branches {
  public:
    // An action that would leave the line less likely than `rarest` is dropped, unless it is the likeliest.
    void split(const Line& line, const Node& node, const ByAction& strategy, double rarest) {
        const ByClass others = line.without(node.seat, *line.likelier), holds = line.holds(node.seat, others);
        float weights[MOST_ACTIONS], total = 0, most = 0, kept = 0;
        for (int action = 0; action < node.count; action++) {
            total += weights[action] = dot(holds, strategy[action]);
            most = std::max(most, weights[action]);
        }
        count = 0;
        for (int action = 0; action < node.count; action++)
            if (weights[action] == most || line.chance * weights[action] > rarest * total)
                kept += weights[action], branches[count++].action = action;

        ByClass all_left{};
        for (int at = 0; at < count; at++) {
            Branch& branch = branches[at];
            const ByClass &taken = strategy[branch.action], &reach = line.seats[node.seat]->reach;
            const float weight = weights[branch.action], scale = 1 / weight;
            const ByClass left =
                left_beside(each_class([&](int hand) { return holds[hand] * taken[hand] * scale; }), 1);
            branch.seat.reach = each_class([&](int hand) { return reach[hand] * taken[hand]; });
            branch.seat.likelier = left, branch.seat.has_equity = false;
            branch.likelier = each_class([&](int hand) { return others[hand] * left[hand]; });
            branch.chance = each_class([&](int hand) { return left[hand] * weight; });
            Strategies::add(all_left, branch.chance);
            branch.line = line;
            branch.line.chance *= weight / kept;
            branch.line.seats[node.seat] = &branch.seat, branch.line.likelier = &branch.likelier;
        }
        for (int at = 0; at < count; at++) {
            ByClass& chance = branches[at].chance;
            chance = each_class([&](int hand) { return chance[hand] / all_left[hand]; });
        }
    }

    struct Branch {
        int action;
        Line line;
        ByClass chance;  // beside each hand of the hero's
        Seat seat;
        ByClass likelier;
    };

    const Branch* begin() const { return branches.data(); }
    const Branch* end() const { return branches.data() + count; }

  private:
    std::array<Branch, MOST_ACTIONS> branches;
    int count;
};

// What a walk needs at one depth. It is too large for a browser's stack.
struct Frame {
    ByAction strategy, values;
    Branches branches;
    Seat own;
};

}  // namespace runout::preflop
