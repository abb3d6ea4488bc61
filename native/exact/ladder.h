// Puts the combos of two or three ranges in order of strength, once for all runouts that order them alike.
#pragma once

#include <memory>

#include "core/patterns.h"
#include "core/spot.h"

namespace runout {

// The combos of each range on one board, weakest first, in steps of equal value.
struct Ladder {
    static constexpr int MOST_KINDS =
        338;  // 91 pairs of ranks with no suited card, 169 with one, 78 with two

    Combo combos[3][COMBOS + 16];
    int steps;
    std::array<int, 3> starts[MOST_KINDS + 1];  // where each step starts, for each seat; the last is the end
    uint16_t ranks[MOST_KINDS];                 // of the cards on each step, a bit each
};

// One runout, which stands for itself and for those that differ from it only by suits that are alike.
struct Runout {
    CardSet cards;
    double times;
};

class Ladders {
  public:
    // Results by combo tell suits apart, so then no runout stands for another.
    Ladders(const Spot& spot, bool by_combo);

    const std::vector<Renaming>& alike_suits() const { return symmetries; }

    // Runouts are split into blocks of whole rank patterns.
    size_t blocks() const { return block_count; }

    // Visits groups of the block's runouts, (ladder, first runout, count). A group has the same ranks, and
    // the same order of flushes. Combos that a runout blocks are on the ladder too.
    template <class Visit>
    void for_each_group(size_t block, Job& job, Visit visit) const {
        const auto ladder = std::make_unique<Ladder>();
        std::vector<Runout> cards;
        std::vector<Group> groups;
        for (size_t pattern = block; pattern < runouts.sizes.size(); pattern += block_count) {
            if (!runouts.sizes[pattern]) continue;
            split(pattern, cards, groups);
            for (const Group& group : groups) {
                job.check_in();
                build(group.board, *ladder);
                visit(*ladder, &cards[group.first], group.count);
            }
        }
    }

  private:
    struct Group {
        Hand board;
        int first, count;
    };

    // Combos that are worth the same on every board with a given flush suit, or with none.
    struct Kind {
        uint32_t rank_key;
        uint16_t ranks;
        unsigned suited;  // its ranks in that suit, where they can count
        Value flush;      // by those alone
        uint8_t sizes[3];
        Combo combos[3][16];
    };

    std::vector<Kind> list_kinds(int suit, int suited_needed) const;
    void split(size_t pattern, std::vector<Runout>& cards, std::vector<Group>& groups) const;
    void build(Hand board, Ladder& ladder) const;
    void sort_kinds(Hand board, Ladder& ladder) const;

    const Spot& spot;
    const Hand known_board;
    const Runouts runouts;
    const size_t block_count;
    const std::vector<Renaming> symmetries;  // other than leaving the suits as they are
    std::vector<Kind> plain, three_suited[SUITS], more_suited[SUITS];
};

}  // namespace runout
