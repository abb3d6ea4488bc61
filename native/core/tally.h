// What a method counts.
#pragma once

#include "core/cards.h"

namespace runout {

// One showdown adds exactly POT to the sum of the shares. Every count of winners from 1 to 10 divides it,
// so no split rounds.
constexpr int POT = 2520;
inline constexpr int16_t PARTS[MAX_PLAYERS + 1] = {0,       POT,     POT / 2, POT / 3, POT / 4, POT / 5,
                                                   POT / 6, POT / 7, POT / 8, POT / 9, POT / 10};

template <class Number>
struct Score {
    Number win = 0, tie = 0, share = 0;

    template <class Other>
    void add(const Score<Other>& other, Number times = 1) {
        win += times * other.win, tie += times * other.tie, share += times * other.share;
    }
};

template <class Number>
struct Totals {
    Number showdowns = 0;
    Score<Number> players[MAX_PLAYERS];

    template <class Other>
    void add(const Totals<Other>& other, int seats, Number times = 1) {
        showdowns += times * other.showdowns;
        for (int seat = 0; seat < seats; seat++) players[seat].add(other.players[seat], times);
    }

    // `winners` has a bit for each seat.
    void award(unsigned winners, Number times) {
        const int count = count_bits(winners);
        showdowns += times;
        for_each_bit(winners, [&](int seat) {
            (count == 1 ? players[seat].win : players[seat].tie) += times;
            players[seat].share += times * PARTS[count];
        });
    }
};

using Counts = Totals<int64_t>;  // whole showdowns
using Tally = Totals<double>;    // showdowns, each times its deal's weight

// The seats that hold the highest mark, a bit each.
template <class MarkOf>
unsigned best_seats(int seats, MarkOf mark_of) {
    auto best = mark_of(0);
    unsigned winners = 1;
    for (int seat = 1; seat < seats; seat++) {
        const auto mark = mark_of(seat);
        winners = (mark > best ? 0 : winners) | unsigned{mark >= best} << seat;
        best = mark > best ? mark : best;
    }
    return winners;
}

}  // namespace runout
