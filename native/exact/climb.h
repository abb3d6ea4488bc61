// Climb the ladder from the weakest hand, adding the villain's combos to a running total and to a total for
// each card. What a hero's combo beats is the total, less the totals of its own two cards. Up to four runouts
// that share a ladder climb it together, one in each lane.
#pragma once

#include "core/vectors.h"
#include "exact/ladder.h"

namespace runout {

// Gives `below` and `up_to` each of the hero's combos, with the villain's weight that is below it, and below
// or level with it. That is times the runouts that each lane stands for, and 0 where the runout blocks it.
template <class Below, class UpTo>
void climb(const Spot& spot, int hero, const Ladder& ladder, const Runout* runouts, int count, Below below,
           UpTo up_to) {
    Four times = four(0), total = four(0), by_card[CARDS];
    Four free[CARDS];  // 0 in the lanes whose runout has the card
    for (int card = 0; card < CARDS; card++) free[card] = four(1), by_card[card] = four(0);
    for (int lane = 0; lane < count; lane++) {
        times.lane[lane] = runouts[lane].times;
        for_each_bit(runouts[lane].cards, [&](int card) { free[card].lane[lane] = 0; });
    }

    const int villain = 1 - hero;
    const Combo *ours = ladder.combos[hero], *theirs = ladder.combos[villain];
    const Range& range = spot.ranges[villain];
    int added = 0;
    const auto add_up_to = [&](int end) {
        for (; added < end; added++) {
            const Combo combo = theirs[added];
            const Four weight = four(range.weight(combo)) * times * free[combo.high] * free[combo.low];
            total += weight, by_card[combo.high] += weight, by_card[combo.low] += weight;
        }
    };
    for (int step = 0; step < ladder.steps; step++) {
        const int first = ladder.starts[step][hero], last = ladder.starts[step + 1][hero];
        if (first == last) continue;
        add_up_to(ladder.starts[step][villain]);
        for (int i = first; i < last; i++) {
            const auto [high, low] = ours[i];
            below(ours[i], (total - by_card[high] - by_card[low]) * free[high] * free[low]);
        }
        add_up_to(ladder.starts[step + 1][villain]);
        for (int i = first; i < last; i++) {
            const auto [high, low] = ours[i];
            const Four fits = total - by_card[high] - by_card[low] + four(range.weight(ours[i])) * times;
            up_to(ours[i], fits * free[high] * free[low]);
        }
    }
}

}  // namespace runout
