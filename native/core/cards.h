// Cards, combos and sets of cards as integers.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#ifdef _MSC_VER
#include <intrin.h>
#endif

namespace runout {

using std::size_t;

constexpr int RANKS = 13, SUITS = 4, CARDS = 52, COMBOS = 1326, MAX_PLAYERS = 10;
constexpr int RANK_PAIRS = 91;  // two ranks in no order, the same one twice included

using CardSet = uint64_t;  // bit 4 × rank + suit
constexpr CardSet FULL_DECK = (CardSet{1} << CARDS) - 1;

constexpr int rank_of(int card) { return card >> 2; }
constexpr int suit_of(int card) { return card & 3; }
constexpr CardSet only(int card) { return CardSet{1} << card; }

constexpr CardSet suit_cards(int suit) { return CardSet{0x1111111111111} << suit; }

// The suit that each suit becomes.
using Renaming = std::array<int, SUITS>;

constexpr int renamed(int card, const Renaming& suits) {
    return SUITS * rank_of(card) + suits[suit_of(card)];
}

constexpr CardSet renamed_set(CardSet cards, const Renaming& suits) {
    CardSet result = 0;
    for (int suit = 0; suit < SUITS; suit++) result |= (cards >> suit & suit_cards(0)) << suits[suit];
    return result;
}

constexpr int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

inline int lowest_bit(uint64_t bits) {
    assert(bits);
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward64(&index, bits);
    return static_cast<int>(index);
#else
    return __builtin_ctzll(bits);
#endif
}

// Visits the index of each set bit: a set's cards, or a mask's ranks or players.
template <class Visit>
void for_each_bit(uint64_t bits, Visit visit) {
    for (; bits; bits &= bits - 1) visit(lowest_bit(bits));
}

constexpr int choose(int n, int k) {
    if (k < 0 || k > n) return 0;
    int ways = 1;
    for (int i = 1; i <= k; i++) ways = ways * (n - k + i) / i;
    return ways;
}

struct Combo {
    uint8_t high, low;

    constexpr CardSet cards() const { return only(high) | only(low); }
    constexpr int index() const { return high * (high - 1) / 2 + low; }
    constexpr int rank_pair() const { return rank_of(high) * (rank_of(high) + 1) / 2 + rank_of(low); }
};

constexpr Combo combo_of(int a, int b) {
    return {static_cast<uint8_t>(a > b ? a : b), static_cast<uint8_t>(a > b ? b : a)};
}

constexpr Combo renamed(Combo combo, const Renaming& suits) {
    return combo_of(renamed(combo.high, suits), renamed(combo.low, suits));
}

inline constexpr std::array<Combo, COMBOS> ALL_COMBOS = [] {
    std::array<Combo, COMBOS> combos{};
    for (int high = 0; high < CARDS; high++)
        for (int low = 0; low < high; low++) combos[combo_of(high, low).index()] = combo_of(high, low);
    return combos;
}();

}  // namespace runout
