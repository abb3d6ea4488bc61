#include "exact/ladder.h"

#include <cstring>

#include "core/cpu.h"

namespace runout {
namespace {

std::vector<Renaming> find_symmetries(const Spot& spot) {
    std::vector<Renaming> found;
    for (Renaming suits = {0, 1, 2, 3}; std::next_permutation(suits.begin(), suits.end());) {
        const auto unchanged = [&](const Range& range) {
            return std::all_of(range.combos.begin(), range.combos.end(), [&](Combo combo) {
                return range.weight(renamed(combo, suits)) == range.weight(combo);
            });
        };
        if (renamed_set(spot.board, suits) == spot.board && renamed_set(spot.deck, suits) == spot.deck &&
            std::all_of(spot.ranges.begin(), spot.ranges.end(), unchanged))
            found.push_back(suits);
    }
    return found;
}

// How many runouts are this one with its suits renamed, or 0 if a lower one stands for them.
int stands_for(CardSet runout, const std::vector<Renaming>& symmetries) {
    int fixed = 1;
    for (const Renaming& suits : symmetries) {
        const CardSet image = renamed_set(runout, suits);
        if (image < runout) return 0;
        fixed += image == runout;
    }
    return (static_cast<int>(symmetries.size()) + 1) / fixed;
}

// Unless a straight flush is possible or the board is a flush, flushes rank by their hole cards alone.
bool ranks_matter(unsigned suited) {
    if (!suited) return false;
    bool matter = count_bits(suited) == 5;
    for (int straight = 0; straight < 10; straight++)
        matter |= count_bits(suited & straight_ranks(straight)) >= 3;
    return matter;
}

// A stand-in for such a flush's value, which keeps its place among all hands on the board.
Value flush_by_hole_cards(Combo combo, unsigned suited) {
    const int high = rank_of(combo.high), low = rank_of(combo.low);
    const int top = suited >> high & 1 ? high : low;
    return static_cast<Value>(suited ? LOWEST_FULL_HOUSE - RANKS + top : 0);
}

}  // namespace

Ladders::Ladders(const Spot& spot, bool by_combo)
    : spot(spot),
      known_board(hand_of(spot.board)),
      runouts(spot.deck, spot.to_come),
      block_count(std::min<size_t>(
          runouts.sizes.size(), 1 + choose(count_bits(spot.deck), spot.to_come) / (spot.board ? 48 : 4096))),
      symmetries(by_combo ? std::vector<Renaming>{} : find_symmetries(spot)),
      plain(list_kinds(0, 3)) {
    for (int suit = 0; suit < SUITS; suit++) {
        const int most = known_board.count_in(suit) + spot.to_come;
        if (most >= 3) three_suited[suit] = list_kinds(suit, 2);
        if (most >= 4) more_suited[suit] = list_kinds(suit, 1);
    }
}

std::vector<Ladders::Kind> Ladders::list_kinds(int suit, int suited_needed) const {
    std::vector<Kind> kinds;
    kinds.reserve(Ladder::MOST_KINDS);
    int16_t numbers[RANK_PAIRS][4] = {};  // one more than the kind's index
    for (int seat = 0; seat < spot.contenders; seat++)
        for (Combo combo : spot.ranges[seat].combos) {
            const Hand hand = hand_of(combo);
            const unsigned suited = hand.count_in(suit) >= suited_needed ? hand.ranks_in(suit) : 0;
            int16_t& number = numbers[combo.rank_pair()][2 * (suited >> rank_of(combo.high) & 1) +
                                                         (suited >> rank_of(combo.low) & 1)];
            if (!number) {
                const auto ranks = static_cast<uint16_t>(1 << rank_of(combo.high) | 1 << rank_of(combo.low));
                kinds.push_back({hand.rank_key(), ranks, suited, flush_by_hole_cards(combo, suited), {}, {}});
                number = static_cast<int16_t>(kinds.size());
            }
            Kind& kind = kinds[number - 1];
            kind.combos[seat][kind.sizes[seat]++] = combo;
        }
    return kinds;
}

void Ladders::split(size_t pattern, std::vector<Runout>& cards, std::vector<Group>& groups) const {
    const Runouts::Pattern ranks = runouts[pattern];
    const uint32_t size = runouts.sizes[pattern], stride = UINT32_MAX / size;
    std::array<uint32_t, 1024> keys;  // the flush suit and its ranks, then the runout's number in ten bits
    const auto runout_at = [&](uint32_t key) { return ranks.at(key % 1024 * stride + stride / 2); };
    int count = 0;
    vectorised([&] {
        for (uint32_t i = 0; i < size; i++) {
            const CardSet runout = runout_at(i);
            if (!stands_for(runout, symmetries)) continue;
            const Hand board = known_board + hand_of(runout);
            const int suit = board.suit_with(3);
            const unsigned suited = suit < 0 ? 0 : board.ranks_in(suit);
            const unsigned flush =
                ranks_matter(suited) ? suited : count_bits(suited);  // 3 or 4 is no set of three
            keys[count++] = (suit < 0 ? 0 : flush * SUITS + suit) * 1024 + i;
        }
    });
    std::sort(keys.begin(), keys.begin() + count);
    cards.clear();
    groups.clear();
    for (int i = 0; i < count; i++) {
        const CardSet runout = runout_at(keys[i]);
        if (i == 0 || keys[i] / 1024 != keys[i - 1] / 1024)
            groups.push_back({known_board + hand_of(runout), i, 0});
        groups.back().count++;
        cards.push_back({runout, static_cast<double>(stands_for(runout, symmetries))});
    }
}

void Ladders::build(Hand board, Ladder& ladder) const {
    vectorised([&] { sort_kinds(board, ladder); });
}

void Ladders::sort_kinds(Hand board, Ladder& ladder) const {
    const int suit = board.suit_with(3);
    const unsigned suited = suit < 0 ? 0 : board.ranks_in(suit);
    const auto& kinds = suit < 0 ? plain : board.count_in(suit) == 3 ? three_suited[suit] : more_suited[suit];
    const int count = static_cast<int>(kinds.size());
    const bool by_ranks = ranks_matter(suited);

    // A bit for each value that occurs sorts them: a kind's step is the number of bits below its own.
    constexpr int WORDS = VALUES / 64 + 1;
    uint64_t present[WORDS] = {};
    Value values[Ladder::MOST_KINDS];
    for (int i = 0; i < count; i++) {
        const Value flush = by_ranks ? flush_value(suited | kinds[i].suited) : kinds[i].flush;
        values[i] = std::max(rank_value(board.rank_key() + kinds[i].rank_key), flush);
        present[values[i] / 64] |= uint64_t{1} << values[i] % 64;
    }
    int steps_below[WORDS], steps = 0;
    for (int word = 0; word < WORDS; word++) steps_below[word] = steps, steps += count_bits(present[word]);

    int16_t step_of[Ladder::MOST_KINDS], places[Ladder::MOST_KINDS + 1], sorted[Ladder::MOST_KINDS];
    std::fill_n(places, steps + 1, int16_t{0});
    for (int i = 0; i < count; i++) {
        const uint64_t lower = present[values[i] / 64] & ((uint64_t{1} << values[i] % 64) - 1);
        step_of[i] = static_cast<int16_t>(steps_below[values[i] / 64] + count_bits(lower));
        places[step_of[i] + 1]++;
    }
    for (int step = 0; step < steps; step++) places[step + 1] += places[step];
    for (int16_t i = 0; i < count; i++) sorted[places[step_of[i]]++] = i;

    ladder.steps = steps;
    std::fill_n(ladder.ranks, steps, uint16_t{0});
    for (int i = 0; i < count; i++) ladder.ranks[step_of[i]] |= kinds[i].ranks;
    ladder.starts[0] = {};
    for (int seat = 0; seat < spot.seats; seat++)
        for (int i = 0, end = 0; i < count; i++) {
            // Copying all 16 places is one move; the next kind overwrites those that are empty.
            const Kind& kind = kinds[sorted[i]];
            std::memcpy(&ladder.combos[seat][end], kind.combos[seat], sizeof kind.combos[seat]);
            ladder.starts[step_of[sorted[i]] + 1][seat] = end += kind.sizes[seat];
        }
}

}  // namespace runout
