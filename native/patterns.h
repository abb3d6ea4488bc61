// Rank patterns: the ranks of up to five cards, with their suits forgotten.
//
// Patterns of one size are listed by highest rank, then by how many cards have it, then by what is left.
// So those below any rank come first, and each stretch of the list repeats the start of a shorter list.
#pragma once

#include <vector>

#include "evaluator.h"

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
        for (int i = 0; i < count; i += 8)
            for (int lane = 0; lane < 8; lane++) to[i + lane] = combine(from[i + lane], term);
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

// How many ways the cards in `deck` can make each rank's part of a pattern.
inline void count_ways(CardSet deck, PatternFold::Terms& ways) {
    static constexpr uint32_t CHOOSE[5][6] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    for (int rank = 0; rank < RANKS; rank++)
        for (int copies = 0; copies <= 5; copies++)
            ways[rank][copies] = CHOOSE[count_bits(deck >> 4 * rank & 15)][copies];
}

// Every way to finish a board from a deck, numbered so that runouts with the same ranks are neighbours.
class Runouts {
  public:
    Runouts(CardSet deck, int to_come);

    uint32_t count() const { return starts.back(); }
    size_t patterns() const { return ranks.size(); }
    uint32_t first_of(size_t pattern) const { return starts[pattern]; }
    CardSet in_pattern(size_t pattern, uint32_t offset) const;
    CardSet operator[](uint32_t index) const;

  private:
    int to_come;
    std::vector<uint32_t> ranks;   // for each pattern that can be dealt, four bits for each card
    std::vector<uint32_t> starts;  // one more than there are patterns
    struct Suits {
        uint8_t count, masks[6];
    } suits[RANKS][5] = {};  // the ways to pick so many cards of a rank
};

}  // namespace runout
