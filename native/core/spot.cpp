#include "core/spot.h"

#include <numeric>

namespace runout {
namespace {

// Ten such weights still multiply without underflow. Python refuses a spot in which they could matter.
constexpr double LIGHTEST = 1e-30;

Range free_part(const double* weights, CardSet blocked) {
    Range range;
    range.combos.reserve(COMBOS);
    for (int i = 0; i < COMBOS; i++) {
        if (!(weights[i] > 0) || ALL_COMBOS[i].cards() & blocked) continue;
        range.combos.push_back(ALL_COMBOS[i]);
        range.scale = std::max(range.scale, weights[i]);
    }
    for (Combo combo : range.combos)
        range.total += range.weights[combo.index()] =
            std::max(weights[combo.index()] / range.scale, LIGHTEST);
    return range;
}

}  // namespace

Spot::Spot(const double* weights, int seats, int contenders, CardSet board, CardSet dead, int to_come)
    : seats(seats),
      contenders(contenders),
      to_come(to_come),
      board(board),
      dead(dead),
      deck(FULL_DECK & ~board & ~dead) {
    runouts_per_deal = choose(count_bits(deck) - 2 * seats, to_come);
    ranges.reserve(seats);
    for (int seat = 0; seat < seats; seat++) ranges.push_back(free_part(weights + seat * COMBOS, ~deck));

    // A range of one combo is a known hand. Taking its cards from the others can leave another such range.
    for (int seat = 0; seat < seats; seat++) {
        if (ranges[seat].combos.size() != 1 || !(ranges[seat].combos[0].cards() & deck)) continue;
        deck &= ~ranges[seat].combos[0].cards();
        for (int other = 0; other < seats; other++) {
            const auto& combos = ranges[other].combos;
            const bool known = combos.size() == 1 && !(combos[0].cards() & deck);
            const bool clashes = known && combos[0].cards() & ranges[seat].combos[0].cards();
            if (other != seat && (!known || clashes))
                ranges[other] = free_part(weights + other * COMBOS, ~deck);
        }
        seat = -1;  // so look at every seat again
    }

    // Ranges that need every one of their cards leave none of those for the board.
    CardSet held = 0;
    for (const Range& range : ranges)
        for (Combo combo : range.combos) held |= combo.cards();
    if (count_bits(held) == 2 * seats) deck &= ~held;
}

std::vector<int> Spot::narrowest_first() const {
    std::vector<int> order(seats);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](int a, int b) { return ranges[a].combos.size() < ranges[b].combos.size(); });
    return order;
}

double Spot::all_deals() const {
    double weight = 1;
    for (const Range& range : ranges) weight *= range.total;
    return weight;
}

Spot Spot::unweighted() const {
    Spot plain = *this;
    for (Range& range : plain.ranges) {
        for (Combo combo : range.combos) range.weights[combo.index()] = 1;
        range.total = static_cast<double>(range.combos.size());
    }
    return plain;
}

void Answer::add(const Answer& other) {
    tally.add(other.tally, MAX_PLAYERS);
    outcomes += other.outcomes;
    deals += other.deals;
    for (size_t i = 0; i < other.combos.size(); i++) {
        combos[i].showdowns += other.combos[i].showdowns;
        combos[i].score.add(other.combos[i].score);
    }
}

void Answer::add(const Counts& counts, int contenders, Combo first_hand, double deal_weight) {
    tally.add(counts, contenders, deal_weight);
    outcomes += static_cast<double>(counts.showdowns);
    if (combos.empty()) return;
    combos[first_hand.index()].showdowns += deal_weight * static_cast<double>(counts.showdowns);
    combos[first_hand.index()].score.add(counts.players[0], deal_weight);
}

}  // namespace runout
