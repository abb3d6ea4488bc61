// Makes one showdown count for every way that its hands could have been seated.
//
// Where ranges overlap, the same hands could as well have come to other seats, and the showdown would have
// gone the same way. Giving each seat the mean over all those seatings leaves its expected result as it was,
// and takes out most of the luck of who was dealt what.
//
// Line the seats up, narrowest first, and cut each range into layers. Layer t is the weight that seat t
// shares with all later seats, less the layers before it; what is left of a range is the seat's own. Seat t
// can hold any hand of layers 0 to t, and all such seatings are equally likely. So hands join a pool at their
// layer, and each seat in turn takes the pool's mean.
#pragma once

#include <utility>

#include "core/vectors.h"
#include "sample/dealer.h"

namespace runout {

class Layers {
  public:
    // A seat's own part counts as layer OWN + turn.
    static constexpr int OWN = MAX_PLAYERS;

    // For the first `contenders` seats. Unless `swap`, every hand is its seat's own.
    Layers(const Spot& spot, int contenders, bool swap);

    int turn_of(int seat) const { return turns[seat]; }

    // If a hand's weight spans layers, one is drawn in proportion.
    int layer_of(int turn, int combo, Random& random) const {
        if (cuts.empty()) return lowest[turn][combo];
        const Cuts& tops = cuts[kinds[turn][combo]];
        const auto height = static_cast<uint32_t>(random.bits());
        int layer = 0;
        for (int below = 0; below <= turn; below++) layer += height >= tops[below];
        return layer + (layer > turn) * (OWN - 1);
    }

  private:
    // Where each layer ends, as a fraction of 2³² of a combo's weight.
    using Cuts = std::array<uint32_t, MAX_PLAYERS>;

    int turns[MAX_PLAYERS];
    uint8_t lowest[MAX_PLAYERS][COMBOS];
    std::vector<Cuts> cuts;  // the distinct ones, which fit in the cache; none if no weight spans layers
    uint16_t kinds[MAX_PLAYERS][COMBOS];
};

// Adds up each seat's wins, ties and shares, the first three lanes of a `Four`.
class SeatSwaps {
  public:
    SeatSwaps(const Layers& layers, int contenders) : layers(layers), contenders(contenders) {}

    void add(int seat, int combo, const Four& score, Random& random) {
        const int turn = layers.turn_of(seat), layer = layers.layer_of(turn, combo, random);
        scores[layer] += score;
        hands[layer]++;
    }

    // Call once every contender's hand is added.
    void share_out() {
        static constexpr double ONE_OF[] = {0,      1,      1. / 2, 1. / 3, 1. / 4, 1. / 5,
                                            1. / 6, 1. / 7, 1. / 8, 1. / 9, 1. / 10};
        Four pool = four(0);
        int pooled = 0;
        for (int turn = 0; turn < contenders; turn++) {
            pool += scores[turn];
            pooled += std::exchange(hands[turn], 0);
            scores[turn] = four(0);
            const int takes = 1 - std::exchange(hands[Layers::OWN + turn], 0);
            const Four mean = pool * four(ONE_OF[takes * pooled]);
            scores[Layers::OWN + turn] += mean;
            pool = pool - mean;
            pooled -= takes;
        }
    }

    Score<double> total(int seat) const {
        const Four& score = scores[Layers::OWN + layers.turn_of(seat)];
        return {score.lane[0], score.lane[1], score.lane[2]};
    }

  private:
    const Layers& layers;
    const int contenders;
    Four scores[2 * MAX_PLAYERS] = {};  // by layer for this deal, then each seat's total
    int hands[2 * MAX_PLAYERS] = {};
};

}  // namespace runout
