// The betting of one street as a list of steps, which is then run on every board. Steps read and write rows.
// A row has a number for each hand: either the opponent's reach, or the player's value.
//
// Reach is a hand's weight in its range, times the chance that it plays this way. A value is a sum over the
// opponent's hands that the player's does not block: their reach, times the chips won against them.
//
// Those chips are counted from what the player would win if the opponent folded at that node. An opponent's
// fold is then worth 0, and needs no step. An opponent's bet moves that starting point, so it adds its size
// times the unblocked reach. The showdown after calling the bet works that reach out anyway, so only the
// nodes that end a street are ever valued.
#pragma once

#include <memory>

#include "solver/lanes.h"
#include "solver/tree.h"

namespace runout::solver {

struct Plan;

struct Step {
    enum Kind {
        TAKE,    // out: the reach of some lines, from the board before
        SPLIT,   // the opponent acts. in: their reach; out: that of each action
        SETTLE,  // some lines end. in: their reach; out: their values; out_unblocked: their unblocked reach
        ADD,     // in: the values of the opponent's actions; out: their sum
        CHOOSE,  // the player acts. in: the value of each action, but the unblocked reach for a fold
        GIVE,    // in: the values of the lines taken, for the board before
    };

    Kind kind;
    int node = 0, count = 0;                                   // `count` is of actions or lines
    std::array<int, MOST_LANES> in{}, out{}, out_unblocked{};  // rows
    static_assert(MAX_ACTIONS <= MOST_LANES);

    // CHOOSE: the first action's value is its row times `first_scale`. That row times `raised` is added to
    // the node's value, for the bet that the player faces.
    float first_scale = 1, raised = 0;

    // SETTLE: what a line's value gains for each unit of reach that a hand does not block, and for each unit
    // that beats the hand.
    WideLanes unblocked{}, beaten{};
    std::array<int, MOST_LANES> ends{};  // the node where each line ends
    // For prefetching, by player: the first node on the way to these lines, and the actions of all such
    // nodes.
    std::array<int, 2> first_node{}, action_count{};
    int to_next_settle = 0;      // how many steps on the next SETTLE is; from the last, back to the first
    std::unique_ptr<Plan> next;  // the same lines on the next street

    explicit Step(Kind kind) : kind(kind) {}
};

struct Plan {
    std::vector<Step> steps;
    int rows = 1;       // results that no step reads are written to row 0
    int lanes = LANES;  // the most lines that one step takes, settles or gives
};

// Plans `player`'s values at up to `lanes` nodes of one street, and on the streets after. None is a fold.
// Each line has a lane to itself, so the number of lanes changes no digit.
Plan plan_for(const Tree& tree, const std::vector<int>& nodes, int player, int lanes);

// Plans the rest of one node's street alone: no step has a `next`.
Plan plan_street(const Tree& tree, int node, int player);

}  // namespace runout::solver
