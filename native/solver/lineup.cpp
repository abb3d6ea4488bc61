#include "solver/lineup.h"

#include <algorithm>

#include "core/evaluator.h"

namespace runout::solver {
namespace {

constexpr uint16_t UNREAD = LANES;  // the slot that padding writes to

struct Ranked {
    Value value;
    uint16_t combo;
};

std::vector<Ranked> strongest_first(const std::vector<uint16_t>& combos, CardSet board) {
    const Hand shared = hand_of(board);
    const bool river = count_bits(board) == 5;
    std::vector<uint32_t> keys;
    keys.reserve(combos.size());
    for (uint16_t combo : combos)
        keys.push_back((river ? VALUES - evaluate(shared + hand_of(ALL_COMBOS[combo])) : 0) << 16 | combo);
    std::sort(keys.begin(), keys.end());
    std::vector<Ranked> ranked;
    ranked.reserve(keys.size());
    for (uint32_t key : keys)
        ranked.push_back({static_cast<Value>(VALUES - (key >> 16)), static_cast<uint16_t>(key)});
    return ranked;
}

// Fills in the opponent's additions, and the player's readings of them.
void match(const std::vector<Ranked>& own, const std::vector<Ranked>& other, const Symmetries& symmetries,
           Side& player, Side& opponent) {
    player.readings.assign(padded(own.size()), Reading{});
    opponent.additions.assign(padded(other.size()), {UNREAD, {0, 0}, {UNREAD, UNREAD}});
    std::array<uint16_t, COMBOS> place;
    place.fill(static_cast<uint16_t>(LANES * padded(other.size())));
    for (size_t i = 0; i < other.size(); i++) place[other[i].combo] = static_cast<uint16_t>(LANES * i);
    std::array<int, CARDS> alike;  // interchangeable cards share one sum
    for (int card = 0; card < CARDS; card++) alike[card] = images_of(card, symmetries).lowest;
    const auto cards_of = [&](Ranked hand) {
        return std::array<int, 2>{alike[ALL_COMBOS[hand.combo].high], alike[ALL_COMBOS[hand.combo].low]};
    };

    std::array<uint16_t, CARDS>& sums = opponent.last_slot;
    uint16_t total = 0, last = UNREAD;
    const auto read = [&](size_t i, bool with_ties) {
        Reading& reading = player.readings[i];
        const auto cards = cards_of(own[i]);
        reading.total[with_ties] = total;
        reading.same = place[own[i].combo];
        for (int k = 0; k < 2; k++) {
            reading.card[k][with_ties] = sums[cards[k]];
            reading.cards[k] = static_cast<uint16_t>(LANES * cards[k]);
        }
    };
    size_t added = 0;
    // Adds the opponent's hands that are at least this strong. None of the player's hands reads a sum between
    // them, so each sum moves to a new slot only once.
    const auto add_down_to = [&](int least) {
        const uint16_t old = last;
        for (; added < other.size() && other[added].value >= least; added++) {
            Addition& addition = opponent.additions[added];
            if (total <= old) total = last += LANES;
            addition.total = total;
            const auto cards = cards_of(other[added]);
            for (int k = 0; k < 2; k++) {
                addition.from[k] = sums[cards[k]];
                if (sums[cards[k]] <= old) sums[cards[k]] = last += LANES;
                addition.to[k] = sums[cards[k]];
            }
        }
    };
    for (size_t first = 0, end = 0; first < own.size(); first = end) {
        const Value value = own[first].value;
        add_down_to(value + 1);
        for (; end < own.size() && own[end].value == value; end++) read(end, false);
        add_down_to(value);
        for (size_t i = first; i < end; i++) read(i, true);
    }
    add_down_to(0);
}

}  // namespace

Lineup line_up(const Holdings& holdings, CardSet board, const Symmetries& symmetries) {
    const std::vector<Ranked> ranked[2] = {strongest_first(holdings[0], board),
                                           strongest_first(holdings[1], board)};
    Lineup lineup;
    for (int player = 0; player < 2; player++) {
        Side& side = lineup[player];
        match(ranked[player], ranked[1 - player], symmetries, side, lineup[1 - player]);
        side.combos.reserve(ranked[player].size());
        for (Ranked hand : ranked[player]) side.combos.push_back(hand.combo);
        if (symmetries.size() == 1) continue;
        side.multiples.resize(side.size());
        for (size_t i = 0; i < side.combos.size(); i++) {
            const Combo combo = ALL_COMBOS[side.combos[i]];
            const auto count = [&](auto of) { return static_cast<float>(images_of(of, symmetries).count); };
            const float all = count(combo);
            side.multiples[i] = {all, {all / count(combo.high), all / count(combo.low)}};
        }
    }
    return lineup;
}

}  // namespace runout::solver
