#include "quick/rivers.h"

#include <algorithm>
#include <cmath>

#include "core/evaluator.h"

namespace runout::solver {
namespace {

constexpr size_t AT_ONCE = 64;  // combos compared at once

}  // namespace

Rivers::Rivers(const FlopRanges& ranges, int turn_card) : ranges(ranges) {
    for (int player = 0; player < 2; player++) {
        strides[player] = (ranges.players[player].size() + AT_ONCE - 1) / AT_ONCE * AT_ONCE;
        places[player].assign(RIVERS * strides[player], BLOCKED);
    }
    const CardSet board = ranges.flop | only(turn_card);
    int river = 0;
    for_each_bit(FULL_DECK & ~board, [&](int card) { rank(river++, board | only(card)); });
}

void Rivers::rank(int river, CardSet board) {
    const Hand shared = hand_of(board);
    Value values[2][COMBOS];
    uint64_t seen[VALUES / 64 + 1] = {1};  // 0 stands for a blocked combo
    for (int player = 0; player < 2; player++) {
        const FlopRange& range = ranges.players[player];
        for (int i = 0; i < range.size(); i++) {
            const Combo combo = range.combos[i];
            const Value value = combo.cards() & board ? Value{0} : evaluate(shared + hand_of(combo));
            values[player][i] = value;
            seen[value / 64] |= uint64_t{1} << value % 64;
        }
    }
    uint8_t place[VALUES + 1];
    int count = 0;
    for (int word = 0; word <= VALUES / 64; word++)
        for_each_bit(seen[word], [&](int bit) { place[64 * word + bit] = static_cast<uint8_t>(count++); });
    assert(count < 256);

    // Each range counts for half, however wide it is.
    float mass[256] = {};
    for (int player = 0; player < 2; player++) {
        const FlopRange& range = ranges.players[player];
        int8_t* const row = places[player].data() + river * strides[player];
        float own[256] = {}, total = 0;
        for (int i = 0; i < range.size(); i++) {
            own[place[values[player][i]]] += range.weights[i];
            row[i] = static_cast<int8_t>(place[values[player][i]] + BLOCKED);
        }
        for (int i = 1; i < count; i++) total += own[i];
        for (int i = 1; total && i < count; i++) mass[i] += own[i] / (2 * total);
    }
    hands[river].resize(count);
    float stronger = 0;
    for (int i = count - 1; i > 0; stronger += mass[i--]) {
        const float beaten_by = stronger + mass[i] / 2, weakness = std::sqrt(beaten_by);
        hands[river][i] = {beaten_by, weakness, 1 / (1 + 20 * beaten_by),
                           std::min(static_cast<int>(STRENGTHS * weakness), STRENGTHS - 1)};
    }
}

ByPair<int8_t> Rivers::margins() const {
    const FlopRange &first = ranges.players[0], &second = ranges.players[1];
    // A blocked combo of the second player is below everything in `places` and above everything here, so it
    // neither wins nor loses.
    std::vector<int8_t> raised = places[1];
    std::replace(raised.begin(), raised.end(), BLOCKED, int8_t{INT8_MAX});

    ByPair<int8_t> result(first.size() * stride());
    vectorised([&] {
        for (size_t run = 0; run < stride(); run += AT_ONCE)
            for (int combo = 0; combo < first.size(); combo++) {
                int8_t sums[AT_ONCE] = {};
                for (int river = 0; river < RIVERS; river++) {
                    const int8_t own = places[0][river * strides[0] + combo];
                    if (own == BLOCKED) continue;
                    const int8_t* const high = raised.data() + river * stride() + run;
                    const int8_t* const low = places[1].data() + river * stride() + run;
                    for (size_t i = 0; i < AT_ONCE; i++)
                        sums[i] = static_cast<int8_t>(sums[i] + (own > high[i]) - (own < low[i]));
                }
                std::copy_n(sums, AT_ONCE, result.data() + combo * stride() + run);
            }
    });
    for (int combo = 0; combo < first.size(); combo++)
        for (int card : {first.combos[combo].high, first.combos[combo].low})
            for (int other : second.holding[card]) result[combo * stride() + other] = 0;
    return result;
}

}  // namespace runout::solver
