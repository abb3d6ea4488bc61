// Scores every combo in play on a panel of 64 sampled boards.
#pragma once

#include <utility>

#include "core/scoreboard.h"
#include "sample/strata.h"

namespace runout {

class PanelScorer {
  public:
    explicit PanelScorer(const Spot& spot);

    size_t combo_count() const { return combos.size(); }

    // Fills the row of each combo in any range. Together, panels 0 to `panels` − 1 are one stratified sample.
    void score(size_t panel, size_t panels, Random& random, Row* rows) const;

  private:
    void fill_rows(const CardSet* runouts, Row* rows) const;

    const Hand known_board;
    const Strata strata;
    std::vector<Combo> combos;
    std::vector<std::pair<int, uint32_t>> rank_pairs;              // with their keys
    std::vector<std::pair<int, unsigned>> flush_makers[SUITS][3];  // by suited cards needed, with their ranks
};

}  // namespace runout
