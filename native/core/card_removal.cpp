#include "core/card_removal.h"

namespace runout {
namespace {

// Visits each of the hero's combos with the total weight of the legal deals that have it.
template <class Visit>
void weigh_combos(const Spot& spot, int hero, Visit visit) {
    const Range &own = spot.ranges[hero], &first = spot.ranges[(hero + 1) % spot.seats];
    if (spot.seats == 2) {
        CardTotals villain{};
        for (Combo combo : first.combos) villain.add(combo, first.weight(combo));
        for (Combo hand : own.combos)
            visit(hand, own.weight(hand) * villain.beside(hand, first.weight(hand)));
        return;
    }
    const Range& second = spot.ranges[(hero + 2) % 3];
    std::vector<ComboSet> sets(2);
    CardTotals identical{}, rest[2];
    for (Combo combo : second.combos) sets[1].add(combo, second.weight(combo));
    for (Combo combo : first.combos) {
        sets[0].add(combo, first.weight(combo));
        identical.add(combo, first.weight(combo) * second.weight(combo));
    }
    for (Combo hand : own.combos) {
        for (int i = 0; i < 2; i++) sets[i].beside(hand, rest[i]);
        const double same = identical.beside(hand, first.weight(hand) * second.weight(hand));
        visit(hand, own.weight(hand) * disjoint_pairs(rest[0], rest[1], same));
    }
}

}  // namespace

double weigh_deals(const Spot& spot) {
    double total = 0;
    weigh_combos(spot, spot.narrowest_first()[0], [&](Combo, double weight) { total += weight; });
    return total;
}

Answer count_deals(const Spot& spot, bool by_combo) {
    assert(spot.seats == 2 || spot.seats == 3);
    Answer answer(by_combo);
    const int hero = by_combo ? 0 : spot.narrowest_first()[0];
    weigh_combos(spot, hero, [&](Combo hand, double weight) {
        answer.deals += weight;
        if (by_combo) answer.combos[hand.index()].showdowns = weight * spot.runouts_per_deal;
    });
    answer.tally.showdowns = answer.deals * spot.runouts_per_deal;
    weigh_combos(spot.unweighted(), hero, [&](Combo hand, double deals) {
        answer.outcomes += deals * spot.runouts_per_deal;
        // Weighted sums can leave a rounding error where there is no deal at all; whole numbers cannot.
        if (by_combo && deals == 0) answer.combos[hand.index()].showdowns = 0;
    });
    return answer;
}

void score_the_rest(Tally& tally, int seat, double splits, double splits_without) {
    Score<double> rest{tally.showdowns - splits, splits - splits_without, POT * tally.showdowns};
    for (const auto& other : tally.players) rest.win -= other.win, rest.share -= other.share;
    tally.players[seat] = rest;
}

}  // namespace runout
