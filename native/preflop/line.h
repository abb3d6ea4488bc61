// What the actions so far say about everyone's cards, as one seat, the hero, sees it.
#pragma once

#include "preflop/tree.h"

namespace runout::preflop {

struct Seat {
    ByClass reach;     // how often each class plays this way
    ByClass likelier;  // how many times likelier that makes each class in another seat

    // Each class's equity against `reach`. Many endings ask for it, and the first works it out.
    mutable ByClass equity_against{};
    mutable bool has_equity = false;
};

struct Line {
    int hero;       // or NOBODY, for an onlooker
    double chance;  // of the other seats' actions
    std::array<const Seat*, MOST_SEATS> seats;
    const ByClass* likelier;  // the product over all but the hero

    // The weight of each class in a seat, given how much `others` make it likelier. The hero's two cards are
    // out of the deck too, so the others were dealt from 48 cards and not 50, and say about 1/24 more.
    ByClass holds(int seat, const ByClass& others) const {
        const ByClass& reach = seats[seat]->reach;
        const float more = hero == NOBODY ? 0 : 1.f / 24;
        return each_class([&](int hand) {
            return SIZES[hand] * reach[hand] * others[hand] * (1 + more * (others[hand] - 1));
        });
    }

    // Takes a seat's part out of a product such as `likelier`.
    ByClass without(int seat, const ByClass& product) const {
        if (seat == hero) return product;
        const ByClass& own = seats[seat]->likelier;
        return each_class([&](int hand) { return product[hand] / own[hand]; });
    }
};

// The weight of a range that is left beside a hand of each class, scaled so that any two cards keep theirs.
// It is `push_fold::unblocked` by whole vectors: each row of the grid is two, which overlap.
inline ByClass left_beside(const ByClass& range, float total) {
    using push_fold::Eight;
    static constexpr ByClass EACH_COMBO = [] {
        ByClass shares{};
        for (int hand = 0; hand < CLASSES; hand++) shares[hand] = 1 / SIZES[hand];
        return shares;
    }();
    constexpr float SCALE = float{COMBOS} / choose(CARDS - 2, 2), QUARTER = 1.f / SUITS;
    constexpr int SECOND = RANKS - 8;
    constexpr float NOT_IN_FIRST[8] = {0, 0, 0, 1, 1, 1, 1, 1};

    Eight low{}, high{};
    float rows[RANKS];
    for (int row = 0; row < RANKS; row++) {
        const Eight first = Eight::at_unaligned(&range[RANKS * row]),
                    second = Eight::at_unaligned(&range[RANKS * row + SECOND]);
        low = low + first, high = high + second;
        rows[row] = push_fold::sum_of(first + second * Eight::at_unaligned(NOT_IN_FIRST));
    }
    float held[RANKS];
    for (int rank = 0; rank < RANKS; rank++)
        held[rank] = (rows[rank] + (rank < 8 ? low.lane[rank] : high.lane[rank - SECOND])) * QUARTER;

    ByClass left;
    std::fill(left.begin() + CLASSES, left.end(), total);
    low = Eight::at_unaligned(held), high = Eight::at_unaligned(held + SECOND);
    for (int row = 0; row < RANKS; row++) {
        const Eight rest = Eight::all(total - held[row]), first = rest - low, second = rest - high;
        std::memcpy(&left[RANKS * row], &first, sizeof first);
        std::memcpy(&left[RANKS * row + SECOND], &second, sizeof second);
    }
    return each_class([&](int hand) { return (left[hand] + range[hand] * EACH_COMBO[hand]) * SCALE; });
}

}  // namespace runout::preflop
