#include "ladder.h"

#include <cstring>

#include "cpu.h"

namespace runout {

Ladders::Ladders(const Spot& spot)
    : spot(spot),
      known_board(hand_of(spot.board)),
      runouts(spot.deck, spot.to_come),
      block_count(std::min<size_t>(
          runouts.sizes.size(), 1 + choose(count_bits(spot.deck), spot.to_come) / (spot.board ? 48 : 4096))),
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
                kinds.push_back({hand.rank_key(), suited, {}, {}});
                number = static_cast<int16_t>(kinds.size());
            }
            Kind& kind = kinds[number - 1];
            kind.combos[seat][kind.sizes[seat]++] = combo;
        }
    return kinds;
}

void Ladders::split(size_t pattern, std::vector<CardSet>& cards, std::vector<Group>& groups) const {
    std::vector<std::pair<uint32_t, CardSet>> keyed(runouts.sizes[pattern]);
    const Runouts::Pattern ranks = runouts[pattern];
    const uint32_t stride = UINT32_MAX / runouts.sizes[pattern];
    for (uint32_t i = 0; i < keyed.size(); i++) {
        const CardSet runout = ranks.at(i * stride + stride / 2);
        const Hand board = known_board + hand_of(runout);
        const int suit = board.suit_with(3);
        keyed[i] = {suit < 0 ? 0 : board.ranks_in(suit) * SUITS + suit, runout};
    }
    std::sort(keyed.begin(), keyed.end());
    cards.clear();
    groups.clear();
    for (int i = 0; i < static_cast<int>(keyed.size()); i++) {
        if (i == 0 || keyed[i].first != keyed[i - 1].first)
            groups.push_back({known_board + hand_of(keyed[i].second), i, 0});
        groups.back().count++;
        cards.push_back(keyed[i].second);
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

    // A bit for each value that occurs sorts them: a kind's step is the number of bits below its own.
    constexpr int WORDS = VALUES / 64 + 1;
    uint64_t present[WORDS] = {};
    Value values[Ladder::MOST_KINDS];
    for (int i = 0; i < count; i++) {
        values[i] =
            std::max(rank_value(board.rank_key() + kinds[i].rank_key), flush_value(suited | kinds[i].suited));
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
