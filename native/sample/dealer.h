// Deals hands from ranges at random, so that each legal deal counts in proportion to its weight.
#pragma once

#include "core/card_removal.h"
#include "core/random.h"

namespace runout {

using Hands = std::array<uint16_t, MAX_PLAYERS>;  // each seat's combo, by number

// Draws combos by weight in constant time: Walker's alias method.
class Urn {
  public:
    using Ticket = uint64_t;  // a combo's cards, and above them its number

    explicit Urn(const Range& range);

    Ticket draw(uint64_t bits) const {
        const size_t slot = slot_for(bits >> 32);
        return tickets[static_cast<uint32_t>(bits) > limits[slot] ? size + slot : slot];
    }

    // Draws in pairs if it can, so `drawn` must have room for an even number.
    void draw(Random& random, Ticket* drawn, int count) const {
        for (int i = 0; weighted && i < count; i++) drawn[i] = draw(random.bits());
        for (int i = 0; !weighted && i < count; i += 2) {
            const uint64_t bits = random.bits();
            drawn[i] = tickets[slot_for(bits >> 32)], drawn[i + 1] = tickets[slot_for(bits & UINT32_MAX)];
        }
    }

  private:
    size_t slot_for(uint64_t fraction) const { return fraction * size >> 32; }

    uint32_t size;
    bool weighted = false;
    std::vector<uint32_t> limits;
    std::vector<Ticket> tickets;  // each slot's own, then each slot's alias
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
