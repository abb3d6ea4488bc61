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

class Scoreboard {
  public:
    // After this many calls of `add`, a lane may be full.
    static constexpr int CAPACITY = 127;

    // Seats from `contenders` on cannot win, but their cards still block boards.
    Scoreboard(int seats, int contenders) : seats(seats), contenders(contenders) {
        for (int seat = 0; seat < contenders; seat++) clear(seat);
    }

    // In each lane, finds the best value, counts its holders, and credits each of them.
    void add(const Row* const rows[]) {
        Shorts best[PARTS_IN_A_ROW], winners[PARTS_IN_A_ROW], credit[PARTS_IN_A_ROW];
        const Shorts blocked = shorts(BLOCKED), one = shorts(1), two = shorts(2);
        each([&](int i) { best[i] = rows[0]->part(i); });
        for (int seat = 1; seat < contenders; seat++)
            each([&](int i) { best[i] = larger(best[i], rows[seat]->part(i)); });
        for (int seat = contenders; seat < seats; seat++)
            each([&](int i) { best[i] = best[i] | (equal(rows[seat]->part(i), blocked) & blocked); });
        // Nobody holds -1, so nobody wins a blocked lane.
        each([&](int i) { best[i] = best[i] | equal(best[i], blocked), winners[i] = shorts(0); });
        for (int seat = 0; seat < contenders; seat++)
            each([&](int i) { winners[i] = winners[i] - equal(rows[seat]->part(i), best[i]); });

        each([&](int i) { credit[i] = shorts(256) - (equal(winners[i], one) & shorts(255)); });
        for (int seat = 0; seat < contenders; seat++)
            each([&](int i) {
                counts[seat].set_part(
                    i, counts[seat].part(i) + (equal(rows[seat]->part(i), best[i]) & credit[i]));
            });

        // `take` counts every tie as half a pot. Wider splits are rare enough to put right apart.
        Shorts most = two;
        each([&](int i) { most = larger(most, winners[i]); });
        if (!any(most - two)) return;
        Row top, ways;
        each([&](int i) { top.set_part(i, best[i]), ways.set_part(i, winners[i]); });
        correct_wide_splits(rows, top, ways);
    }

    // Returns what was added, and starts afresh.
    Counts take() {
        Counts result;
        int64_t shares = 0;
        for (int seat = 0; seat < contenders; seat++) {
            int16_t wins = 0, ties = 0;
            for (Value count : counts[seat].lane) wins += count & 255, ties += count >> 8;
            result.players[seat] = {wins, ties, wins * POT + ties * (POT / 2) - overpaid[seat]};
            shares += result.players[seat].share;
            clear(seat);
        }
        result.showdowns = shares / POT;
        return result;
    }

  private:
    template <class Step>
    static RUNOUT_INLINE void each(Step step) {
        for (int i = 0; i < PARTS_IN_A_ROW; i += 4) step(i), step(i + 1), step(i + 2), step(i + 3);
    }

    void correct_wide_splits(const Row* const rows[], const Row& best, const Row& winners) {
        for (int i = 0; i < PARTS_IN_A_ROW; i++) {
            if (!any(larger(winners.part(i), shorts(2)) - shorts(2))) continue;
            for (int lane = i * SHORTS; lane < (i + 1) * SHORTS; lane++)
                for (int seat = 0; winners.lane[lane] > 2 && seat < contenders; seat++)
                    overpaid[seat] +=
                        (rows[seat]->lane[lane] == best.lane[lane]) * (POT / 2 - PARTS[winners.lane[lane]]);
        }
    }

    void clear(int seat) {
        each([&](int i) { counts[seat].set_part(i, shorts(0)); });
        overpaid[seat] = 0;
    }

    const int seats, contenders;
    Row counts[MAX_PLAYERS];  // wins in the low byte, ties in the high byte
    int overpaid[MAX_PLAYERS];
};

}  // namespace runout
