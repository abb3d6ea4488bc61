// The one way to deal from ranges: picks the dealer that suits how crowded they are.
#pragma once

#include "sample/deal_map.h"

namespace runout {

class FairDealer {
  public:
    // `most_steps` is what a map of the deals may cost.
    FairDealer(const Spot& spot, size_t most_steps) : rejecting(spot) {
        const double share = legal_share(spot) * spot.all_deals() / rejecting.tried_weight();
        turns = static_cast<int>(std::max(0.7 / std::max(share, CROWDED), 1.0));
        if (share >= CROWDED) return;
        map = DealMap::draw_up(spot, most_steps);
        if (!map) weighting.emplace(spot);
    }

    // Makes about `wanted` deals, and returns how many it tried. `record(hands, weight)` gets each. The
    // weights, summed and divided by the tries, estimate the total weight of legal deals.
    template <class Record>
    int deal(Luck& luck, int wanted, const Record& record) const {
        if (map || weighting) {
            Hands hands;
            for (int i = 0; i < wanted; i++) {
                if (map) map->deal(luck.random, hands);
                const double weight = map ? map->total_weight() : weighting->deal(luck.random, hands);
                if (weight > 0) record(hands, weight);
            }
            return wanted;
        }
        const int turns_now = luck.evenly ? turns : 1;  // more would use a hand in several deals
        int tries = 0;
        for (int played = 0; played < wanted && tries < 2 * wanted / CROWDED;
             tries += turns_now * RejectingDealer::RING)
            rejecting.deal(luck, turns_now,
                           [&](const Hands& hands) { record(hands, rejecting.tried_weight()), played++; });
        return tries;
    }

  private:
    // Below this share of legal deals, rejection is the slower dealer.
    static constexpr double CROWDED = 0.003;

    const RejectingDealer rejecting;
    int turns;  // so that a hand in a ring is in about one legal deal
    // If the ranges are crowded, one of these deals in its place.
    std::optional<DealMap> map;
    std::optional<WeightingDealer> weighting;
};

// Visits the cards that finish the board, drawn from those that the hands leave.
template <class Visit>
void draw_runout(const Spot& spot, const Hands& hands, Random& random, Visit visit) {
    CardSet deck = spot.deck;
    for (int seat = 0; seat < spot.seats; seat++) deck &= ~ALL_COMBOS[hands[seat]].cards();
    int cards[CARDS], left = 0;
    for_each_bit(deck, [&](int card) { cards[left++] = card; });
    for (int i = 0; i < spot.to_come; i++) {
        int& drawn = cards[(random.bits() >> 32) * left >> 32];
        visit(drawn);
        drawn = cards[--left];
    }
}

// Writes up to `wanted` whole deals, each every seat's two cards and then the runout, with their weights.
// Returns how many: fewer only if the ranges nearly always lead the dealer to a dead end.
size_t list_deals(const Spot& spot, uint64_t seed, size_t wanted, uint8_t* cards, double* weights);

}  // namespace runout
