// Deals hands from ranges at random, so that each legal deal counts in proportion to its weight.
#pragma once

#include "card_removal.h"
#include "random.h"

namespace runout {

using Hands = std::array<Combo, MAX_PLAYERS>;

// Draws a combo by weight in constant time: Walker's alias method.
class Urn {
  public:
    explicit Urn(const Range& range);

    Combo draw(uint64_t bits) const {
        const Slot& slot = slots[(bits >> 32) * slots.size() >> 32];
        return slot.combos[static_cast<uint32_t>(bits) > slot.limit];
    }

  private:
    struct Slot {
        uint32_t limit;
        Combo combos[2];  // its own, then its alias
    };
    std::vector<Slot> slots;
};

// Draws every hand, and throws the whole deal away on a clash. All deals that remain count alike.
// A seat with any two cards just draws again: every deal leaves it as many, so that favours none.
class RejectingDealer {
  public:
    static constexpr int BATCH = 256;

    explicit RejectingDealer(const Spot& spot);

    // Tries BATCH deals in `hands`, and returns how many were legal. `legal` says which.
    int deal(Random& random, Hands* hands, uint8_t* legal) const;

    // The total weight of the deals that it can try, legal or not.
    double tried_weight() const { return weight; }

  private:
    struct Seat {
        int seat;
        bool draws_again;
        Urn urn;
    };
    std::vector<Seat> seats;
    double weight = 1;
};

// Deals seat by seat from what is still free, for ranges so crowded that rejection nearly always fails.
// That favours some deals, so each comes with a weight that undoes the favour.
class WeightingDealer {
  public:
    explicit WeightingDealer(const Spot& spot);

    // The weight is 0 at a dead end. Its mean is the total weight of all legal deals.
    double deal(Random& random, Hands& hands) const;

  private:
    struct Seat {
        int seat;
        const Range* true_range;
        Range range;  // what is drawn from
        ComboSet set;
        Urn urn;
    };
    std::vector<Seat> seats;
};

// The total weight of legal deals, roughly, and the same on every run.
double estimate_deals(const Spot& spot);

// The share of all deals, by weight, that are legal. Rough unless there are two or three seats.
double legal_share(const Spot& spot);

}  // namespace runout
