// Fills the evaluator's tables from the rules of poker.
#include "core/evaluator.h"

#include <algorithm>
#include <vector>

namespace runout {

Tables tables;

namespace {

enum Category { HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH };

// Visits each way to hold `size` more cards of the ranks in [rank, end), as a key and a mask of the ranks.
template <class Visit>
void for_each_holding(int size, int rank, int end, const Visit& visit, uint32_t key = 0, unsigned held = 0) {
    if (size == 0) return visit(key, held);
    for (; rank < end; rank++)
        for (int copies = 1; copies <= std::min(size, SUITS); copies++)
            for_each_holding(size - copies, rank + 1, end, visit, key + copies * RANK_KEYS[rank],
                             held | 1u << rank);
}

void build_hash() {
    uint32_t lows_up_to[8], lows = 0, slots = 0;
    for (int size = 0; size <= 7; size++) {
        for_each_holding(size, 0, LOW_RANKS, [&](uint32_t key, unsigned) {
            tables.low_number[key] = static_cast<uint16_t>(lows++);
        });
        lows_up_to[size] = lows;
    }
    for (int size = 0; size <= 7; size++)
        for_each_holding(size, LOW_RANKS, RANKS, [&](uint32_t key, unsigned) {
            tables.high_start[key >> LOW_BITS] = slots;
            slots += lows_up_to[7 - size];
        });
    assert(slots == std::size(tables.by_ranks));
}

// Of two five-card hands, the better has the larger shape.
uint32_t shape_of(uint32_t key, unsigned held, bool flush) {
    for (int straight = 0; straight < 10; straight++) {
        if (held != straight_ranks(straight)) continue;
        uint32_t shape = flush ? STRAIGHT_FLUSH : STRAIGHT;
        for (int rank = straight + 3; rank > straight - 2; rank--)
            shape = shape << 4 | (rank + RANKS) % RANKS;
        return shape;
    }
    int groups[5] = {}, count = 0;  // 16 × copies + rank, kept largest first
    for_each_bit(held, [&](int rank) {
        const uint32_t digits = rank < LOW_RANKS ? key & ((1 << LOW_BITS) - 1) : key;
        groups[count] = 16 * (digits / RANK_KEYS[rank] % 5) + rank;
        for (int i = count++; i > 0 && groups[i] > groups[i - 1]; i--) std::swap(groups[i], groups[i - 1]);
    });
    const int most = groups[0] / 16;
    uint32_t shape = count == 5   ? (flush ? FLUSH : HIGH_CARD)
                     : count == 4 ? PAIR
                     : count == 3 ? (most == 3 ? TRIPS : TWO_PAIR)
                                  : (most == 4 ? QUADS : FULL_HOUSE);
    for (int i = 0; i < count; i++)
        for (int copy = 0; copy < groups[i] / 16; copy++) shape = shape << 4 | groups[i] % 16;
    return shape;
}

void rank_five_cards() {
    std::vector<std::pair<uint32_t, Value*>> hands;
    for_each_holding(5, 0, RANKS, [&](uint32_t key, unsigned held) {
        hands.emplace_back(shape_of(key, held, false), &tables.by_ranks[rank_slot(key)]);
        if (count_bits(held) == 5) hands.emplace_back(shape_of(key, held, true), &tables.by_flush[held]);
    });
    std::sort(hands.begin(), hands.end());
    assert(hands.size() == VALUES);
    for (Value value = 1; value <= VALUES; value++) {
        tables.shapes[value] = hands[value - 1].first;
        *hands[value - 1].second = value;
    }
    assert(tables.shapes[LOWEST_FULL_HOUSE - 1] >> 20 == FLUSH);
    assert(tables.shapes[LOWEST_FULL_HOUSE] >> 20 == FULL_HOUSE);
}

// A longer hand is worth the best of those that lack one of its cards.
void rank_longer_hands(int size) {
    for_each_holding(size, 0, RANKS, [&](uint32_t key, unsigned held) {
        Value best = 0, best_flush = 0;
        for_each_bit(held, [&](int rank) {
            best = std::max(best, rank_value(key - RANK_KEYS[rank]));
            best_flush = std::max(best_flush, flush_value(held ^ 1u << rank));
        });
        tables.by_ranks[rank_slot(key)] = best;
        if (count_bits(held) == size) tables.by_flush[held] = best_flush;
    });
}

}  // namespace

std::array<uint8_t, 5> best_five(Hand hand) {
    const uint32_t shape = tables.shapes[evaluate(hand)];
    const int flush_suit = hand.suit_with(5);
    std::array<uint8_t, 5> cards;
    for (int i = 0; i < 5; i++) {
        const int rank = shape >> 4 * (4 - i) & 15;
        const int suit =
            flush_suit >= 0 ? flush_suit : lowest_bit(hand.suited & uint64_t{0x1000100010001} << rank) / 16;
        cards[i] = static_cast<uint8_t>(SUITS * rank + suit);
        hand.suited ^= CARD_HANDS[cards[i]].suited;
    }
    return cards;
}

void build_evaluator() {
    build_hash();
    rank_five_cards();
    rank_longer_hands(6);
    rank_longer_hands(7);
}

}  // namespace runout
