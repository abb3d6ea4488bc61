// Settles 64 showdowns at once, one in each vector lane.
#pragma once

#include <algorithm>

#include "core/evaluator.h"
#include "core/tally.h"
#include "core/vectors.h"

namespace runout {

constexpr int LANES = 64;
constexpr Value BLOCKED = 0x7fff;  // the lane's board uses a card that is not free

// One hand's value on each of 64 boards.
struct alignas(64) Row {
    Value lane[LANES];

    RUNOUT_INLINE Shorts part(int index) const { return load(lane + index * SHORTS); }
    RUNOUT_INLINE void set_part(int index, const Shorts& values) { store(lane + index * SHORTS, values); }
};
constexpr int PARTS_IN_A_ROW = LANES / SHORTS;

// Calls `credit(seat, score)` with each contender's wins, ties and shares over the lanes that nobody blocks.
// Seats from `contenders` on cannot win, but their cards still block boards.
template <class Credit>
RUNOUT_INLINE void settle(const Row* const rows[], int seats, int contenders, Credit credit) {
    const auto each = [](auto step) {
        for (int i = 0; i < PARTS_IN_A_ROW; i += 4) step(i), step(i + 1), step(i + 2), step(i + 3);
    };
    Shorts best[PARTS_IN_A_ROW], winners[PARTS_IN_A_ROW], mark[PARTS_IN_A_ROW];
    const auto total_where_best = [&](int seat, const Shorts* amounts) {
        Shorts won = shorts(0);
        each([&](int i) { won = won + (equal(rows[seat]->part(i), best[i]) & amounts[i]); });
        return sum(won);
    };

    // 1. In each lane, find the best value. Nobody holds -1, so nobody wins a blocked lane.
    const Shorts blocked = shorts(BLOCKED), one = shorts(1), two = shorts(2);
    each([&](int i) { best[i] = rows[0]->part(i); });
    for (int seat = 1; seat < contenders; seat++)
        each([&](int i) { best[i] = larger(best[i], rows[seat]->part(i)); });
    for (int seat = contenders; seat < seats; seat++)
        each([&](int i) { best[i] = best[i] | (equal(rows[seat]->part(i), blocked) & blocked); });
    each([&](int i) { best[i] = best[i] | equal(best[i], blocked), winners[i] = shorts(0); });

    // 2. Count its holders. A win counts in the low byte, and a tie in the high byte.
    for (int seat = 0; seat < contenders; seat++)
        each([&](int i) { winners[i] = winners[i] - equal(rows[seat]->part(i), best[i]); });
    Shorts most = two;
    each([&](int i) {
        mark[i] = shorts(256) - (equal(winners[i], one) & shorts(255));
        most = larger(most, winners[i]);
    });

    // 3. A tie is half a pot. Wider splits are rare enough to put right apart.
    int overpaid[MAX_PLAYERS] = {};
    if (any(most - two)) {
        Shorts excess[PARTS_IN_A_ROW] = {};
        for (int16_t ways = 3; ways <= contenders; ways++)
            each([&](int i) {
                excess[i] = excess[i] | (equal(winners[i], shorts(ways)) & shorts(POT / 2 - PARTS[ways]));
            });
        for (int seat = 0; seat < contenders; seat++) overpaid[seat] = total_where_best(seat, excess);
    }
    for (int seat = 0; seat < contenders; seat++) {
        const int marks = total_where_best(seat, mark), wins = marks & 255, ties = marks >> 8;
        credit(seat, Score<int>{wins, ties, wins * POT + ties * (POT / 2) - overpaid[seat]});
    }
}

}  // namespace runout
