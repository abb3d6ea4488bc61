// Both players' hands on one board, strongest first, and where each finds its sums in `showdowns.h`.
//
// Going down the opponent's hands, running sums of their reach are kept: one of all, and one for each card.
// A sum moves to a new slot at each new strength, so what it was above any hand can be read afterwards. That
// makes both loops free of branches. Slots are named by their distance in floats; slot 0 always holds 0.
#pragma once

#include "solver/lanes.h"
#include "solver/suits.h"

namespace runout::solver {

// How one of the opponent's hands is added: the slot of the new total and, for each of its cards, the slots
// of that card's sum before and after.
struct Addition {
    uint16_t total, from[2], to[2];
};

// Where suits are alike, one hand represents several combos (see `suits.h`). This is how many: in all, and
// among those that hold each of its two cards.
struct Multiples {
    float total, card[2];
};

// The slots that one of the player's hands reads. Each pair is the sum of stronger hands, and then that of
// hands at least as strong.
struct Reading {
    uint16_t total[2], card[2][2];
    uint16_t cards[2];  // the places of its two cards in `Sums::by_card`
    uint16_t same;      // the opponent's hand with the same two cards, or the 0 after their last
};

// One player's hands.
struct Side {
    std::vector<uint16_t> combos;
    // These are padded with hands that add nothing.
    std::vector<Addition> additions;
    std::vector<Multiples> multiples;  // empty where no suits are alike
    std::vector<Reading> readings;
    std::array<uint16_t, CARDS> last_slot{};  // by card: its sum over all hands is here

    int size() const { return static_cast<int>(readings.size()); }
};

using Lineup = std::array<Side, 2>;
using Holdings = std::array<std::vector<uint16_t>, 2>;

// Slot 0, one that padding writes to, and at most three for each hand.
constexpr int most_slots(int hands) { return 2 + 3 * hands; }

// Before the river all hands tie, as only the sums over all hands are used.
Lineup line_up(const Holdings& holdings, CardSet board, const Symmetries& symmetries);

}  // namespace runout::solver
