// The value of 5 to 7 cards: 1 (seven high) to 7,462 (a royal flush), from three or four table lookups.
#pragma once

#include "core/cards.h"

namespace runout {

using Value = int16_t;
constexpr Value VALUES = 7462, LOWEST_FULL_HOUSE = 7141;

// A hand is the sum of its cards.
struct Hand {
    // Bits 0-16: how many cards of each rank from 2 to 8, as base-5 digits. Bits 17-31: the same for 9 to A.
    // Bits 32-47: how many of each suit, four bits each.
    uint64_t key = 0;
    uint64_t suited = 0;  // 16 bits for each suit: the ranks held in it

    constexpr Hand operator+(Hand other) const { return {key + other.key, suited | other.suited}; }
    constexpr uint32_t rank_key() const { return static_cast<uint32_t>(key); }
    constexpr int count_in(int suit) const { return key >> (32 + 4 * suit) & 15; }
    constexpr unsigned ranks_in(int suit) const { return suited >> 16 * suit & 0x1fff; }

    // A suit with at least `cards` cards, or -1. Adding 8 − cards carries into the top bit of its count.
    int suit_with(int cards) const {
        const uint32_t carried = (static_cast<uint32_t>(key >> 32) + (8 - cards) * 0x1111u) & 0x8888u;
        return carried ? lowest_bit(carried) >> 2 : -1;
    }
};

constexpr int LOW_RANKS = 7, LOW_BITS = 17;

inline constexpr std::array<uint32_t, RANKS> RANK_KEYS = [] {
    std::array<uint32_t, RANKS> keys{1};
    for (int rank = 1; rank < RANKS; rank++)
        keys[rank] = rank == LOW_RANKS ? 1u << LOW_BITS : 5 * keys[rank - 1];
    return keys;
}();

inline constexpr std::array<Hand, CARDS> CARD_HANDS = [] {
    std::array<Hand, CARDS> hands{};
    for (int card = 0; card < CARDS; card++)
        hands[card] = {RANK_KEYS[rank_of(card)] + (uint64_t{1} << (32 + 4 * suit_of(card))),
                       uint64_t{1} << (16 * suit_of(card) + rank_of(card))};
    return hands;
}();

constexpr Hand hand_of(Combo combo) { return CARD_HANDS[combo.high] + CARD_HANDS[combo.low]; }

inline Hand hand_of(CardSet cards) {
    Hand hand;
    for_each_bit(cards, [&](int card) { hand = hand + CARD_HANDS[card]; });
    return hand;
}

// A minimal perfect hash of up to seven ranks. Low parts are numbered by size, smallest first, so those that
// fit beside a given high part are numbered from 0 without gaps, and each high part owns one run of slots.
// The two key tables are sparse: only some 5,000 of their entries are ever read.
struct Tables {
    uint16_t low_number[1 << LOW_BITS];
    uint32_t high_start[1 << (32 - LOW_BITS)];
    Value by_ranks[76155];
    Value by_flush[1 << RANKS];   // 0 for fewer than five cards
    uint32_t shapes[VALUES + 1];  // the category, then five ranks in order of weight, four bits each
};
extern Tables tables;

void build_evaluator();

inline uint32_t rank_slot(uint32_t key) {
    return tables.high_start[key >> LOW_BITS] + tables.low_number[key & ((1 << LOW_BITS) - 1)];
}

// The value if no flush counted. Five of a rank carries into the next digit, which reads as fewer cards:
// such a value means nothing, but is safe to look up.
inline Value rank_value(uint32_t key) { return tables.by_ranks[rank_slot(key)]; }

inline Value flush_value(unsigned ranks) { return tables.by_flush[ranks]; }

// Seven cards cannot hold both a flush and a full house or quads, so a flush settles it.
inline Value evaluate(Hand hand) {
    const int suit = hand.suit_with(5);
    return suit < 0 ? rank_value(hand.rank_key()) : flush_value(hand.ranks_in(suit));
}

// The five cards that play, in order of weight.
std::array<uint8_t, 5> best_five(Hand hand);

// The ranks of a straight: 0 is the wheel and 9 is Broadway.
constexpr unsigned straight_ranks(int straight) { return straight ? 0x1fu << (straight - 1) : 0x100fu; }

}  // namespace runout
