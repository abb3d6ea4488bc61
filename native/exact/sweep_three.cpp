// Three ranges, exactly. The climb is that of two ranges, but a hero's combo now counts pairs of opponents'
// combos: each opponent is either below it, or up to its level. Those four counts tell wins from each kind of
// tie. Two seats are scored as heroes, and the widest range gets what they leave.
#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/ladder.h"

namespace runout {
namespace {

// The weight of pairs of opponents' combos, in four lanes: both below, the first up to the level and the
// second below, the other way round, and both up to the level.
struct Pairs {
    Four weights = four(0);

    double win() const { return weights.lane[0]; }
    double with_next() const { return weights.lane[1] - win(); }
    double with_last() const { return weights.lane[2] - win(); }
    double tie() const { return weights.lane[3] - win(); }

    Score<double> score() const {
        const double halves = with_next() + with_last();
        return {win(), tie(), POT * win() + POT / 2 * halves + POT / 3 * (tie() - halves)};
    }
};

struct Part {
    Pairs heroes[2];
    std::vector<Pairs> combos;  // of the first seat, if asked for
};

class Sweep {
  public:
    Sweep(const Spot& spot, const std::array<int, 2>& heroes, bool by_combo)
        : spot(spot), heroes(heroes), sets(3) {
        part.combos.resize(by_combo ? COMBOS : 0);
    }

    void climb(const Ladder& ladder, CardSet runout, double times) {
        for (int seat = 0; seat < 3; seat++) sets[seat].clear(spot.ranges[seat].combos);
        identical[0] = identical[1] = {};
        // A seat that cannot win is below everyone from the start.
        if (spot.contenders == 2)
            for (Combo combo : spot.ranges[2].combos) add(2, combo, runout);

        for (int step = 0; step < ladder.steps; step++) {
            const auto &first = ladder.starts[step], &last = ladder.starts[step + 1];
            const size_t most = last[heroes[0]] - first[heroes[0]] + last[heroes[1]] - first[heroes[1]];
            if (waiting.size() < most) waiting.resize(most);
            size_t count = 0;
            for (int hero = 0; hero < 2; hero++)
                for (int i = first[heroes[hero]]; i < last[heroes[hero]]; i++) {
                    const Combo hand = ladder.combos[heroes[hero]][i];
                    if (!(hand.cards() & runout)) look(hero, hand, waiting[count++]);
                }
            for (int seat = 0; seat < spot.contenders; seat++)
                for (int i = first[seat]; i < last[seat]; i++) add(seat, ladder.combos[seat][i], runout);
            for (size_t i = 0; i < count; i++) score(waiting[i], times);
        }
    }

    Part part;

  private:
    // What a hero's combo sees of the two opponents below its step.
    struct View {
        int hero;
        Combo hand;
        double identical;
        CardTotals opponents[2];
    };

    int opponent(int hero, int which) const { return seats[hero][which]; }

    void add(int seat, Combo combo, CardSet runout) {
        const double weight = combo.cards() & runout ? 0 : spot.ranges[seat].weight(combo);
        sets[seat].add(combo, weight);
        for (int hero = 0; hero < 2; hero++) {
            if (seat == heroes[hero]) continue;
            const double other = sets[3 - seat - heroes[hero]].with_card[combo.high][combo.low];
            identical[hero].add(combo, weight * other);
        }
    }

    double identical_beside(int hero, Combo hand) const {
        const auto own = [&](int which) {
            return sets[opponent(hero, which)].with_card[hand.high][hand.low];
        };
        return identical[hero].beside(hand, own(0) * own(1));
    }

    void look(int hero, Combo hand, View& view) const {
        view.hero = hero, view.hand = hand, view.identical = identical_beside(hero, hand);
        for (int which = 0; which < 2; which++)
            sets[opponent(hero, which)].beside(hand, view.opponents[which]);
    }

    // Four times `disjoint_pairs` in one pass, with the totals up to the level never stored.
    void score(const View& below, double times) {
        const Combo hand = below.hand;
        const ComboSet &next = sets[opponent(below.hero, 0)], &last = sets[opponent(below.hero, 1)];
        Four shared[4] = {};
        for (int rank = 0; rank < RANKS; rank++) {
            const Four a = below.opponents[0].by_card.of_rank(rank),
                       b = below.opponents[1].by_card.of_rank(rank);
            const Four level_a = next.rank_beside(hand, rank), level_b = last.rank_beside(hand, rank);
            shared[0] += a * b, shared[1] += level_a * b, shared[2] += a * level_b,
                shared[3] += level_a * level_b;
        }
        // Those sums took in the hand's own cards, whose totals below are 0 but up to the level are not.
        double own_cards = 0;
        for (int card : {hand.high, hand.low})
            own_cards += (next.totals.by_card[card] - next.with_card[hand.high][hand.low]) *
                         (last.totals.by_card[card] - last.with_card[hand.high][hand.low]);

        // Identical combos join on the same step, unless one belongs to a seat that was in from the start.
        const double level = identical_beside(below.hero, hand);
        const auto identical_with = [&](int late) {
            return opponent(below.hero, 1 - late) < spot.contenders ? below.identical : level;
        };
        const double a = below.opponents[0].total, b = below.opponents[1].total;
        const double level_a = next.total_beside(hand), level_b = last.total_beside(hand);
        const Four pairs = {{a * b - sum(shared[0]) + below.identical,
                             level_a * b - sum(shared[1]) + identical_with(0),
                             a * level_b - sum(shared[2]) + identical_with(1),
                             level_a * level_b - (sum(shared[3]) - own_cards) + level}};

        const int seat = heroes[below.hero];
        const Four weighted = pairs * four(times * spot.ranges[seat].weight(hand));
        part.heroes[below.hero].weights += weighted;
        if (seat == 0 && !part.combos.empty()) part.combos[hand.index()].weights += weighted;
    }

    const Spot& spot;
    const std::array<int, 2> heroes;
    const int seats[2][2] = {{(heroes[0] + 1) % 3, (heroes[0] + 2) % 3},
                             {(heroes[1] + 1) % 3, (heroes[1] + 2) % 3}};
    std::vector<ComboSet> sets;  // each seat's combos so far
    CardTotals identical[2];     // for each hero: combos that both opponents have so far, weights multiplied
    std::vector<View> waiting;   // views from below the present step
};

}  // namespace

Answer sweep_three(const Spot& spot, bool by_combo, Job& job) {
    assert(spot.seats == 3 && spot.contenders >= 2);
    const auto order = spot.narrowest_first();
    const int unscored = spot.contenders == 2 ? 2 : order[by_combo && order[2] == 0 ? 1 : 2];
    const std::array<int, 2> heroes{(unscored + 1) % 3, (unscored + 2) % 3};

    const Ladders ladders(spot, by_combo);
    const auto sweep_block = [&](size_t block) {
        Sweep sweep(spot, heroes, by_combo);
        ladders.for_each_group(block, job, [&](const Ladder& ladder, const Runout* runouts, int count) {
            for (int i = 0; i < count; i++) {
                if (i % 16 == 15) job.check_in();
                vectorised([&] { sweep.climb(ladder, runouts[i].cards, runouts[i].times); });
            }
        });
        return std::move(sweep.part);
    };
    Answer answer = count_deals(spot, by_combo);
    double between_heroes = 0, splits = 0;
    job.expect(static_cast<double>(ladders.blocks()));
    job.run(0, ladders.blocks(), sweep_block, [&](const Part& part) {
        for (int hero = 0; hero < 2; hero++)
            answer.tally.players[heroes[hero]].add(part.heroes[hero].score());
        for (size_t i = 0; i < part.combos.size(); i++) answer.combos[i].score.add(part.combos[i].score());
        // The first hero is in every split but those between the second and the unscored seat.
        between_heroes += part.heroes[0].with_next();
        splits += part.heroes[0].tie() + part.heroes[1].with_next();
    });
    if (spot.contenders == 3) score_the_rest(answer.tally, unscored, splits, between_heroes);
    return answer;
}

}  // namespace runout
