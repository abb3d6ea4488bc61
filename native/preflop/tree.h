// The betting before the flop, and what each way that it can end pays each seat.
//
// An ending pays a fixed amount, and more for each of its contests that a seat wins. A contest is a pot, or
// any other event whose chance two or more hands decide, so side pots, prizes and bounties all fit.
#pragma once

#include <cstdint>
#include <vector>

#include "push_fold/hands.h"

namespace runout::preflop {

using push_fold::ByClass;
using push_fold::CLASSES;
using push_fold::dot;
using push_fold::each_class;
using push_fold::ONES;
using push_fold::PADDED;
using push_fold::SIZES;

constexpr int MOST_SEATS = 9, MOST_ACTIONS = 10, NOBODY = -1;
constexpr int SHOWDOWN = 0;  // the matchup that is plain equity

// A decision's children are `count` nodes from `first`, and come after it. An ending has NOBODY for its seat,
// and its number in `first`.
struct Node {
    int seat, first, count;
};

// `matchup` numbers the table that decides it. The seats are in the order that they act after the flop.
struct Contest {
    int matchup, count;
    std::array<int, MOST_SEATS> seats;
    int first_prize;  // the row of `prizes` that is paid if the first seat wins; the others' rows follow
};

struct Tree {
    int seats;
    std::vector<Node> nodes;
    std::vector<float> sure;         // [ending][seat]
    std::vector<int> first_contest;  // by ending, and then the end of the last
    std::vector<Contest> contests;
    std::vector<float> prizes;  // [row][seat]

    bool has_showdown(int ending) const {
        for (int at = first_contest[ending]; at < first_contest[ending + 1]; at++)
            if (contests[at].matchup == SHOWDOWN) return true;
        return false;
    }

    float prize(const Contest& contest, int winner, int seat) const {
        return prizes[(contest.first_prize + winner) * seats + seat];
    }
};

}  // namespace runout::preflop
