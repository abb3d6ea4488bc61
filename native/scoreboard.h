// Settles 64 showdowns at once, one in each vector lane.
#pragma once

#include <algorithm>

#include "evaluator.h"
#include "tally.h"

namespace runout {

constexpr int LANES = 64;
constexpr Value BLOCKED = 0x7fff;  // the lane's board uses a card that is not free

// One hand's value on each of 64 boards.
struct alignas(32) Row {
    Value lane[LANES];
};

class Scoreboard {
  public:
    // After this many calls of `add`, a lane's 16 bits may be full.
    static constexpr int CAPACITY = 0xffff / (POT / 2);

    // Seats from `contenders` on cannot win, but their cards still block boards.
    Scoreboard(int seats, int contenders) : seats(seats), contenders(contenders) { clear(); }

    void add(const Row* const rows[]) {
        Row best = *rows[0], winners{}, count, part{};
        for (int seat = 1; seat < contenders; seat++)
            for (int i = 0; i < LANES; i++) best.lane[i] = std::max(best.lane[i], rows[seat]->lane[i]);
        for (int seat = contenders; seat < seats; seat++)
            for (int i = 0; i < LANES; i++) best.lane[i] |= rows[seat]->lane[i] == BLOCKED ? BLOCKED : 0;
        // Nobody holds -1, so nobody wins a blocked lane.
        for (int i = 0; i < LANES; i++) best.lane[i] |= -Value{best.lane[i] == BLOCKED};
        for (int seat = 0; seat < contenders; seat++)
            for (int i = 0; i < LANES; i++) winners.lane[i] += rows[seat]->lane[i] == best.lane[i];
        for (int i = 0; i < LANES; i++) count.lane[i] = winners.lane[i] == 1 ? 1 : 256;
        for (Value ways = 2; ways <= contenders; ways++)
            for (int i = 0; i < LANES; i++) part.lane[i] |= winners.lane[i] == ways ? PARTS[ways] : Value{0};
        for (int seat = 0; seat < contenders; seat++) credit(sums[seat], *rows[seat], best, count, part);
    }

    // Returns what was added, and starts afresh.
    Counts take() {
        Counts counts;
        int64_t shares = 0;
        for (int seat = 0; seat < contenders; seat++) {
            uint16_t wins = 0, ties = 0;
            uint32_t tied_share = 0;
            for (int i = 0; i < LANES; i++) {
                wins += sums[seat].counts[i] & 255;
                ties += sums[seat].counts[i] >> 8;
                tied_share += sums[seat].tied_share[i];
            }
            counts.players[seat] = {wins, ties, int64_t{wins} * POT + tied_share};
            shares += counts.players[seat].share;
        }
        counts.showdowns = shares / POT;
        clear();
        return counts;
    }

  private:
    struct alignas(32) Sums {
        uint16_t counts[LANES];  // wins in the low byte, ties in the high byte
        uint16_t tied_share[LANES];
    };

    static void credit(Sums& __restrict sums, const Row& __restrict row, const Row& best, const Row& count,
                       const Row& part) {
        for (int i = 0; i < LANES; i++) {
            const Value won = -Value{row.lane[i] == best.lane[i]};
            sums.counts[i] += won & count.lane[i];
            sums.tied_share[i] += won & part.lane[i];
        }
    }

    void clear() {
        for (int seat = 0; seat < contenders; seat++)
            for (int i = 0; i < LANES; i++) sums[seat].counts[i] = sums[seat].tied_share[i] = 0;
    }

    int seats, contenders;
    Sums sums[MAX_PLAYERS];
};

}  // namespace runout
