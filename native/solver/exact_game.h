// A spot that is being solved, or has been. Cards and combos are the caller's; chips are in starting pots.
#pragma once

#include <optional>

#include "solver/walk.h"

namespace runout::solver {

class ExactGame {
  public:
    ExactGame(Tree tree, std::shared_ptr<Boards> boards);

    // `fixed` and `open` have 1,326 numbers for each action, and must be among the `SuitClues` that the
    // boards were made from, so that suits which the lock tells apart are not treated alike.
    void lock(int node, const std::vector<int>& dealt, const double* fixed, const double* open);

    // If this is stopped, some boards are an iteration ahead. The average is a strategy all the same.
    void iterate(int count, ThreadPool& pool);

    // Each combo's chips from the whole hand, given the opponent's reach at the node, which is no fold.
    // `unblocked` is the reach that the combo meets; where that is 0, so is the value.
    struct ComboEvs {
        Weights value{}, unblocked{};
    };
    ComboEvs combo_evs(int node, const std::vector<int>& dealt, int player, Goal goal, const Weights& reach,
                       ThreadPool& pool) const;

    // The same for a whole range, at the start.
    double range_ev(int player, Goal goal, ThreadPool& pool) const;

    // Writes 1,326 chances for each action: 0 for the combos that the player cannot hold.
    void strategy(int node, const std::vector<int>& dealt, double* chances) const;

    // A player's average on one board: its combos, with one for each set of interchangeable ones, and each
    // combo's chance of each action, out of 65,535.
    struct Packed {
        std::vector<uint16_t> combos, chances;
    };
    Packed pack(const std::vector<int>& dealt, int player) const;
    bool unpack(const std::vector<int>& dealt, int player, const Packed& packed);

    const Tree tree;
    const std::shared_ptr<Boards> boards;
    int iterations = 0;

  private:
    std::vector<float> reach_on(const BoardView& view, int player, const Weights& reach) const;

    std::array<Plan, 2> plans;
    Locks locks;
    NodeNumbers average;
    std::optional<NodeNumbers> regrets;  // a solution that was read from a file needs none
};

}  // namespace runout::solver
