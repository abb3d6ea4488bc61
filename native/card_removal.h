// The weight of opponents' hands that fit beside a combo, without a loop over those hands.
#pragma once

#include "cpu.h"
#include "spot.h"

namespace runout {

// Weighted combos, summed in all and by card.
struct CardTotals {
    double total = 0;
    Four by_card[CARDS / 4] = {};

    double& operator[](int card) { return by_card[card / 4].lane[card % 4]; }
    double operator[](int card) const { return by_card[card / 4].lane[card % 4]; }

    void add(Combo combo, double weight) {
        total += weight, (*this)[combo.high] += weight, (*this)[combo.low] += weight;
    }

    // The combo itself, if it is in the set with weight `own`, is taken away twice.
    double beside(Combo combo, double own) const {
        return total - (*this)[combo.high] - (*this)[combo.low] + own;
    }
};

// Weighted combos, also kept one by one.
struct ComboSet {
    CardTotals totals;
    CardTotals with_card[CARDS];  // only `by_card` is used: the weight of each pair of cards

    void add(Combo combo, double weight) {
        totals.add(combo, weight);
        with_card[combo.high][combo.low] = with_card[combo.low][combo.high] = weight;
    }

    // The totals of the combos that share no card with `hand`.
    void beside(Combo hand, CardTotals& __restrict rest) const {
        const CardTotals &high = with_card[hand.high], &low = with_card[hand.low];
        rest.total = totals.beside(hand, high[hand.low]);
        for (int i = 0; i < CARDS / 4; i++)
            rest.by_card[i] = totals.by_card[i] - high.by_card[i] - low.by_card[i];
        rest[hand.high] = rest[hand.low] = 0;
    }
};

// The weight of pairs of combos, one from each set, that share no card. The dot product takes away pairs that
// share one; it counts two identical combos twice, so their weight, `identical`, comes back once.
inline double disjoint_pairs(const CardTotals& a, const CardTotals& b, double identical) {
    Four even = a.by_card[0] * b.by_card[0], odd{};
    for (int i = 1; i < CARDS / 4; i += 2) {
        odd += a.by_card[i] * b.by_card[i];
        even += a.by_card[i + 1] * b.by_card[i + 1];
    }
    return a.total * b.total - (even + odd).sum() + identical;
}

// For two or three seats: the total weight of legal deals.
double weigh_deals(const Spot& spot);

// For two or three seats: an answer with its totals filled in and nobody's score yet.
Answer count_deals(const Spot& spot, bool by_combo);

// Records the villain's weight that one of the hero's combos beats and ties, summed over runouts.
inline void score_heads_up(Answer& answer, int hero, Combo hand, double weight, double win, double tie) {
    const Score<double> score{win, tie, POT * win + POT / 2 * tie};
    answer.tally.players[hero].add(score, weight);
    if (!answer.combos.empty()) answer.combos[hand.index()].score.add(score, weight);
}

// Gives the last seat whatever the others, who are all scored, leave. `splits` is the weight of split pots,
// and `splits_without` of those that the seat has no part in.
void score_the_rest(Tally& tally, int seat, double splits, double splits_without);

}  // namespace runout
