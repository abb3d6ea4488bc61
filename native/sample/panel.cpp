#include "sample/panel.h"

#include "core/cpu.h"

namespace runout {

PanelScorer::PanelScorer(const Spot& spot) : known_board(hand_of(spot.board)), strata(spot) {
    bool has_ranks[RANK_PAIRS] = {};
    for (Combo combo : ALL_COMBOS) {
        const auto holds = [&](const Range& range) { return range.weight(combo) > 0; };
        if (std::none_of(spot.ranges.begin(), spot.ranges.end(), holds)) continue;
        combos.push_back(combo);
        const Hand hand = hand_of(combo);
        if (!std::exchange(has_ranks[combo.rank_pair()], true))
            rank_pairs.push_back({combo.rank_pair(), hand.rank_key()});
        for (int suit = 0; suit < SUITS; suit++)
            for (int needed = 0; needed <= hand.count_in(suit); needed++)
                flush_makers[suit][needed].push_back({combo.index(), hand.ranks_in(suit)});
    }
}

void PanelScorer::score(size_t panel, size_t panels, Random& random, Row* rows) const {
    vectorised([&] {
        CardSet runouts[LANES];
        for (int lane = 0; lane < LANES; lane++)
            runouts[lane] = strata.draw(lane * panels + panel, LANES * panels, random);
        fill_rows(runouts, rows);
    });
}

void PanelScorer::fill_rows(const CardSet* runouts, Row* rows) const {
    Hand boards[LANES];
    Row blocked[CARDS] = {}, by_ranks[RANK_PAIRS];
    for (int lane = 0; lane < LANES; lane++) {
        boards[lane] = known_board + hand_of(runouts[lane]);
        for_each_bit(runouts[lane], [&](int card) { blocked[card].lane[lane] = BLOCKED; });
    }
    for (int lane = 0; lane < LANES; lane++)
        for (const auto& [pair, key] : rank_pairs)
            by_ranks[pair].lane[lane] = rank_value(boards[lane].rank_key() + key);
    for (Combo combo : combos) {
        const Row &values = by_ranks[combo.rank_pair()], &high = blocked[combo.high],
                  &low = blocked[combo.low];
        Row& row = rows[combo.index()];
        for (int i = 0; i < PARTS_IN_A_ROW; i++) row.set_part(i, values.part(i) | high.part(i) | low.part(i));
    }
    for (int lane = 0; lane < LANES; lane++) {
        const int suit = boards[lane].suit_with(3);
        if (suit < 0) continue;
        const unsigned on_board = boards[lane].ranks_in(suit);
        for (const auto& [combo, suited] : flush_makers[suit][5 - boards[lane].count_in(suit)])
            rows[combo].lane[lane] = std::max(rows[combo].lane[lane], flush_value(on_board | suited));
    }
}

}  // namespace runout
