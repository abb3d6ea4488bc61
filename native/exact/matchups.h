// Two ranges before the flop, from a table of the 47,008 matchups that differ when suits are renamed.
#pragma once

#include "core/spot.h"

namespace runout {

constexpr int DISTINCT_MATCHUPS = 47008;

class Matchups {
  public:
    // `counts` holds wins, then ties, for each distinct matchup: what `generate` returns.
    explicit Matchups(const uint32_t* counts);

    static std::vector<uint32_t> generate();

    // For two seats with no board and no dead card.
    Answer answer(const Spot& spot, bool by_combo) const;

  private:
    struct Record {
        uint32_t win, tie;
    };

    Matchups();

    // Fills the table, asking once for each distinct matchup, always in the same order.
    template <class Look>
    void fill(Look look);

    Record& record(int hand, int villain) {
        return records[rows[hand] * COMBOS + images_by_renaming[renamings[hand]][villain]];
    }

    // Each combo is one of 169 models with its suits renamed. The table has a row for each model.
    std::vector<std::array<uint16_t, COMBOS>> images_by_renaming;  // 24 ways to rename every combo
    std::array<uint8_t, COMBOS> rows, renamings;  // the combo's model, and the renaming that gives it
    std::vector<int> models;
    std::vector<Record> records;
};

}  // namespace runout
