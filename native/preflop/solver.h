// Play before the flop with raises, by discounted regret matching over the 169 classes, one seat at a time.
#pragma once

#include "core/thread_pool.h"
#include "preflop/matchups.h"
#include "preflop/refinements.h"
#include "preflop/strategies.h"

namespace runout::preflop {

// Where `measure` writes a decision: `rows` has, for each node, its first action's row, or -1 to leave it
// out.
struct Report {
    const int32_t* rows;
    float *strategy, *ev;  // [row][class]
};

struct Measurement {
    ByClass value;  // of each class at the root, if it plays its best
    double gain;    // of that over the average strategy
};

class Solver {
  public:
    // `always_close` values every showdown closely in every iteration, which only a small tree can afford.
    Solver(const Matchups& matchups, Tree tree, bool always_close);
    Solver(const Solver&) = delete;

    // How often each class comes to the root: [seat][class]. No seat's is empty.
    void set_ranges(const float* reach);

    void iterate(int count, ThreadPool& pool);

    // These are about the average strategies.
    Measurement measure(int seat, const Report& report, ThreadPool& pool);
    void survey(double* node_chances, double* seat_payoffs, ThreadPool& pool) const;

    const Tree tree;
    Strategies strategies;
    int iterations = 0;

  private:
    friend class Walk;
    friend class Survey;

    Line root_line(int hero, ByClass& likelier) const;
    void add_to_average(int seat, int node, const ByClass& weights);

    const Matchups& matchups;
    const bool always_close;
    Refinements refinements;
    std::array<Seat, MOST_SEATS> start;
    // By node: a bit for each seat whose payoff is not settled yet, and for each seat that can still act; any
    // ending below it; and how many nodes it leads to.
    std::vector<uint16_t> at_stake, to_act;
    std::vector<int> an_ending, size;
};

}  // namespace runout::preflop
