// Three ranges, exactly. The climb is that of two ranges, but a hero's combo now counts pairs of opponents'
// combos: each opponent is either below it, or up to its level. Those four counts tell wins from each kind of
// tie. Two seats are scored as heroes, and the widest range gets what they leave.
#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/ladder.h"

namespace runout {
namespace {

// The weight of pairs of opponents' combos, in four lanes: both below, the other hero up to the level and
// the third seat below, the other way round, and both up to the level.
struct Pairs {
    Four weights = four(0);

    double win() const { return weights.lane[0]; }
    double with_other() const { return weights.lane[1] - win(); }
    double with_third() const { return weights.lane[2] - win(); }
    double tie() const { return weights.lane[3] - win(); }

    Score<double> score() const {
        const double halves = with_other() + with_third();
        return {win(), tie(), POT * win() + POT / 2 * halves + POT / 3 * (tie() - halves)};
    }
};

struct Part {
    Pairs heroes[2];
    std::vector<Pairs> combos;  // of the first seat, if asked for
};

// Runouts that take the same cards from the heroes. They differ only in the third seat's weights, in which
// every count is linear, so they share one climb.
struct AlikeRunouts {
    const Runout* runouts;
    int count;
    CardSet taken, others;  // the heroes' cards that they all have, and other cards that some have
    double times;

    double times_beside(CardSet cards) const {
        if (!(cards & others)) return times;
        double open = 0;
        for (int i = 0; i < count; i++) open += runouts[i].cards & cards ? 0 : runouts[i].times;
        return open;
    }
};

// For each set of one rank's cards: 0 for a card in the set, and 1 for the others.
alignas(32) constexpr auto ALL_BUT = [] {
    std::array<std::array<double, SUITS>, 1 << SUITS> kept{};
    for (int set = 0; set < 1 << SUITS; set++)
        for (int suit = 0; suit < SUITS; suit++) kept[set][suit] = !(set >> suit & 1);
    return kept;
}();

class Sweep {
  public:
    Sweep(const Spot& spot, const std::array<int, 2>& heroes, bool by_combo)
        : spot(spot), seats{heroes[0], heroes[1], 3 - heroes[0] - heroes[1]} {
        part.combos.resize(by_combo ? COMBOS : 0);
        for (int role = 0; role < 3; role++)
            for (Combo combo : range(role).combos) {
                ranks_held[role] |= 1u << rank_of(combo.high) | 1u << rank_of(combo.low);
                if (role != THIRD) heroes_cards |= combo.cards();
            }
    }

    void climb_all(const Ladder& ladder, const Runout* runouts, int count, Job& job) {
        sorted.assign(runouts, runouts + count);
        const auto taken = [&](const Runout& runout) { return runout.cards & heroes_cards; };
        std::sort(sorted.begin(), sorted.end(), [&](const Runout& a, const Runout& b) {
            return std::pair(taken(a), a.cards) < std::pair(taken(b), b.cards);
        });
        for (int next = 0, climbs = 1; next < count; climbs++) {
            AlikeRunouts alike{&sorted[next], 0, taken(sorted[next]), 0, 0};
            for (; next < count && taken(sorted[next]) == alike.taken; next++) {
                alike.count++, alike.times += sorted[next].times;
                alike.others |= sorted[next].cards & ~heroes_cards;
            }
            if (climbs % 16 == 0) job.check_in();
            vectorised([&] { climb(ladder, alike); });
        }
    }

    Part part;

  private:
    static constexpr int THIRD = 2;  // a seat's role is hero 0, hero 1 or this

    // What a hero's combo sees of the two opponents below its step.
    struct View {
        Four by_card[RANKS][2];  // only for the ranks that the step changes
        Four shared_elsewhere;   // the weight of pairs that share a card of another rank
        double totals[2], identical, weight;
        Combo hand;
    };

    const Range& range(int role) const { return spot.ranges[seats[role]]; }

    RUNOUT_INLINE void climb(const Ladder& ladder, const AlikeRunouts& alike) {
        for (int role = 0; role < 3; role++) sets[role].clear(range(role).combos);
        for (CardTotals& each : identical) each = {};
        const Range& third = range(THIRD);
        const auto add_third = [&](Combo combo) {
            if (combo.cards() & alike.taken) return;
            const double weight = alike.times_beside(combo.cards()) * third.weight(combo);
            sets[THIRD].add(combo, weight);
            note_identical(0, combo, weight, sets[1]), note_identical(1, combo, weight, sets[0]);
        };
        // A seat that cannot win is below everyone from the start.
        if (spot.contenders == 2)
            for (Combo combo : third.combos) add_third(combo);

        unsigned ranks_below = 0;
        for (int step = 0; step < ladder.steps; ranks_below |= ladder.ranks[step++]) {
            const auto &first = ladder.starts[step], &last = ladder.starts[step + 1];
            const size_t most = last[seats[0]] - first[seats[0]] + last[seats[1]] - first[seats[1]];
            if (waiting.size() < most) waiting.resize(most);
            const unsigned changing = ladder.ranks[step], settled = ranks_below & ~changing;

            View* const start = waiting.data();
            View* const middle = look<0>(ladder, step, alike.taken, settled, start);
            View* const end = look<1>(ladder, step, alike.taken, settled, middle);
            add<0>(start, middle), add<1>(middle, end);
            if (spot.contenders == 3)
                for (int i = first[seats[THIRD]]; i < last[seats[THIRD]]; i++)
                    add_third(ladder.combos[seats[THIRD]][i]);
            score<0>(start, middle, changing), score<1>(middle, end, changing);
        }
    }

    // A hero's opponents can share a card only in a rank that both hold.
    unsigned opponents_ranks(int hero) const { return ranks_held[1 - hero] & ranks_held[THIRD]; }

    // Writes a view for each of the hero's combos on this step, and returns the end of them.
    template <int Hero>
    RUNOUT_INLINE View* look(const Ladder& ladder, int step, CardSet taken, unsigned settled,
                             View* view) const {
        const int seat = seats[Hero];
        const Range& own = range(Hero);
        const ComboSet &other = sets[1 - Hero], &third = sets[THIRD];
        const unsigned changing = ladder.ranks[step] & opponents_ranks(Hero);
        settled &= opponents_ranks(Hero);
        for (int i = ladder.starts[step][seat]; i < ladder.starts[step + 1][seat]; i++) {
            const Combo hand = ladder.combos[seat][i];
            if (hand.cards() & taken) continue;
            view->totals[0] = other.total_beside(hand), view->totals[1] = third.total_beside(hand);
            view->identical = identical_beside(Hero, hand), view->weight = own.weight(hand),
            view->hand = hand;
            Four shared = four(0);
            for_each_bit(settled, [&](int rank) {
                shared = shared + other.rank_beside(hand, rank) * third.rank_beside(hand, rank);
            });
            view->shared_elsewhere = shared;
            for_each_bit(changing, [&](int rank) {
                view->by_card[rank][0] = other.rank_beside(hand, rank) * all_but(hand, rank);
                view->by_card[rank][1] = third.rank_beside(hand, rank);
            });
            view++;
        }
        return view;
    }

    template <int Hero>
    RUNOUT_INLINE void add(const View* view, const View* end) {
        for (; view < end; view++) {
            sets[Hero].add(view->hand, view->weight);
            note_identical(1 - Hero, view->hand, view->weight, sets[THIRD]);
        }
    }

    // Four times `disjoint_pairs` in one pass, with the totals up to the level never stored.
    template <int Hero>
    RUNOUT_INLINE void score(const View* below, const View* end, unsigned changing) {
        changing &= opponents_ranks(Hero);
        const bool by_combo = seats[Hero] == 0 && !part.combos.empty();
        const ComboSet &other = sets[1 - Hero], &third = sets[THIRD];
        Four total = part.heroes[Hero].weights;
        for (; below < end; below++) {
            const Combo hand = below->hand;
            const Four elsewhere = below->shared_elsewhere;
            Four shared[4] = {elsewhere, elsewhere, elsewhere, elsewhere};
            for_each_bit(changing, [&](int rank) {
                const Four a = below->by_card[rank][0],
                           level_a = other.rank_beside(hand, rank) * all_but(hand, rank);
                const Four b = below->by_card[rank][1], level_b = third.rank_beside(hand, rank);
                shared[0] = shared[0] + a * b, shared[1] = shared[1] + level_a * b;
                shared[2] = shared[2] + a * level_b, shared[3] = shared[3] + level_a * level_b;
            });

            // Identical combos join on the same step, unless the third seat was in from the start.
            const double same = below->identical, level_same = identical_beside(Hero, hand);
            const double a = below->totals[0], level_a = other.total_beside(hand);
            const double b = below->totals[1], level_b = third.total_beside(hand);
            const Four pairs = Four{{a, level_a, a, level_a}} * Four{{b, b, level_b, level_b}} -
                               sum_each(shared) +
                               Four{{same, spot.contenders == 3 ? same : level_same, same, level_same}};

            const Four weighted = pairs * four(below->weight);
            total = total + weighted;
            if (by_combo) part.combos[hand.index()].weights += weighted;
        }
        part.heroes[Hero].weights = total;
    }

    RUNOUT_INLINE void note_identical(int hero, Combo combo, double weight, const ComboSet& other) {
        const double there = other.with_card[combo.high][combo.low];
        if (there > 0) identical[hero].add(combo, weight * there);
    }

    RUNOUT_INLINE double identical_beside(int hero, Combo hand) const {
        const auto own = [&](int role) { return sets[role].with_card[hand.high][hand.low]; };
        return identical[hero].beside(hand, own(1 - hero) * own(THIRD));
    }

    static RUNOUT_INLINE Four all_but(Combo hand, int rank) {
        return load(ALL_BUT[hand.cards() >> SUITS * rank & 15].data());
    }

    static RUNOUT_INLINE Four sum_each(const Four (&x)[4]) {
#ifdef RUNOUT_REGISTERS
        const Four a = Four RUNOUT_PICK(x[0], x[1], 0, 4, 2, 6) + Four RUNOUT_PICK(x[0], x[1], 1, 5, 3, 7);
        const Four b = Four RUNOUT_PICK(x[2], x[3], 0, 4, 2, 6) + Four RUNOUT_PICK(x[2], x[3], 1, 5, 3, 7);
        return Four RUNOUT_PICK(a, b, 0, 1, 4, 5) + Four RUNOUT_PICK(a, b, 2, 3, 6, 7);
#else
        return {{sum(x[0]), sum(x[1]), sum(x[2]), sum(x[3])}};
#endif
    }

    const Spot& spot;
    const int seats[3];  // by role
    unsigned ranks_held[3] = {};
    CardSet heroes_cards = 0;
    ComboSet sets[3];           // each role's combos so far
    CardTotals identical[2];    // for each hero: combos that both opponents have so far, weights multiplied
    std::vector<View> waiting;  // views from below the present step
    std::vector<Runout> sorted;
};

}  // namespace

Answer sweep_three(const Spot& spot, bool by_combo, Job& job) {
    assert(spot.seats == 3 && spot.contenders >= 2);
    const auto order = spot.narrowest_first();
    const int unscored = spot.contenders == 2 ? 2 : order[by_combo && order[2] == 0 ? 1 : 2];
    const std::array<int, 2> heroes{(unscored + 1) % 3, (unscored + 2) % 3};

    const Ladders ladders(spot, by_combo);
    const auto sweep_block = [&](size_t block) {
        const auto sweep = std::make_unique<Sweep>(spot, heroes, by_combo);
        ladders.for_each_group(block, job, [&](const Ladder& ladder, const Runout* runouts, int count) {
            sweep->climb_all(ladder, runouts, count, job);
        });
        return std::move(sweep->part);
    };
    Answer answer = count_deals(spot, by_combo);
    double between_heroes = 0, splits = 0;
    job.expect(static_cast<double>(ladders.blocks()));
    job.run(0, ladders.blocks(), sweep_block, [&](const Part& part) {
        for (int hero = 0; hero < 2; hero++)
            answer.tally.players[heroes[hero]].add(part.heroes[hero].score());
        for (size_t i = 0; i < part.combos.size(); i++) answer.combos[i].score.add(part.combos[i].score());
        // The first hero is in every split but those between the second and the unscored seat.
        between_heroes += part.heroes[0].with_other();
        splits += part.heroes[0].tie() + part.heroes[1].with_third();
    });
    if (spot.contenders == 3) score_the_rest(answer.tally, unscored, splits, between_heroes);
    return answer;
}

}  // namespace runout
