// The values where a street ends, for eight or sixteen betting lines at once: they share a board, and so the
// order of hands. Rows hold a line's numbers hand by hand. Here they are transposed, so that a vector holds
// one hand's lines.
#pragma once

#include "core/avx512.h"
#include "solver/lineup.h"
#include "solver/plan.h"

namespace runout::solver {

struct Rows {
    float* start;
    size_t stride;

    float* operator[](int row) const { return start + row * stride; }
};

// As many rows as a vector has lanes. Each call reads or writes that many hands of every row.
template <class V>
struct Transposed {
    float* rows[V::WIDTH];

    RUNOUT_INLINE Transposed(Rows all, const int* which) {
        RUNOUT_UNROLL
        for (int i = 0; i < V::WIDTH; i++) rows[i] = all[which[i]];
    }

    RUNOUT_INLINE void read(V (&x)[V::WIDTH], size_t hand) const {
        RUNOUT_UNROLL
        for (int i = 0; i < V::WIDTH; i++) x[i] = V::at(rows[i] + hand);
        transpose(x);
    }

    RUNOUT_INLINE void write(V (&x)[V::WIDTH], size_t hand) const {
        transpose(x);
        RUNOUT_UNROLL
        for (int i = 0; i < V::WIDTH; i++) x[i].put(rows[i] + hand);
    }
};

// Numbers that the next nodes need. The loops here use little memory, so they fetch those meanwhile.
class Prefetch {
  public:
    Prefetch() = default;
    // Spreads `count` floats over `turns` calls of `fetch`.
    Prefetch(const float* start, int count, int turns) : next(start), pairs(count / turns / PAIR) {}

    RUNOUT_INLINE void fetch() {
        for (int i = 0; i < pairs; i++, next += PAIR) {
            RUNOUT_PREFETCH(next);
            RUNOUT_PREFETCH(next + PAIR / 2);
        }
    }

  private:
    static constexpr int PAIR = 32;  // floats in two cache lines

    const float* next = nullptr;
    int pairs = 0;
};

// Where a lane's numbers are, in a table that has an entry for each hand, card or slot. A lineup gives an
// entry's place as if every entry had `LANES` floats.
template <class V>
struct Column {
    float* start;

    RUNOUT_INLINE V operator[](size_t place) const { return V::at(start + place * (LANES_OF<V> / LANES)); }
    RUNOUT_INLINE void set(size_t place, const V& x) const { x.put(start + place * (LANES_OF<V> / LANES)); }
};

// The sums that `lineup.h` describes.
struct Sums {
    float* reach;  // of each of the opponent's hands, then a 0
    float* slots;  // the running sums
    // For each card, half of all the reach, less the reach that holds the card. Adding the entries of a
    // hand's two cards then gives all the reach, less what those cards block.
    float* by_card;
};

// Fills in the sums from the opponent's reach. With `Multiplied`, some suits are alike, so a hand counts once
// for each combo that it represents.
template <class V, bool Multiplied>
void sum_reach(const Step& step, Rows rows, const Side& opponent, Sums sums, Prefetch ahead) {
    const Addition* const additions = opponent.additions.data();
    const Multiples* const multiples = opponent.multiples.data();
    const int hands = opponent.size();
    for (int lane = 0; lane < step.count; lane += V::WIDTH) {
        const Column<V> slots{sums.slots + lane}, reach{sums.reach + lane}, by_card{sums.by_card + lane};
        const Transposed<V> lines(rows, &step.in[lane]);
        V total{};
        for (int hand = 0; hand < hands; hand += V::WIDTH) {
            V x[V::WIDTH];
            ahead.fetch();
            lines.read(x, hand);
            RUNOUT_UNROLL
            for (int i = 0; i < V::WIDTH; i++) {
                const Addition& addition = additions[hand + i];
                reach.set(LANES * (hand + i), x[i]);
                total = total + (Multiplied ? x[i] * V::all(multiples[hand + i].total) : x[i]);
                slots.set(addition.total, total);
                RUNOUT_UNROLL
                for (int k = 0; k < 2; k++) {
                    const V more = Multiplied ? x[i] * V::all(multiples[hand + i].card[k]) : x[i];
                    slots.set(addition.to[k], slots[addition.from[k]] + more);
                }
            }
        }
        reach.set(LANES * hands, V{});
        const V half = total * V::all(0.5f);
        for (int card = 0; card < CARDS; card++)
            by_card.set(LANES * card, half - slots[opponent.last_slot[card]]);
    }
}

// Writes the player's values and unblocked reach, from the sums. On the river, a hand's sums of stronger
// hands and of hands at least as strong are added, so a loss counts twice and a tie once. Before the river,
// `later` holds each hand's values from the next street. Taking away the sums of both its cards takes the
// opponent's identical hand away twice, so that is added back.
template <class V, bool River>
void value_endings(const Step& step, Rows rows, const Side& player, Sums sums, const float* later,
                   Prefetch numbers = {}, Prefetch averages = {}) {
    const Reading* const readings = player.readings.data();
    const int hands = player.size();
    for (int lane = 0; lane < step.count; lane += V::WIDTH) {
        const Column<V> slots{sums.slots + lane}, reach{sums.reach + lane}, by_card{sums.by_card + lane};
        const Transposed<V> to_values(rows, &step.out[lane]), to_unblocked(rows, &step.out_unblocked[lane]);
        const V per_unblocked = V::at(step.unblocked.lane + lane),
                per_beaten = V::at(step.beaten.lane + lane);
        const auto stronger_and_tied = [&](const uint16_t* slot) { return slots[slot[0]] + slots[slot[1]]; };
        for (int hand = 0; hand < hands; hand += V::WIDTH) {
            numbers.fetch();
            averages.fetch();
            V values[V::WIDTH], unblocked[V::WIDTH];
            RUNOUT_UNROLL
            for (int i = 0; i < V::WIDTH; i++) {
                const Reading& reading = readings[hand + i];
                const V same = reach[reading.same];
                unblocked[i] = by_card[reading.cards[0]] + by_card[reading.cards[1]] + same;
                const V outcome =
                    River ? per_beaten *
                                ((stronger_and_tied(reading.total) + same) -
                                 (stronger_and_tied(reading.card[0]) + stronger_and_tied(reading.card[1])))
                          : V::at(later + lane + LANES_OF<V> * (hand + i));
                values[i] = per_unblocked * unblocked[i] + outcome;
            }
            to_values.write(values, hand);
            to_unblocked.write(unblocked, hand);
        }
    }
}

// Fetches reach from the board before, where hand `i` of this one is at `earlier[i]`.
template <class V>
void take_reach(const Step& step, Rows rows, const std::vector<uint16_t>& earlier, float* reach) {
    const uint16_t* const places = earlier.data();
    const int hands = static_cast<int>(earlier.size());
    for (int lane = 0; lane < step.count; lane += V::WIDTH) {
        const Transposed<V> lines(rows, &step.out[lane]);
        for (int hand = 0; hand < hands; hand += V::WIDTH) {
            V x[V::WIDTH];
            RUNOUT_UNROLL
            for (int i = 0; i < V::WIDTH; i++) x[i] = Column<V>{reach + lane}[places[hand + i]];
            lines.write(x, hand);
        }
    }
}

// Adds each hand's values, times its weight, to its values on the board before.
template <class V>
void give_values(const Step& step, Rows rows, const std::vector<uint16_t>& earlier, const float* weights,
                 float* values) {
    const uint16_t* const places = earlier.data();
    const int hands = static_cast<int>(earlier.size());
    for (int lane = 0; lane < step.count; lane += V::WIDTH) {
        const Transposed<V> lines(rows, &step.in[lane]);
        const Column<V> sums{values + lane};
        for (int hand = 0; hand < hands; hand += V::WIDTH) {
            V x[V::WIDTH];
            lines.read(x, hand);
            RUNOUT_UNROLL
            for (int i = 0; i < V::WIDTH; i++) {
                const size_t place = places[hand + i];
                sums.set(place, sums[place] + x[i] * V::all(weights[hand + i]));
            }
        }
    }
}

}  // namespace runout::solver
