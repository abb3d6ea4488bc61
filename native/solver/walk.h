// One pass for one player: a plan run on a board, and its next streets' plans on every board that follows.
#pragma once

#include "core/thread_pool.h"
#include "solver/act.h"
#include "solver/node_numbers.h"

namespace runout::solver {

using Locks = std::map<std::pair<const Board*, int>, Lock>;  // by board and node

class Walk {
  public:
    // `regrets` may be null if no pass learns.
    Walk(const Tree& tree, const Boards& boards, const Locks& locks, const NodeNumbers* regrets,
         const NodeNumbers& average, ThreadPool& pool);

    // As many as this CPU's vectors take.
    static int lanes_to_plan() { return avx512_in_use() ? MOST_LANES : LANES; }

    // Takes the opponent's reach at the plan's one node, and returns the player's values, as `plan.h` counts
    // them.
    std::vector<float> run(const Plan& plan, const Board& board, const Pass& pass,
                           const std::vector<float>& reach);

  private:
    // One worker's working memory on one street: the plan's rows, the `Sums`, and the next street's values.
    struct Scratch {
        std::vector<WideLanes> rows, reach, slots, by_card, later;
    };

    // Where a board takes its reach from and adds its values to.
    struct Link {
        float* reach;
        float* values;
        const Board* next;  // the board likely to be visited next, for prefetching
    };

    void make_room(const Plan& plan, int street);
    void visit(const Plan& plan, const Board& board, int street, int worker, Link link);
    void deal(const Step& step, const Board& board, int street, int worker);

    template <class Work>
    void with_vectors(Work work) const;
    template <class V>
    const Step* run_steps(const Step* step, const Board& board, Scratch& scratch, Link link);
    template <class V>
    void settle(const Step& step, const Board& board, Scratch& scratch, const Board* next_board);
    template <class V, int Actions>
    void act_at(const Step& step, const Board& board, Rows rows);

    // The size of a table with this many entries, each with a float for every lane.
    size_t table_size(size_t entries) const { return (entries * lanes + MOST_LANES - 1) / MOST_LANES; }

    Rows rows_of(Scratch& scratch) const { return {scratch.rows.data()->lane, stride}; }
    static Sums sums_of(Scratch& scratch) {
        return {scratch.reach.data()->lane, scratch.slots.data()->lane, scratch.by_card.data()->lane};
    }

    const Tree& tree;
    const Locks& locks;
    const NodeNumbers *const regrets, &average;
    ThreadPool& pool;
    const int widest;
    const size_t stride;
    Pass pass{};
    int lanes = LANES;  // of the plan being run
    std::vector<std::array<Scratch, STREETS>> scratches;
    std::vector<std::vector<WideLanes>> card_values;  // from each next card, when threads share the cards
};

}  // namespace runout::solver
