// The one way to deal from ranges: picks the dealer that suits how crowded they are.
#pragma once

#include "sample/deal_map.h"

namespace runout {

class FairDealer {
  public:
    // `most_steps` is what a map of the deals may cost.
    FairDealer(const Spot& spot, size_t most_steps) : rejecting(spot) {
        if (legal_share(spot) * spot.all_deals() >= CROWDED * rejecting.tried_weight()) return;
        map = DealMap::draw_up(spot, most_steps);
        if (!map) weighting.emplace(spot);
    }

    // Makes about `wanted` deals, and returns how many it tried. `record(hands, deals, count, weight)` gets
    // runs of at most `together` deals of one weight, each a place in `hands`. The weights, summed and
    // divided by the tries, estimate the total weight of legal deals.
    template <class Record>
    int deal(Random& random, int wanted, int together, const Record& record) const {
        Hands hands[RejectingDealer::BATCH];
        uint8_t legal[RejectingDealer::BATCH] = {};
        if (weighting) {
            for (int i = 0; i < wanted; i++)
                if (const double weight = weighting->deal(random, hands[0]); weight > 0)
                    record(hands, legal, 1, weight);
            return wanted;
        }
        if (map) {
            for (int played = 0; played < wanted; played += together) {
                const int count = std::min(together, wanted - played);
                for (uint8_t i = 0; i < count; i++) map->deal(random, hands[legal[i] = i]);
                record(hands, legal, count, map->total_weight());
            }
            return wanted;
        }
        int tries = 0;
        for (int played = 0; played < wanted && tries < wanted / CROWDED;) {
            const int count = rejecting.deal(random, hands, legal);
            for (int i = 0; i < count; i += together)
                record(hands, legal + i, std::min(together, count - i), rejecting.tried_weight());
            played += count, tries += RejectingDealer::BATCH;
        }
        return tries;
    }

  private:
    static constexpr double CROWDED =
        0.03;  // below this share of legal deals, rejection is the slower dealer

    const RejectingDealer rejecting;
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
