// One node's part of an iteration of discounted counterfactual regret minimisation (Brown and Sandholm,
// 2019). A node keeps two numbers for each action and hand: its regret, and its sum in the average strategy.
// Either gives a strategy, in proportion to its positive part.
#pragma once

#include <cmath>

#include "solver/showdowns.h"

namespace runout::solver {

enum class Aim {
    LEARN,  // both play by regret: update the player's regrets, and the opponent's average
    BEST,   // the best response to the opponent's average
    PLAY,   // both play their average
};

struct Discounts {
    float gains = 0, losses = 0;  // what is kept of a positive and of a negative regret
    float weight = 0;             // of this iteration in the average

    Discounts() = default;
    explicit Discounts(int iteration);
};

// A hand that never comes to a node counts this much in its average, so that it too learns what to do there.
constexpr float STRAY_REACH = 1e-7f;

// Less than this is nothing. It keeps numbers clear of the subnormal range, where some CPUs crawl.
constexpr float TINY = 1e-20f;

// Where a node's number is: eight hands of the first action, the same eight of the second, and so on.
constexpr size_t cell(int actions, int action, int hand) {
    return static_cast<size_t>(hand / LANES * actions + action) * LANES + hand % LANES;
}

// With `Actions` at 0 the count is known only at run time; the usual counts are compiled apart.
template <class V, int Actions>
struct Mix {
    V parts[Actions ? Actions : MAX_ACTIONS], scale;  // an action's chance is its part times the scale

    RUNOUT_INLINE Mix(const float* numbers, int actions) {
        V sum = parts[0] = larger(V::at(numbers), V{});
        for (int i = 1; i < actions; i++) sum = sum + (parts[i] = larger(V::at(numbers + LANES * i), V{}));
        const V even = where_less(sum, V::all(TINY), V::all(1));
        for (int i = 0; i < actions; i++) parts[i] = parts[i] + even;
        scale = V::all(1) / larger(sum, even * V::all(static_cast<float>(actions)));
    }
};

template <class V, int Actions, bool Averaged>
void split_reach(const Step& step, Rows rows, int hands, const float* numbers, float* average, float weight) {
    const int actions = Actions ? Actions : step.count;
    const float* const from = rows[step.in[0]];
    float* to[MAX_ACTIONS];
    for (int i = 0; i < actions; i++) to[i] = rows[step.out[i]];
    for (int run = 0; run < hands; run += LANES)
        for (int lane = 0; lane < LANES; lane += V::WIDTH) {
            const int hand = run + lane, at = run * actions + lane;
            const Mix<V, Actions> mix(numbers + at, actions);
            const V reach = V::at(from + hand), each = reach * mix.scale;
            for (int i = 0; i < actions; i++) (mix.parts[i] * each).put(to[i] + hand);
            if (!Averaged) continue;
            const V counted = (reach + V::all(STRAY_REACH)) * V::all(weight);
            for (int i = 0; i < actions; i++) {
                float* const sum = average + at + LANES * i;
                (V::at(sum) + mix.parts[i] * mix.scale * counted).put(sum);
            }
        }
}

template <class V, int Actions, Aim aim>
void choose_action(const Step& step, Rows rows, int hands, float* numbers, Discounts discounts) {
    const int actions = Actions ? Actions : step.count;
    const float* from[MAX_ACTIONS];
    for (int i = 0; i < actions; i++) from[i] = rows[step.in[i]];
    float* const to = rows[step.out[0]];
    const V first = V::all(step.first), raised = V::all(step.raised);
    const V gains = V::all(discounts.gains), losses = V::all(discounts.losses);
    for (int run = 0; run < hands; run += LANES)
        for (int lane = 0; lane < LANES; lane += V::WIDTH) {
            const int hand = run + lane;
            float* const own = numbers + run * actions + lane;
            const V row = V::at(rows[step.in[0]] + hand);
            V values[Actions ? Actions : MAX_ACTIONS], value = values[0] = row * first;
            for (int i = 1; i < actions; i++) values[i] = V::at(from[i] + hand);
            if (aim == Aim::BEST) {
                for (int i = 1; i < actions; i++) value = larger(value, values[i]);
            } else {
                const Mix<V, Actions> mix(own, actions);
                value = mix.parts[0] * mix.scale * value + V::all(TINY);
                for (int i = 1; i < actions; i++) value = value + mix.parts[i] * mix.scale * values[i];
            }
            (value + row * raised).put(to + hand);
            if (aim != Aim::LEARN) continue;
            for (int i = 0; i < actions; i++) {
                const V regret =
                    V::at(own + LANES * i);  // gains ≥ losses, so the larger product is the right one
                (larger(regret * gains, regret * losses) + (values[i] - value)).put(own + LANES * i);
            }
        }
}

template <class V>
void add_values(const Step& step, Rows rows, int hands) {
    float* const to = rows[step.out[0]];
    for (int i = 1; i < step.count; i++) {
        const float *const sum = i == 1 ? rows[step.in[0]] : to, *const more = rows[step.in[i]];
        for (int hand = 0; hand < hands; hand += V::WIDTH)
            (V::at(sum + hand) + V::at(more + hand)).put(to + hand);
    }
}

}  // namespace runout::solver
