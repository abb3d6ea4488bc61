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
        const size_t slot = (bits >> 32) * size >> 32;
        return tickets[2 * slot + (static_cast<uint32_t>(bits) > limits[slot])];
    }

    Ticket draw_clear_of(CardSet taken, Random& random) const {
        for (;;)
            if (const Ticket ticket = draw(random.bits()); !(ticket & taken)) return ticket;
    }

  private:
    uint32_t size;
    std::vector<uint32_t> limits;
    std::vector<Ticket> tickets;  // for each slot, its own and its alias
};

// What a run of deals is drawn with.
//
// If `evenly`, each seat steps round its range from a random start, by an irrational part of the way. Any one
// try is as random as before, but over many, every hand comes almost exactly as often as it should.
struct Luck {
    Luck(uint64_t seed, uint64_t stream, bool evenly) : random(seed, stream), evenly(evenly) {
        for (uint64_t& place : places) place = random.bits();
    }

    Random random;
    const bool evenly;
    uint64_t places[MAX_PLAYERS];
};

// Draws every hand, and throws the whole deal away on a clash. All deals that remain count alike.
// A seat with any two cards just draws again: every deal leaves it as many, so that favours none.
//
// Drawing costs far more than looking for a clash. So each seat draws a ring of hands, and the rings are
// turned against each other at random for try after try.
class RejectingDealer {
  public:
    static constexpr int RING = 256;

    explicit RejectingDealer(const Spot& spot);

    // Draws the rings, tries them in `turns` positions, and passes each legal deal to `record`.
    template <class Record>
    void deal(Luck& luck, int turns, Record record) const {
        Ring rings[MAX_PLAYERS];
        const size_t count = ringed.size();
        for (size_t i = 0; i < count; i++) draw_ring(i, luck, rings[i]);
        for (int turn = 0; turn < turns; turn++) {
            const Urn::Ticket* tickets[MAX_PLAYERS];
            for (size_t i = 0; i < count; i++) tickets[i] = rings[i] + (turn ? luck.random.bits() % RING : 0);
            uint8_t legal[RING];
            for (int found = find_legal(tickets, legal), at = 0; at < found; at++) {
                Hands hands;
                CardSet taken = 0;
                const auto give = [&](int seat, Urn::Ticket ticket) {
                    hands[seat] = static_cast<uint16_t>(ticket >> CARDS), taken |= ticket & FULL_DECK;
                };
                for (size_t i = 0; i < count; i++) give(ringed[i].seat, tickets[i][legal[at]]);
                for (const Seat& seat : any_two) give(seat.seat, seat.urn.draw_clear_of(taken, luck.random));
                record(hands);
            }
        }
    }

    // The total weight of the deals that it can try, legal or not.
    double tried_weight() const { return weight; }

  private:
    using Ring = Urn::Ticket[2 * RING];  // twice round, so that it can start anywhere
    struct Seat {
        int seat;
        Urn urn;
    };

    void draw_ring(size_t index, Luck& luck, Ring& ring) const;
    // Lists the places at which no two seats' tickets share a card, and returns how many there are.
    int find_legal(const Urn::Ticket* const tickets[], uint8_t* legal) const;

    std::vector<Seat> ringed, any_two;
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
