// Rank patterns: the ranks of up to five cards, with their suits forgotten.
//
// Patterns of one size are listed by highest rank, then by how many cards have it, then by what is left.
// So those below any rank come first, and each stretch of the list repeats the start of a shorter list.
#pragma once

#include <vector>

#include "core/evaluator.h"

namespace runout {

// How many patterns of `size` cards use only the lowest `ranks` ranks. Five of a rank are counted too.
constexpr int pattern_count(int size, int ranks = RANKS) { return size ? choose(ranks + size - 1, size) : 1; }
constexpr int BOARD_PATTERNS = pattern_count(5);

// For every pattern of each size up to five, its ranks' terms combined.
struct PatternFold {
    using Terms = uint32_t[RANKS][6];  // by rank, and by how many cards have it

    const uint32_t* of_size(int size) const { return results + START[size]; }

    template <class Combine>
    void fill(int largest, const Terms& terms, uint32_t nothing, Combine combine) {
        results[0] = nothing;
        for (int size = 1; size <= largest; size++) {
            uint32_t* next = results + START[size];
            for (int rank = 0; rank < RANKS; rank++)
                for (int copies = 1; copies <= size; copies++) {
                    const int count = BELOW[size - copies][rank];
                    extend(next, of_size(size - copies), count, terms[rank][copies], combine);
                    next += count;
                }
        }
    }

    void multiply(int largest, const Terms& terms) {
        fill(largest, terms, 1, [](uint32_t a, uint32_t b) { return a * b; });
    }

  private:
    // Whole vectors only: the excess is overwritten by the next stretch, or lands in the padding.
    template <class Combine>
    static void extend(uint32_t* __restrict to, const uint32_t* __restrict from, int count, uint32_t term,
                       Combine combine) {
        for (int i = 0; i < count; i += 8) {
#ifdef __clang__  // it would unroll the lanes, and then leave them as scalars
#pragma clang loop unroll(disable)
#endif
            for (int lane = 0; lane < 8; lane++) to[i + lane] = combine(from[i + lane], term);
        }
    }

    static constexpr int START[7] = {0, 16, 48, 160, 624, 2464, 8664};
    static constexpr auto BELOW = [] {
        std::array<std::array<int, RANKS>, 5> counts{};
        for (int size = 0; size < 5; size++)
            for (int rank = 0; rank < RANKS; rank++) counts[size][rank] = pattern_count(size, rank);
        return counts;
    }();
    alignas(32) uint32_t results[START[6]] = {};
};

// The ranks from least to most significant. The list of patterns may use any such order.
using RankOrder = std::array<int, RANKS>;
constexpr RankOrder TWO_TO_ACE = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

// Terms whose product is the number of ways that `deck` can deal a pattern.
inline void count_ways(CardSet deck, PatternFold::Terms& ways, const RankOrder& order = TWO_TO_ACE) {
    static constexpr uint32_t CHOOSE[5][6] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    for (int i = 0; i < RANKS; i++)
        for (int copies = 0; copies <= 5; copies++)
            ways[i][copies] = CHOOSE[count_bits(deck >> 4 * order[i] & 15)][copies];
}

// The same, by cards outside `suit`. Each term is a polynomial in x = 256, whose power counts those cards. So
// the low three bytes of a product are the ways with none, one and two of them: at most 1, 15 and 90.
inline void count_suited_ways(CardSet deck, int suit, PatternFold::Terms& ways,
                              const RankOrder& order = TWO_TO_ACE) {
    for (int i = 0; i < RANKS; i++) {
        const uint32_t suited = deck >> (4 * order[i] + suit) & 1,
                       others = count_bits(deck >> 4 * order[i] & 15) - suited;
        const uint32_t off_suit[6] = {1, others << 8, others * (others - 1) / 2 << 16};
        for (int copies = 1; copies <= 5; copies++)
            ways[i][copies] = off_suit[copies] + suited * off_suit[copies - 1];
    }
}

// Every way to finish a board from a deck, by rank pattern.
class Runouts {
    struct Picks {  // the ways to take so many cards of one rank
        uint32_t count;
        CardSet cards[6];
    };

  public:
    class Pattern {
      public:
        // The runout that lies this far through the pattern's, as a fraction of 2³².
        CardSet at(uint32_t fraction) const {
            CardSet cards = 0;
            for (int i = 0; i < ranks; i++) {
                const uint64_t scaled = uint64_t{fraction} * picks[i]->count;
                cards |= picks[i]->cards[scaled >> 32];
                fraction = static_cast<uint32_t>(scaled);
            }
            return cards;
        }

      private:
        friend Runouts;
        int ranks = 0;
        const Picks* picks[5];
    };

    Runouts(CardSet deck, int to_come, const RankOrder& order = TWO_TO_ACE);

    Pattern operator[](size_t index) const {
        assert(sizes[index]);
        Pattern pattern;
        for (uint32_t rest = spellings[index]; rest; rest >>= 6)
            pattern.picks[pattern.ranks++] = &picks[rest & 63];
        return pattern;
    }

    std::vector<uint32_t> sizes;  // how many runouts each pattern has, which may be none

  private:
    std::vector<uint32_t> spellings;  // six bits for each rank in the pattern: an index into `picks`
    Picks picks[CARDS + 1] = {};      // at 4 × rank + copies
};

}  // namespace runout
