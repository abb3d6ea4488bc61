#include "quick/quick_game.h"

#include <algorithm>

#include "quick/tables.h"

namespace runout::solver {

namespace {

// The average goes further back than in the exact game, which steadies the values.
Discounts discounts_at(int iteration) {
    Discounts discounts(iteration);
    discounts.weight = static_cast<float>(1.0 * iteration * iteration * iteration);
    return discounts;
}

}  // namespace

QuickGame::QuickGame(Tree betting, const SuitClues& clues)
    : tree(std::move(betting)), ranges(clues), plans{plan_street(tree, 0, 0), plan_street(tree, 0, 1)} {
    for (int index = 0; index < static_cast<int>(tree.nodes.size()); index++) {
        const Node& node = tree[index];
        if (node.street > 0 || node.turn == FOLDED) continue;
        if (node.turn == END) {
            for (int player = 0; player < 2; player++) {
                const std::vector<float> zeros(ranges.players[player].row_length());
                endings[index][player] = {zeros, zeros};
            }
        } else {
            const std::vector<Lanes> zeros(node.actions() * ranges.players[node.turn].row_length() / LANES);
            decisions[index] = {zeros, zeros, {}};
        }
    }
}

uint64_t QuickGame::bytes_needed() const {
    uint64_t numbers = 0;
    for (int player = 0; player < 2; player++)
        numbers +=
            uint64_t{2} * (tree.rows[0][player] + endings.size()) * ranges.players[player].row_length();
    return sizeof(float) * numbers + Future::bytes_needed(tree, ranges);
}

void QuickGame::lock(int index, const double* fixed, const double* open) {
    const Node& node = tree[index];
    decisions.at(index).lock = lock_of(node.actions(), ranges.players[node.turn].row_length(),
                                       ranges.hands_of(node.turn), fixed, open);
}

std::vector<float> QuickGame::first_reach(int player) const {
    const FlopRange& range = ranges.players[player];
    std::vector<float> reach(range.row_length());
    for (int i = 0; i < range.size(); i++) reach[range.hand[i]] = range.weights[i];
    return reach;
}

template <class Settle>
std::vector<float> QuickGame::walk(const Plan& plan, const Pass& pass, const std::vector<float>& reach,
                                   Settle settle) const {
    const int hands = ranges.players[pass.player].row_length();
    const size_t stride = std::max<size_t>(hands, reach.size());
    std::vector<Lanes> scratch(plan.rows * stride / LANES), met(LANES * stride / LANES);
    const Rows rows{floats(scratch), stride}, unblocked{floats(met), stride};
    std::copy(reach.begin(), reach.end(), rows[plan.steps.front().out[0]]);

    for (const Step& step : plan.steps) {
        if (step.kind == Step::SPLIT || step.kind == Step::CHOOSE) {
            Decision& decision = decisions.at(step.node);
            const NodeState state{floats(decision.regrets), floats(decision.average),
                                  decision.lock ? &*decision.lock : nullptr};
            const int length = ranges.players[tree[step.node].turn].row_length();
            with_floats([&](auto zero) { act<decltype(zero), 0>(step, rows, length, state, pass); });
        } else if (step.kind == Step::ADD) {
            with_floats([&](auto zero) { add_values<decltype(zero)>(step, rows, hands); });
        } else if (step.kind == Step::SETTLE) {
            std::vector<FlopLine> lines;
            for (int i = 0; i < step.count; i++) {
                float* const arriving = rows[step.in[i]];
                if (pass.goal == Goal::LEARN)
                    std::replace_if(
                        arriving, arriving + reach.size(), [](float x) { return x <= FAINT_REACH; }, 0.0f);
                ranges.unblocked(pass.player, arriving, unblocked[i]);
                lines.push_back({step.ends[i], arriving, unblocked[i], rows[step.out[i]]});
            }
            settle(lines);
            for (int i = 0; i < step.count; i++) {
                for (int hand = 0; hand < hands; hand++)
                    lines[i].values[hand] += step.unblocked.lane[i] * unblocked[i][hand];
                std::copy_n(unblocked[i], hands, rows[step.out_unblocked[i]]);
            }
        }
    }
    const float* const values = rows[plan.steps.back().in[0]];
    return {values, values + hands};
}

void QuickGame::iterate(int count, ThreadPool& pool) {
    if (!future) future.emplace(tree, ranges, pool);
    for (; count > 0; count--, iterations++)
        for (int player = 0; player < 2; player++) learn(player, pool);
}

void QuickGame::learn(int player, ThreadPool& pool) {
    const Pass pass{player, Goal::LEARN, discounts_at(iterations + 1)};
    const float weight = pass.discounts.weight;
    walk(plans[player], pass, first_reach(1 - player), [&](const std::vector<FlopLine>& lines) {
        pool.check_in();
        future->learn(lines, player, pass.discounts, pool);
        for (const FlopLine& line : lines) {
            Ending& ending = endings.at(line.node)[player];
            for (size_t hand = 0; hand < ending.chips.size(); hand++) {
                ending.chips[hand] += weight * line.values[hand];
                ending.deals[hand] += weight * line.unblocked[hand];
            }
        }
    });
}

void QuickGame::release() {
    future.reset();
    over = true;
}

std::vector<float> QuickGame::hand_evs(int node, int player, Goal goal, const std::vector<float>& reach,
                                       std::vector<float>& unblocked) const {
    const auto settle = [&](const std::vector<FlopLine>& lines) {
        for (const FlopLine& line : lines) {
            const Ending& ending = endings.at(line.node)[player];
            for (int hand = 0; hand < static_cast<int>(ending.chips.size()); hand++)
                line.values[hand] = ending.value(hand) * line.unblocked[hand];
        }
    };
    std::vector<float> evs = walk(plan_street(tree, node, player), {player, goal, {}}, reach, settle);
    unblocked.resize(evs.size());
    ranges.unblocked(player, reach.data(), unblocked.data());
    const float steal = static_cast<float>(tree[node].steal(player));
    for (size_t hand = 0; hand < evs.size(); hand++)
        evs[hand] = unblocked[hand] > 0 ? evs[hand] / unblocked[hand] + steal : 0;
    return evs;
}

Weights QuickGame::combo_evs(int node, int player, Goal goal, const Weights& reach) const {
    const auto own = ranges.hands_of(player), other = ranges.hands_of(1 - player);
    std::vector<float> by_hand(ranges.players[1 - player].row_length()), unblocked;
    for (int combo = 0; combo < COMBOS; combo++)
        if (other[combo] >= 0) by_hand[other[combo]] = static_cast<float>(reach[combo]);
    const std::vector<float> evs = hand_evs(node, player, goal, by_hand, unblocked);
    Weights by_combo{};
    for (int combo = 0; combo < COMBOS; combo++)
        if (own[combo] >= 0) by_combo[combo] = evs[own[combo]];
    return by_combo;
}

double QuickGame::range_ev(int player, Goal goal) const {
    const FlopRange& range = ranges.players[player];
    std::vector<float> unblocked;
    const std::vector<float> evs = hand_evs(0, player, goal, first_reach(1 - player), unblocked);
    double chips = 0, deals = 0;
    for (int i = 0; i < range.size(); i++) {
        const double weight = static_cast<double>(range.weights[i]) * unblocked[range.hand[i]];
        chips += weight * evs[range.hand[i]];
        deals += weight;
    }
    return chips / deals;
}

void QuickGame::strategy(int index, double* chances) const {
    const Decision& decision = decisions.at(index);
    write_strategy(floats(decision.average), tree[index].actions(), ranges.hands_of(tree[index].turn),
                   decision.lock ? &*decision.lock : nullptr, chances);
}

void QuickGame::save(int index, float* rows) const {
    const Node& node = tree[index];
    for (int row = 0; row < saved_rows(node); row++) {
        const auto hands = ranges.hands_of(node.turn == END ? row : node.turn);
        for (int combo = 0; combo < COMBOS; combo++) {
            float& number = rows[row * COMBOS + combo];
            if (hands[combo] < 0)
                number = 0;
            else if (node.turn == END)
                number = endings.at(index)[row].value(hands[combo]);
            else
                number = floats(decisions.at(index).average)[cell(node.actions(), row, hands[combo])];
        }
    }
}

void QuickGame::load(int index, const float* rows) {
    const Node& node = tree[index];
    release();
    for (int row = 0; row < saved_rows(node); row++) {
        const auto hands = ranges.hands_of(node.turn == END ? row : node.turn);
        for (int combo = 0; combo < COMBOS; combo++) {
            if (hands[combo] < 0) continue;
            const float number = rows[row * COMBOS + combo];
            if (node.turn == END) {
                endings.at(index)[row].chips[hands[combo]] = number;
                endings.at(index)[row].deals[hands[combo]] = 1;
            } else {
                floats(decisions.at(index).average)[cell(node.actions(), row, hands[combo])] = number;
            }
        }
    }
}

const Future::CardSums* QuickGame::sums_after(int card) const {
    return future ? &future->sums_after(renamed(card, ranges.standard)) : nullptr;
}

}  // namespace runout::solver
