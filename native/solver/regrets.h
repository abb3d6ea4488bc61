// One node's part of an iteration of discounted counterfactual regret minimisation (Brown and Sandholm,
// 2019). A node keeps two numbers for each action and hand: its regret, and its sum in the average strategy.
// Either gives a strategy, in proportion to its positive part.
#pragma once

#include <cmath>

#include "solver/showdowns.h"

namespace runout::solver {

enum class Goal {
    LEARN,  // both play by regret: update the player's regrets, and the opponent's average
    BEST,   // the best response to the opponent's average
    PLAY,   // both play their average
};

// Every action's part is at least this, so a hand with no regrets mixes evenly. It also keeps numbers clear
// of the subnormal range, where some CPUs crawl.
constexpr float TINY = 1e-12f;

// While learning, this is added to every hand's reach at every node. A hand that never comes to a node then
// still has an average strategy there, and the other player still learns to play against it.
constexpr float STRAY_REACH = 1e-8f;

struct Discounts {
    float gains = 0, losses = 0;  // what is kept of a positive and of a negative regret
    float weight = 0;             // of this iteration in the average
    float stray = TINY;           // added to every hand's reach

    Discounts() = default;
    explicit Discounts(int iteration);
};

// Where a node's number is: a run of hands for the first action, the same run for the second, and so on.
constexpr size_t cell(int actions, int action, int hand) {
    return static_cast<size_t>(hand / RUN * actions + action) * RUN + hand % RUN;
}

// With `Actions` at 0 the count is known only at run time; the usual counts are compiled apart.
template <class V, int Actions>
struct Mix {
    V parts[Actions ? Actions : MAX_ACTIONS], sum;  // an action's chance is its part of the sum

    RUNOUT_INLINE Mix(const float* numbers, int actions, const V& tiny) {
        parts[0] = at_least(V::at(numbers), tiny);
        for (int i = 1; i < actions; i++) parts[i] = at_least(V::at(numbers + RUN * i), tiny);
        sum = at_least(V::at(numbers), tiny);  // GCC would copy parts[0] through memory
        for (int i = 1; i < actions; i++) sum = sum + parts[i];
    }
};

// The opponent acts: shares each hand's reach among the actions. With `Averaged`, that is added to their
// average.
template <class V, int Actions, bool Averaged>
void split_reach(const Step& step, Rows rows, int hands, const float* numbers, float* average,
                 Discounts discounts) {
    const int actions = Actions ? Actions : step.count;
    const float* const from = rows[step.in[0]];
    float* to[MAX_ACTIONS];
    for (int i = 0; i < actions; i++) to[i] = rows[step.out[i]];
    const V tiny = V::all(TINY), stray = V::all(discounts.stray), weight = V::all(discounts.weight);
    for (int run = 0; run < hands; run += RUN)
        for (int lane = 0; lane < RUN; lane += V::WIDTH) {
            const int hand = run + lane, at = run * actions + lane;
            const Mix<V, Actions> mix(numbers + at, actions, tiny);
            const V each = (V::at(from + hand) + stray) / mix.sum;
            for (int i = 0; i < actions; i++) {
                const V reach = mix.parts[i] * each;
                reach.put(to[i] + hand);
                if (Averaged) (V::at(average + at + RUN * i) + reach * weight).put(average + at + RUN * i);
            }
        }
}

// The player acts: works out each hand's value from those of its actions, and updates its regrets if
// learning.
//
// A player learns against a strategy that has just learnt to beat their own, so both players' values come out
// low. While learning, the value passed up is therefore the mean of those before and after this node's
// update. That is fair to both, and takes a fifth fewer iterations.
template <class V, int Actions, Goal goal>
void choose_action(const Step& step, Rows rows, int hands, float* numbers, Discounts discounts) {
    const int actions = Actions ? Actions : step.count;
    const float* from[MAX_ACTIONS];
    for (int i = 0; i < actions; i++) from[i] = rows[step.in[i]];
    const float* const first_row = rows[step.in[0]];
    float* const to = rows[step.out[0]];
    const V tiny = V::all(TINY), first = V::all(step.first_scale), raised = V::all(step.raised);
    const V gains = V::all(discounts.gains), losses = V::all(discounts.losses);
    for (int run = 0; run < hands; run += RUN)
        for (int lane = 0; lane < RUN; lane += V::WIDTH) {
            const int hand = run + lane;
            float* const own = numbers + run * actions + lane;
            const V row = V::at(first_row + hand);
            V values[Actions ? Actions : MAX_ACTIONS], value = row * first;
            values[0] = row * first;
            for (int i = 1; i < actions; i++) values[i] = V::at(from[i] + hand);
            if (goal == Goal::BEST) {
                for (int i = 1; i < actions; i++) value = larger(value, values[i]);
            } else {
                const Mix<V, Actions> mix(own, actions, tiny);
                value = mix.parts[0] * value;
                for (int i = 1; i < actions; i++) value = value + mix.parts[i] * values[i];
                value = value / mix.sum;
            }
            if (goal == Goal::LEARN) {
                V parts{}, gain{};
                for (int i = 0; i < actions; i++) {
                    // As gains ≥ losses, the larger product is the one that applies.
                    const V old = V::at(own + RUN * i), better = values[i] - value;
                    const V regret = larger(old * gains, old * losses) + better,
                            part = at_least(regret, tiny);
                    regret.put(own + RUN * i);
                    parts = i ? parts + part : part;
                    gain = i ? gain + part * better : part * better;
                }
                value = value + gain / (parts + parts);
            }
            (value + row * raised).put(to + hand);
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
