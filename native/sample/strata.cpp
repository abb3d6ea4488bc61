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

// Whether no range leans much on any suit, and no board cards do.
bool suits_are_alike(const Spot& spot) {
    return !spot.board && std::all_of(spot.ranges.begin(), spot.ranges.end(), [](const Range& range) {
        double held[SUITS] = {};
        for (Combo combo : range.combos)
            for (int card : {combo.high, combo.low}) held[suit_of(card)] += range.weight(combo);
        const auto [least, most] = std::minmax_element(held, held + SUITS);
        return *most <= 1.5 * *least;
    });
}

}  // namespace

Strata::Strata(const Spot& spot) : Strata(spot, by_importance(spot)) {}

Strata::Strata(const Spot& spot, const RankOrder& order)
    : board(spot.board), runouts(spot.deck, spot.to_come, order) {
    const size_t patterns = runouts.sizes.size();
    std::vector<std::array<uint16_t, NO_FLUSH + 1>> sizes(patterns);
    for (size_t pattern = 0; pattern < patterns; pattern++)
        sizes[pattern][NO_FLUSH] = static_cast<uint16_t>(runouts.sizes[pattern]);
    PatternFold fold;
    for (int suit = 0; suit < SUITS; suit++) {
        PatternFold::Terms ways;
        count_suited_ways(spot.deck, suit, ways, order);
        fold.multiply(spot.to_come, ways);
        const int most = count_bits(board & suit_cards(suit)) + spot.to_come;
        for (int off_suit = 0; off_suit <= most - 3; off_suit++)
            for (size_t pattern = 0; pattern < patterns; pattern++) {
                const uint8_t size = fold.of_size(spot.to_come)[pattern] >> 8 * off_suit & 255;
                sizes[pattern][most - off_suit == 3 ? suit : SUITS + suit] += size;
                sizes[pattern][NO_FLUSH] -= size;
            }
    }

    const int together = suits_are_alike(spot) ? SUITS : 1;
    uint32_t end = 0;
    for (int first = 0; first <= NO_FLUSH; first += together)
        for (size_t pattern = 0; pattern < patterns; pattern++)
            for (int texture = first; texture < first + together && texture <= NO_FLUSH; texture++) {
                if (!sizes[pattern][texture]) continue;
                end += sizes[pattern][texture];
                while (guide.size() * GUIDE_STEP < end) guide.push_back(static_cast<uint32_t>(cells.size()));
                cells.push_back({static_cast<uint16_t>(texture), static_cast<uint16_t>(pattern)});
                ends.push_back(end);
            }
}

}  // namespace runout
