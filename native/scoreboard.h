// Settles 64 showdowns at once, one in each vector lane.
#pragma once

#include <algorithm>

#include "evaluator.h"
#include "tally.h"
#include "vectors.h"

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

// Each number of winners and each one's part of the pot, in every lane.
struct alignas(32) Split {
    int16_t ways[SHORTS], part[SHORTS];
};
inline constexpr auto SPLITS = [] {
    std::array<Split, MAX_PLAYERS + 1> splits{};
    for (int16_t ways = 0; ways <= MAX_PLAYERS; ways++)
        for (int i = 0; i < SHORTS; i++) splits[ways].ways[i] = ways, splits[ways].part[i] = PARTS[ways];
    return splits;
}();

class Scoreboard {
  public:
    // After this many calls of `add`, a lane may be full.
    static constexpr int CAPACITY = 0xffff / (POT / 2);

    // Seats from `contenders` on cannot win, but their cards still block boards.
    Scoreboard(int seats, int contenders) : seats(seats), contenders(contenders) {}

    // In each lane: find the best value and count its holders. Each of them gets `count`, which is 1 for a
    // win and
    // 256 for a tie, and `share`, their part of a split pot.
    void add(const Row* const rows[]) {
        Shorts best[PARTS_IN_A_ROW], winners[PARTS_IN_A_ROW], count[PARTS_IN_A_ROW], share[PARTS_IN_A_ROW];
        const Shorts blocked = shorts(BLOCKED);
        each([&](int i) { best[i] = rows[0]->part(i); });
        for (int seat = 1; seat < contenders; seat++)
            each([&](int i) { best[i] = larger(best[i], rows[seat]->part(i)); });
        for (int seat = contenders; seat < seats; seat++)
            each([&](int i) { best[i] = best[i] | (equal(rows[seat]->part(i), blocked) & blocked); });
        // Nobody holds -1, so nobody wins a blocked lane.
        each([&](int i) { best[i] = best[i] | equal(best[i], blocked), winners[i] = share[i] = shorts(0); });
        for (int seat = 0; seat < contenders; seat++)
            each([&](int i) { winners[i] = winners[i] - equal(rows[seat]->part(i), best[i]); });
        for (int ways = 2; ways <= contenders; ways++)
            each([&](int i) {
                share[i] = share[i] | (equal(winners[i], load(SPLITS[ways].ways)) & load(SPLITS[ways].part));
            });
        each([&](int i) { count[i] = shorts(256) - (equal(winners[i], shorts(1)) & shorts(255)); });

        const Shorts none = shorts(0), lowest = shorts(INT16_MIN);
        for (int seat = 0; seat < contenders; seat++)
            each([&](int i) {
                const Shorts won = equal(rows[seat]->part(i), best[i]);
                counts[seat].set_part(i, (empty ? none : counts[seat].part(i)) + (won & count[i]));
                tied_shares[seat].set_part(i,
                                           (empty ? lowest : tied_shares[seat].part(i)) + (won & share[i]));
            });
        empty = false;
    }

    // Returns what was added, and starts afresh.
    Counts take() {
        assert(!empty);
        Counts result;
        int64_t shares = 0;
        for (int seat = 0; seat < contenders; seat++) {
            int16_t wins = 0, ties = 0;
            int32_t tied_share = -INT16_MIN * LANES;
            for (Value count : counts[seat].lane) wins += count & 255, ties += count >> 8;
            for (Value share : tied_shares[seat].lane) tied_share += share;
            result.players[seat] = {wins, ties, int64_t{wins} * POT + tied_share};
            shares += result.players[seat].share;
        }
        result.showdowns = shares / POT;
        empty = true;
        return result;
    }

  private:
    template <class Step>
    static RUNOUT_INLINE void each(Step step) {
        for (int i = 0; i < PARTS_IN_A_ROW; i += 4) step(i), step(i + 1), step(i + 2), step(i + 3);
    }

    const int seats, contenders;
    bool empty = true;
    Row counts[MAX_PLAYERS];       // wins in the low byte, ties in the high byte
    Row tied_shares[MAX_PLAYERS];  // counted up from the lowest 16-bit number
};

}  // namespace runout
