#include "patterns.h"

#include <algorithm>

namespace runout {

Runouts::Runouts(CardSet deck, int to_come) : to_come(to_come), starts{0} {
    PatternFold::Terms ways, digits;
    count_ways(deck, ways);
    for (int rank = 0; rank < RANKS; rank++) {
        // The top four bits count the cards so far, which says where the next rank's digits go.
        for (uint32_t copies = 1; copies <= 5; copies++)
            digits[rank][copies] = copies << 28 | (0x11111u >> 4 * (5 - copies)) * rank;
        for (uint8_t mask = 1; mask < 16; mask++) {
            if (mask & ~(deck >> 4 * rank)) continue;
            Suits& picks = suits[rank][count_bits(mask)];
            picks.masks[picks.count++] = mask;
        }
    }
    PatternFold sizes, spelled;
    sizes.multiply(to_come, ways);
    spelled.fill(to_come, digits, 0, [](uint32_t lower, uint32_t rank) {
        return lower + (rank & 0xf0000000) + ((rank & 0xfffff) << (4 * (lower >> 28) & 31));
    });
    for (int pattern = 0; pattern < pattern_count(to_come); pattern++) {
        if (!sizes.of_size(to_come)[pattern]) continue;
        ranks.push_back(spelled.of_size(to_come)[pattern]);
        starts.push_back(starts.back() + sizes.of_size(to_come)[pattern]);
    }
}

CardSet Runouts::in_pattern(size_t pattern, uint32_t offset) const {
    const auto rank_at = [&](int card) { return ranks[pattern] >> 4 * card & 15; };
    CardSet cards = 0;
    for (int card = 0, copies; card < to_come; card += copies) {
        for (copies = 1; card + copies < to_come && rank_at(card + copies) == rank_at(card);) copies++;
        const Suits& picks = suits[rank_at(card)][copies];
        cards |= CardSet{picks.masks[offset % picks.count]} << 4 * rank_at(card);
        offset /= picks.count;
    }
    return cards;
}

CardSet Runouts::operator[](uint32_t index) const {
    assert(index < count());
    size_t pattern = 0;
    for (size_t span = patterns(); span > 1;
         span -= span / 2)  // a binary search with no branch to mispredict
        pattern += starts[pattern + span / 2] <= index ? span / 2 : 0;
    return in_pattern(pattern, index - starts[pattern]);
}

}  // namespace runout
