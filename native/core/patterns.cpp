#include "core/patterns.h"

namespace runout {

Runouts::Runouts(CardSet deck, int to_come, const RankOrder& order) {
    PatternFold::Terms ways, digits;
    count_ways(deck, ways, order);
    for (int i = 0; i < RANKS; i++) {
        for (int copies = 1; copies <= 5; copies++) digits[i][copies] = SUITS * order[i] + copies;
        for (CardSet suits = 1; suits < 16; suits++) {
            Picks& these = picks[SUITS * i + count_bits(suits)];
            if (!(suits << 4 * i & ~deck)) these.cards[these.count++] = suits << 4 * i;
        }
    }
    PatternFold fold;
    fold.multiply(to_come, ways);
    sizes.assign(fold.of_size(to_come), fold.of_size(to_come) + pattern_count(to_come));
    fold.fill(to_come, digits, 0, [](uint32_t so_far, uint32_t digit) { return so_far << 6 | digit; });
    spellings.assign(fold.of_size(to_come), fold.of_size(to_come) + pattern_count(to_come));
}

}  // namespace runout
