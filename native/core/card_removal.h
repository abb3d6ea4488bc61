// The weight of opponents' hands that fit beside a combo, without a loop over those hands.
#pragma once

#include "core/spot.h"
#include "core/vectors.h"

namespace runout {

struct alignas(32) ByCard {
    double weights[CARDS];

    double& operator[](int card) { return weights[card]; }
    double operator[](int card) const { return weights[card]; }
    RUNOUT_INLINE Four of_rank(int rank) const { return load(weights + SUITS * rank); }
};

// Weighted combos, summed in all and by card.
struct CardTotals {
    ByCard by_card;
    double total;

    void add(Combo combo, double weight) {
        total += weight, by_card[combo.high] += weight, by_card[combo.low] += weight;
    }

    // The combo itself, if it is in the set with weight `own`, is taken away twice.
    double beside(Combo combo, double own) const {
        return total - by_card[combo.high] - by_card[combo.low] + own;
    }
};

// Weighted combos, also kept one by one.
struct ComboSet {
    CardTotals totals{};
    ByCard with_card[CARDS] = {};  // the weight of each pair of cards

    void add(Combo combo, double weight) {
        totals.add(combo, weight);
        with_card[combo.high][combo.low] = with_card[combo.low][combo.high] = weight;
    }

    // Quicker than wiping all 22 KB, given every combo that may be in the set.
    void clear(const std::vector<Combo>& combos) {
        totals = {};
        for (Combo combo : combos) with_card[combo.high][combo.low] = with_card[combo.low][combo.high] = 0;
    }

    // The weight of the combos that share no card with `hand`.
    double total_beside(Combo hand) const { return totals.beside(hand, with_card[hand.high][hand.low]); }

    // The same by card, for one rank. The figures for the hand's own cards mean nothing.
    RUNOUT_INLINE Four rank_beside(Combo hand, int rank) const {
        return totals.by_card.of_rank(rank) - with_card[hand.high].of_rank(rank) -
               with_card[hand.low].of_rank(rank);
    }

    void beside(Combo hand, CardTotals& rest) const {
        for (int rank = 0; rank < RANKS; rank++) store(&rest.by_card[SUITS * rank], rank_beside(hand, rank));
        rest.by_card[hand.high] = rest.by_card[hand.low] = 0;
        rest.total = total_beside(hand);
    }
};

// The weight of pairs of combos, one from each set, that share no card. The dot product takes away pairs that
// share one; it counts two identical combos twice, so their weight, `identical`, comes back once.
inline double disjoint_pairs(const CardTotals& a, const CardTotals& b, double identical) {
    Four even = a.by_card.of_rank(0) * b.by_card.of_rank(0), odd = four(0);
    for (int rank = 1; rank < RANKS; rank += 2) {
        odd += a.by_card.of_rank(rank) * b.by_card.of_rank(rank);
        even += a.by_card.of_rank(rank + 1) * b.by_card.of_rank(rank + 1);
    }
    return a.total * b.total - sum(even + odd) + identical;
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
