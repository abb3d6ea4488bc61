#include "solver/walk.h"

#include <algorithm>

namespace runout::solver {

// An odd number of cache lines between rows spreads them over the cache.
Walk::Walk(const Tree& tree, const Boards& boards, const Locks& locks, const NodeNumbers* regrets,
           const NodeNumbers& average, ThreadPool& pool)
    : tree(tree),
      locks(locks),
      regrets(regrets),
      average(average),
      pool(pool),
      widest(boards.widest),
      stride(16 * ((widest + 15) / 16 | 1)),
      scratches(pool.size()) {}

template <class Work>
void Walk::with_vectors(Work work) const {
#ifdef RUNOUT_AVX512
    if (lanes == MOST_LANES) return with_sixteen_floats(work);
#endif
    with_floats(work);
}

void Walk::make_room(const Plan& plan, int street) {
    for (size_t worker = 0; worker < (street ? scratches.size() : 1); worker++) {
        Scratch& scratch = scratches[worker][street];
        scratch.rows.resize(std::max(scratch.rows.size(), plan.rows * stride / MOST_LANES));
        scratch.reach.resize(table_size(widest + 1));
        scratch.slots.resize(table_size(most_slots(widest)));
        scratch.by_card.resize(table_size(CARDS));
    }
    for (const Step& step : plan.steps) {
        if (!step.next) continue;
        for (auto& worker : scratches) worker[street].later.resize(table_size(widest + 1));
        make_room(*step.next, street + 1);
    }
}

std::vector<float> Walk::run(const Plan& plan, const Board& board, const Pass& next_pass,
                             const std::vector<float>& reach) {
    pass = next_pass;
    lanes = plan.lanes;
    make_room(plan, 0);
    const Rows rows = rows_of(scratches[0][0]);
    std::copy(reach.begin(), reach.end(), rows[plan.steps.front().out[0]]);
    visit(plan, board, 0, 0, {});
    const float* values = rows[plan.steps.back().in[0]];
    return {values, values + board.hands[pass.player]};
}

// `street` counts from where the walk began.
void Walk::visit(const Plan& plan, const Board& board, int street, int worker, Link link) {
    pool.check_in();
    Scratch& scratch = scratches[worker][street];
    for (const Step* step = plan.steps.data();;) {
        with_vectors([&](auto zero) { step = run_steps<decltype(zero)>(step, board, scratch, link); });
        if (step->kind == Step::GIVE) return;
        deal(*step, board, street, worker);
        with_vectors([&](auto zero) {
            value_endings<decltype(zero), false>(*step, rows_of(scratch), (*board.lineup)[pass.player],
                                                 sums_of(scratch), floats(scratch.later));
        });
        step++;
    }
}

// Each card's values are summed from 0 and then added in the order of the cards, whoever worked them out.
void Walk::deal(const Step& step, const Board& board, int street, int worker) {
    Scratch& scratch = scratches[worker][street];
    const size_t size = table_size(board.hands[pass.player] + 1);
    std::fill_n(scratch.later.begin(), size, WideLanes{});
    if (street) {
        for (const Board& next : board.next)
            visit(*step.next, next, street + 1, worker,
                  {floats(scratch.reach), floats(scratch.later),
                   &next == &board.next.back() ? &next : &next + 1});
        return;
    }
    const bool alone = pool.size() == 1;
    card_values.resize(alone ? 1 : board.next.size());
    for (auto& values : card_values) values.resize(table_size(widest + 1));
    const auto work_out = [&](size_t card, int helper) {
        std::vector<WideLanes>& values = card_values[alone ? 0 : card];
        std::fill_n(values.begin(), size, WideLanes{});
        visit(*step.next, board.next[card], 1, helper,
              {floats(scratch.reach), floats(values),
               &board.next[std::min(card + pool.size(), board.next.size() - 1)]});
    };
    if (!alone) pool.run(board.next.size(), work_out);
    for (size_t card = 0; card < board.next.size(); card++) {
        if (alone) work_out(card, 0);
        with_vectors(
            [&, sum = floats(scratch.later), more = floats(card_values[alone ? 0 : card])](auto zero) {
                using V = decltype(zero);
                for (size_t i = 0, end = MOST_LANES * size; i < end; i += V::WIDTH)
                    (V::at(sum + i) + V::at(more + i)).put(sum + i);
            });
    }
}

// Stops at the last step, or halfway through one that needs the next street's values.
template <class V>
const Step* Walk::run_steps(const Step* step, const Board& board, Scratch& scratch, Link link) {
    const int player = pass.player;
    const Rows rows = rows_of(scratch);
    for (;; step++) {
        switch (step->kind) {
            case Step::TAKE:
                if (link.reach) take_reach<V>(*step, rows, board.earlier_place[1 - player], link.reach);
                break;
            case Step::SPLIT:
            case Step::CHOOSE:
                if (step->count == 2)
                    act_at<V, 2>(*step, board, rows);
                else if (step->count == 3)
                    act_at<V, 3>(*step, board, rows);
                else if (step->count == 4)
                    act_at<V, 4>(*step, board, rows);
                else
                    act_at<V, 0>(*step, board, rows);
                break;
            case Step::SETTLE:
                settle<V>(*step, board, scratch, link.next);
                if (step->next) return step;
                break;
            case Step::ADD:
                add_values<V>(*step, rows, board.hands[player]);
                break;
            case Step::GIVE:
                if (link.values)
                    give_values<V>(*step, rows, board.earlier_place[player], board.weight[player].data(),
                                   link.values);
                return step;
        }
    }
}

// Values the endings of a step's lines. Meanwhile it prefetches the numbers that the next steps read: the
// player's nodes above these lines, and the opponent's above the next lines.
template <class V>
void Walk::settle(const Step& step, const Board& board, Scratch& scratch, const Board* next_board) {
    const int player = pass.player, opponent = 1 - player;
    const auto ahead = [&](const NodeNumbers& numbers, const Step& of, int whose, const Board* on) {
        if (!next_board || !of.action_count[whose]) return Prefetch{};
        const int turns = board.hands[1 - whose] / V::WIDTH * (step.count > V::WIDTH ? 2 : 1);
        return Prefetch(numbers.of(tree[of.first_node[whose]], *on),
                        of.action_count[whose] * on->hands[whose], std::max(turns, 1));
    };
    const bool learning = pass.goal == Goal::LEARN;
    const NodeNumbers& numbers = learning ? *regrets : average;

    const Side& other = (*board.lineup)[opponent];
    const Prefetch own_nodes = pass.goal == Goal::BEST ? Prefetch{} : ahead(numbers, step, player, &board);
    if (other.multiples.empty())
        sum_reach<V, false>(step, rows_of(scratch), other, sums_of(scratch), own_nodes);
    else
        sum_reach<V, true>(step, rows_of(scratch), other, sums_of(scratch), own_nodes);
    if (step.next) return;

    const Step& following = (&step)[step.to_next_settle];
    const Board* const then = step.to_next_settle > 0 ? &board : next_board;
    value_endings<V, true>(step, rows_of(scratch), (*board.lineup)[player], sums_of(scratch), nullptr,
                           ahead(numbers, following, opponent, then),
                           learning ? ahead(average, following, opponent, then) : Prefetch{});
}

template <class V, int Actions>
void Walk::act_at(const Step& step, const Board& board, Rows rows) {
    const Node& node = tree[step.node];
    const auto lock = locks.find({&board, step.node});
    const NodeState state{regrets ? regrets->of(node, board) : nullptr, average.of(node, board),
                          lock == locks.end() ? nullptr : &lock->second};
    act<V, Actions>(step, rows, board.hands[node.turn], state, pass);
}

}  // namespace runout::solver
