// Deals hands from ranges at random, so that each legal deal counts in proportion to its weight.
#pragma once

#include "card_removal.h"
#include "random.h"

namespace runout {

struct alignas(32) Deal {
    CardSet cards;
    Combo hands[MAX_PLAYERS];
};

// Draws a combo by weight in constant time: Walker's alias method.
class Urn {
  public:
    explicit Urn(const Range& range);

    struct Ticket {
        CardSet cards;
        Combo combo;
    };

    const Ticket& draw(uint64_t bits) const {
        const size_t slot = (bits >> 32) * limits.size() >> 32;
        return tickets[2 * slot + (static_cast<uint32_t>(bits) > limits[slot])];
    }

  private:
    std::vector<uint32_t> limits;
    std::vector<Ticket> tickets;  // each slot's own combo, then its alias
};

// Draws every hand, and throws the whole deal away on a clash. All deals that remain count alike.
class RejectingDealer {
  public:
    static constexpr int BATCH = 256;

    explicit RejectingDealer(const Spot& spot);

    // Tries BATCH deals, and returns how many were legal. Those come first in `deals`.
    int deal(Random& random, Deal* deals) const;

  private:
    std::vector<int> order;
    std::vector<Urn> urns;  // by seat
};

// Deals seat by seat from what is still free, for ranges so crowded that rejection nearly always fails.
// That favours some deals, so each comes with a weight that undoes the favour.
class WeightingDealer {
  public:
    explicit WeightingDealer(const Spot& spot);

    // The weight is 0 at a dead end. Its mean is the total weight of all legal deals.
    double deal(Random& random, Deal& deal) const;

  private:
    struct Seat {
        int seat;
        std::array<double, CARDS> spare;  // below 1 for cards that later seats need
        Range range;                      // each weight times `spare` of both cards
        ComboSet set;
        Urn urn;
    };
    std::vector<Seat> seats;
};

// The total weight of legal deals, roughly, and the same on every run.
double estimate_deals(const Spot& spot);

}  // namespace runout
