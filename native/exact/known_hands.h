// Exact counts when every hand is known.
#pragma once

#include "core/evaluator.h"
#include "core/tally.h"

namespace runout {

struct Showdown {
    int seats = 0;
    Hand hands[MAX_PLAYERS];
    CardSet board = 0;
    CardSet deck = 0;        // what can still come
    bool ends_here = false;  // no more cards come, even on a flop or turn

    unsigned winners(Hand on) const {
        return best_seats(seats, [&](int seat) { return evaluate(hands[seat] + on); });
    }
};

// What makes a player the leader.
enum class Mark { EQUITY, WIN_OR_TIE, BEST_HAND };

// Who leads on a flop or turn once each card has come: a bit for each seat, or 0 for a card not in the deck.
struct Leaders {
    Mark by;
    uint16_t after[CARDS] = {};
};

unsigned leading_seats(const Counts& counts, int seats, Mark by);

Counts count_known_hands(const Showdown& showdown, Leaders* leaders = nullptr);

Counts count_preflop(const Showdown& showdown);
void build_preflop_values();

}  // namespace runout
