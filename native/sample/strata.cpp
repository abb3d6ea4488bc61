#include "sample/strata.h"

namespace runout {
namespace {

// A rank matters as far as some range leans on it.
RankOrder by_importance(const Spot& spot) {
    double importance[RANKS] = {};
    for (const Range& range : spot.ranges) {
        double held[RANKS] = {};
        for (Combo combo : range.combos)
            for (int card : {combo.high, combo.low}) held[rank_of(card)] += range.weight(combo) / range.total;
        for (int rank = 0; rank < RANKS; rank++) importance[rank] += held[rank] * held[rank];
    }
    RankOrder order = TWO_TO_ACE;
    std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return importance[a] < importance[b]; });
    return order;
}

}  // namespace

Strata::Strata(const Spot& spot) : Strata(spot, by_importance(spot)) {}

Strata::Strata(const Spot& spot, const RankOrder& order)
    : board(spot.board), runouts(spot.deck, spot.to_come, order) {
    std::vector<uint32_t> left = runouts.sizes;
    uint32_t end = 0;
    const auto add_cell = [&](int texture, size_t pattern, uint32_t size) {
        if (!size) return;
        left[pattern] -= size;
        end += size;
        while (guide.size() * GUIDE_STEP < end) guide.push_back(static_cast<uint32_t>(cells.size()));
        cells.push_back({static_cast<uint16_t>(texture), static_cast<uint16_t>(pattern)});
        ends.push_back(end);
    };

    PatternFold fold;
    for (int suit = 0; suit < SUITS; suit++) {
        PatternFold::Terms ways;
        count_suited_ways(spot.deck, suit, ways, order);
        fold.multiply(spot.to_come, ways);
        const int most = count_bits(board & suit_cards(suit)) + spot.to_come;
        for (int texture = 2 * suit; texture < 2 * suit + 2; texture++)
            for (size_t pattern = 0; pattern < left.size(); pattern++) {
                uint32_t size = 0;
                for (int off_suit = 0; off_suit <= most - 3; off_suit++)
                    if (std::min(most - off_suit, 4) == 3 + texture % 2)
                        size += fold.of_size(spot.to_come)[pattern] >> 8 * off_suit & 255;
                add_cell(texture, pattern, size);
            }
    }
    for (size_t pattern = 0; pattern < left.size(); pattern++) add_cell(NO_FLUSH, pattern, left[pattern]);
}

}  // namespace runout
