#include "solver/locks.h"

#include <algorithm>

namespace runout::solver {

Lock lock_of(int actions, int row_length, const HandsOfCombos& hands, const double* fixed,
             const double* open) {
    Lock lock{std::vector<float>(actions * row_length), std::vector<float>(actions * row_length)};
    for (int action = 0; action < actions; action++)
        for (int combo = 0; combo < COMBOS; combo++) {
            if (hands[combo] < 0) continue;
            const size_t at = cell(actions, action, hands[combo]);
            lock.fixed[at] = static_cast<float>(fixed[action * COMBOS + combo]);
            lock.open[at] = open[action * COMBOS + combo] > 0;
        }
    return lock;
}

Chances chances_of(const float* numbers, int actions, int hand, const Lock* lock) {
    Chances chances;
    const auto open = [&](int i) { return lock ? lock->open[cell(actions, i, hand)] : 1.0f; };
    float sum = 0, opened = 0;
    for (int i = 0; i < actions; i++) {
        sum += chances.chosen[i] = open(i) * std::max(numbers[cell(actions, i, hand)], 0.0f);
        opened += open(i);
        if (lock) chances.left -= chances.played[i] = lock->fixed[cell(actions, i, hand)];
    }
    chances.left = opened ? std::max(chances.left, 0.0f) : 0;
    for (int i = 0; opened && i < actions; i++) {
        chances.chosen[i] = sum < TINY ? open(i) / opened : chances.chosen[i] / sum;
        chances.played[i] += chances.left * chances.chosen[i];
    }
    return chances;
}

void write_strategy(const float* average, int actions, const HandsOfCombos& hands, const Lock* lock,
                    double* chances) {
    for (int combo = 0; combo < COMBOS; combo++) {
        const Chances found = hands[combo] < 0 ? Chances{} : chances_of(average, actions, hands[combo], lock);
        for (int action = 0; action < actions; action++)
            chances[action * COMBOS + combo] = found.played[action];
    }
}

void split_locked(const Lock& lock, const Step& step, Rows rows, int hands, const float* numbers,
                  float* average, float weight) {
    for (int hand = 0; hand < hands; hand++) {
        const Chances chances = chances_of(numbers, step.count, hand, &lock);
        const float reach = rows[step.in[0]][hand];
        for (int i = 0; i < step.count; i++) {
            rows[step.out[i]][hand] = reach * chances.played[i];
            if (average)
                average[cell(step.count, i, hand)] += chances.chosen[i] * (reach + STRAY_REACH) * weight;
        }
    }
}

void choose_locked(const Lock& lock, const Step& step, Rows rows, int hands, float* numbers, Goal goal,
                   Discounts discounts) {
    for (int hand = 0; hand < hands; hand++) {
        const Chances chances = chances_of(numbers, step.count, hand, &lock);
        const float row = rows[step.in[0]][hand];
        const auto value_of = [&](int i) { return i ? rows[step.in[i]][hand] : row * step.first_scale; };
        float fixed = 0, chosen = 0, best = -INFINITY;
        for (int i = 0; i < step.count; i++) {
            fixed += lock.fixed[cell(step.count, i, hand)] * value_of(i);
            chosen += chances.chosen[i] * value_of(i);
            if (lock.open[cell(step.count, i, hand)]) best = std::max(best, value_of(i));
        }
        const float free = chances.left ? chances.left * (goal == Goal::BEST ? best : chosen) : 0;
        rows[step.out[0]][hand] = fixed + free + row * step.raised;
        for (int i = 0; goal == Goal::LEARN && i < step.count; i++) {
            float& regret = numbers[cell(step.count, i, hand)];
            regret = regret * (regret > 0 ? discounts.gains : discounts.losses) + (value_of(i) - chosen);
        }
    }
}

}  // namespace runout::solver
