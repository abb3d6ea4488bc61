// A question about ranges, and its answer.
#pragma once

#include <vector>

#include "core/job.h"
#include "core/tally.h"

namespace runout {

struct Range {
    std::array<double, COMBOS> weights{};  // the largest is 1, so that products do not underflow
    std::vector<Combo> combos;             // those with any weight
    double total = 0;
    double scale = 0;  // what the weights were divided by

    double weight(Combo combo) const { return weights[combo.index()]; }
};

struct Spot {
    // `weights` has a row for each seat. Seats from `contenders` on hold cards but cannot win.
    Spot(const double* weights, int seats, int contenders, CardSet board, CardSet dead, int to_come);

    std::vector<int> narrowest_first() const;
    Spot unweighted() const;
    double all_deals() const;  // their total weight, legal or not

    int seats, contenders;
    int to_come;                // the rest of the board, or 0 to ask who is ahead now
    std::vector<Range> ranges;  // without combos that a known card blocks
    CardSet board, dead;
    CardSet deck;          // the cards that can reach the board
    int runouts_per_deal;  // the same for every deal
};

// The first seat's results with one combo.
struct ComboTally {
    double showdowns = 0;
    Score<double> score;
    double std_error = 0;
};

struct Answer {
    Answer() = default;
    explicit Answer(bool by_combo) : combos(by_combo ? COMBOS : 0) {}

    void add(const Answer& other);
    void add(const Counts& counts, int contenders, Combo first_hand, double deal_weight);

    Tally tally;
    std::vector<ComboTally> combos;  // empty unless asked for
    double outcomes = 0;             // showdowns, whatever their weight
    double deals = 0;                // the total weight of legal deals
    double std_errors[MAX_PLAYERS] = {};
};

// The methods. Each needs a spot with at least one legal deal.
Answer sweep_two(const Spot& spot, bool by_combo, Job& job);
Answer sweep_three(const Spot& spot, bool by_combo, Job& job);
Answer count_by_ranks(const Spot& spot, bool by_combo, Job& job);
Answer play_every_deal(const Spot& spot, bool by_combo, Job& job);
Answer sample(const Spot& spot, bool by_combo, double precision, uint64_t seed, Job& job);

bool can_be_dealt(const Spot& spot);

}  // namespace runout
