// Exact counts when every hand is known.
#pragma once

#include <vector>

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

// What makes a player the leader, of the odds at the river.
enum class Mark { EQUITY, WIN_OR_TIE };

// Who leads now and, on a flop or turn, once each card has come: a bit for each seat, or 0 for a card that is
// not in the deck.
struct Lead {
    unsigned now = 0;
    uint16_t after[CARDS] = {};
};

// With `lead`, also finds who has the highest mark.
Counts count_known_hands(const Showdown& showdown, Lead* lead = nullptr, Mark by = Mark::EQUITY);

// Who has the best hand on the board as it stands.
Lead best_hands(const Showdown& showdown);

Counts count_preflop(const Showdown& showdown);

// Counts deals before the flop that differ only in their suits.
using HeadsUp = std::array<Combo, 2>;
std::vector<Counts> count_same_ranks(const std::vector<HeadsUp>& deals, CardSet dead);

void build_preflop_values();

}  // namespace runout
