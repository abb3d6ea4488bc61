#include "quick/later_streets.h"

#include <algorithm>

#include "quick/tables.h"

namespace runout::solver {

// Every part must be inlined to reach the vector path, and Clang leaves out one that is this large unless
// told.
template <class V>
class LaterStreets::Visit {
  public:
    const LaterStreets& streets;
    const int player;
    const TurnSide &own, &other;
    float* const regrets;
    const Discounts discounts;
    const Rows turn_rows, river_rows;

    RUNOUT_INLINE void play_turn(int node, const float* reach, Values& values) const {
        const Plan& plan = streets.plans[node][player];
        std::copy_n(reach, BUCKETS, turn_rows[plan.steps.front().out[0]]);
        run<false>(plan);
        std::copy_n(turn_rows[plan.steps.back().in[0]], BUCKETS, values.played);
        check_down_turn(reach, Reached<BUCKETS>(reach, BUCKETS), prize_at(node), values.checked_down,
                        values.unblocked);
    }

  private:
    float prize_at(int node) const { return static_cast<float>(streets.tree[node].prize[player]); }

    template <bool River>
    RUNOUT_INLINE void run(const Plan& plan) const {
        constexpr int length = River ? RIVER_ROW : BUCKETS;
        const Rows rows = River ? river_rows : turn_rows;
        for (const Step& step : plan.steps) {
            if (step.kind == Step::SETTLE) {
                for (int line = 0; line < step.count; line++)
                    if constexpr (River)
                        end_river(step, line);
                    else
                        end_turn(step, line);
            } else if (step.kind == Step::ADD) {
                add_values<V>(step, rows, length);
            } else if (step.kind == Step::SPLIT || step.kind == Step::CHOOSE) {
                if (step.count == 2)
                    act<2>(step, rows, length);
                else if (step.count == 3)
                    act<3>(step, rows, length);
                else
                    act<0>(step, rows, length);
            }
        }
    }

    template <int Actions>
    RUNOUT_INLINE void act(const Step& step, Rows rows, int length) const {
        float* const numbers = regrets + streets.regrets_of(streets.tree[step.node]);
        for (int i = 0; i < step.count * length; i += 16) RUNOUT_PREFETCH(numbers + READ_AHEAD + i);
        if (step.kind == Step::SPLIT)
            split_reach<V, Actions, false>(step, rows, length, numbers, nullptr, discounts);
        else
            choose_action<V, Actions, Goal::LEARN>(step, rows, length, numbers, discounts);
    }

    RUNOUT_INLINE void check_down_turn(const float* reach, const Reached<BUCKETS>& reached, float prize,
                                       float* values, float* unblocked) const {
        alignas(Lanes) float met[2 * BUCKETS];
        times_table<V, 2 * BUCKETS>(reach, reached, own.meetings[0], 2 * BUCKETS, met);
        const V half = V::all(prize / 2);
        for (int i = 0; i < BUCKETS; i += V::WIDTH) {
            (half * (V::at(met + BUCKETS + i) - V::at(met + i))).put(values + i);
            V::at(met + i).put(unblocked + i);
        }
    }

    // The river is too coarse to value a hand, so it only tells what its betting adds to checking down. A
    // bucket gains that in proportion to the reach that it does not block.
    RUNOUT_INLINE void end_turn(const Step& step, int line) const {
        const int node = step.ends[line], river = streets.tree[node].children[0];
        const float* const reach = turn_rows[step.in[line]];
        float *const values = turn_rows[step.out[line]], *const unblocked =
                                                             turn_rows[step.out_unblocked[line]];
        const Reached<BUCKETS> reached(reach, BUCKETS);
        check_down_turn(reach, reached, prize_at(node), values, unblocked);

        alignas(Lanes) float gains[BUCKETS] = {};
        V each{};
        if (reached.count && streets.tree[river].turn != END) {
            play_river(river, reach, reached, gains);
            each = V::all(1 / reached.total);
        }
        const V raised = V::all(step.unblocked.lane[line]);
        for (int i = 0; i < BUCKETS; i += V::WIDTH)
            (V::at(values + i) + V::at(unblocked + i) * (raised + each * V::at(gains + i))).put(values + i);
    }

    // Writes what betting adds for each bucket, as if the bucket blocked none of the reach.
    RUNOUT_INLINE void play_river(int node, const float* reach, const Reached<BUCKETS>& reached,
                                  float* gains) const {
        const Plan& plan = streets.plans[node][player];
        float* const arriving = river_rows[plan.steps.front().out[0]];
        times_table<V, RIVER_ROW>(reach, reached, other.to_river[0], RIVER_ROW, arriving);
        alignas(Lanes) float added[RIVER_ROW], met[RIVER_ROW];
        show_down(arriving, prize_at(node), 0, added, met);
        Lanes totals{};
        for (int at = 0; at < RIVER_ROW; at += V::WIDTH) {
            float* const total = totals.lane + at % RIVER_GROUPS;
            (V::at(total) + V::at(arriving + at)).put(total);
        }

        run<true>(plan);
        const float* const played = river_rows[plan.steps.back().in[0]];
        for (int at = 0; at < RIVER_ROW; at += V::WIDTH) {
            const V total = V::at(totals.lane + at % RIVER_GROUPS),
                    least = total * V::all(0.01f) + V::all(TINY);
            ((V::at(played + at) - V::at(added + at)) * total / at_least(V::at(met + at), least))
                .put(added + at);
        }
        times_table<V, BUCKETS>(added, EveryPlace{RIVER_ROW}, own.from_river[0], BUCKETS, gains);
    }

    RUNOUT_INLINE void end_river(const Step& step, int line) const {
        show_down(river_rows[step.in[line]], prize_at(step.ends[line]), step.unblocked.lane[line],
                  river_rows[step.out[line]], river_rows[step.out_unblocked[line]]);
    }

    // Hands of one strength tie.
    RUNOUT_INLINE void show_down(const float* reach, float prize, float raised, float* values,
                                 float* unblocked) const {
        const V per_unblocked = V::all(raised), per_beaten = V::all(prize), half = V::all(0.5f);
        for (int group = 0; group < RIVER_GROUPS; group += V::WIDTH) {
            const float* const apart = own.apart[0] + group;
            const auto free = [&](int i, int k) { return V::at(apart + (i * STRENGTHS + k) * RIVER_GROUPS); };
            V arriving[STRENGTHS];
            RUNOUT_UNROLL
            for (int i = 0; i < STRENGTHS; i++) arriving[i] = V::at(reach + i * RIVER_GROUPS + group);
            RUNOUT_UNROLL
            for (int i = 0; i < STRENGTHS; i++) {
                const V tied = half * arriving[i] * free(i, i);
                V stronger = tied, weaker = tied;
                RUNOUT_UNROLL
                for (int k = 0; k < STRENGTHS; k++) {
                    if (k < i) stronger = stronger + arriving[k] * free(i, k);
                    if (k > i) weaker = weaker + arriving[k] * free(i, k);
                }
                const V met = stronger + weaker;
                (per_unblocked * met - per_beaten * stronger).put(values + i * RIVER_GROUPS + group);
                met.put(unblocked + i * RIVER_GROUPS + group);
            }
        }
    }
};

LaterStreets::LaterStreets(const Tree& tree) : tree(tree), plans(tree.nodes.size()) {
    size_t start = 0;
    for (int street = 1; street < STREETS; street++)
        for (int player = 0; player < 2; player++) {
            starts[street][player] = start;
            start += static_cast<size_t>(tree.rows[street][player]) * ROW_LENGTH[street];
        }
    for (const Node& node : tree.nodes) {
        if (node.turn != END || !node.actions()) continue;
        const int opening = node.children[0], street = node.street + 1;
        for (int player = 0; player < 2; player++) {
            plans[opening][player] = plan_street(tree, opening, player);
            most_rows[street] = std::max(most_rows[street], plans[opening][player].rows);
        }
    }
}

uint64_t LaterStreets::regret_count(const Tree& tree) {
    uint64_t count = READ_AHEAD;
    for (int street = 1; street < STREETS; street++)
        count += static_cast<uint64_t>(tree.rows[street][0] + tree.rows[street][1]) * ROW_LENGTH[street];
    return count;
}

LaterStreets::Scratch LaterStreets::new_scratch() const {
    return {std::vector<Lanes>(most_rows[1] * BUCKETS / LANES),
            std::vector<Lanes>(most_rows[2] * RIVER_ROW / LANES)};
}

void LaterStreets::learn(int node, int player, const TurnCard& card, float* regrets, const float* reach,
                         Discounts discounts, Scratch& scratch, Values& values) const {
    const Rows turn_rows{floats(scratch[0]), BUCKETS}, river_rows{floats(scratch[1]), RIVER_ROW};
    discounts.stray = TINY;
    with_floats([&](auto zero) {
        const Visit<decltype(zero)> visit{*this,   player,    card.sides[player], card.sides[1 - player],
                                          regrets, discounts, turn_rows,          river_rows};
        visit.play_turn(node, reach, values);
    });
}

}  // namespace runout::solver
