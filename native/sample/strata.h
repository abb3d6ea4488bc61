// Draws boards with most of their luck taken out.
//
// All runouts stand in one line, by flush texture and then by ranks, with the ranks that matter most to these
// ranges first. Suits that are alike share a texture. Neighbours in the line then favour the same players, so
// one board from each equal slice of it is worth many drawn freely.
#pragma once

#include <algorithm>

#include "core/patterns.h"
#include "core/random.h"
#include "core/spot.h"

namespace runout {

class Strata {
  public:
    explicit Strata(const Spot& spot);

    CardSet draw(size_t slice, size_t slices, Random& random) const {
        const double place =
            (static_cast<double>(slice) + random.fraction()) / static_cast<double>(slices) * ends.back();
        const uint32_t runout = std::min(static_cast<uint32_t>(place), ends.back() - 1);
        size_t at = guide[runout / GUIDE_STEP];
        while (ends[at] <= runout) at++;

        // Try suits until the texture is right. Rare textures take long but seldom come: nine tries on
        // average.
        const Cell cell = cells[at];
        const Runouts::Pattern pattern = runouts[cell.pattern];
        for (;;) {
            const CardSet cards = pattern.at(static_cast<uint32_t>(random.bits()));
            if (has_texture(board | cards, cell.texture)) return cards;
        }
    }

  private:
    // A texture is the suit for three cards of it, SUITS more for four or five, or NO_FLUSH.
    static constexpr int NO_FLUSH = 2 * SUITS;
    static constexpr uint32_t GUIDE_STEP = 128;

    struct Cell {
        uint16_t texture, pattern;
    };

    Strata(const Spot& spot, const RankOrder& order);

    static bool has_texture(CardSet board, int texture) {
        const auto suited = [&](int suit) { return count_bits(board & suit_cards(suit)); };
        if (texture == NO_FLUSH) return std::max({suited(0), suited(1), suited(2), suited(3)}) < 3;
        return std::min(suited(texture % SUITS), 4) == 3 + texture / SUITS;
    }

    const CardSet board;
    const Runouts runouts;
    std::vector<Cell> cells;
    std::vector<uint32_t> ends;   // where each cell's runouts end in the line
    std::vector<uint32_t> guide;  // the cell of every GUIDE_STEP-th runout
};

}  // namespace runout
