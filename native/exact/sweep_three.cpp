// Three ranges, exactly. The climb is that of two ranges, but a hero's combo now counts pairs of opponents'
// combos: each opponent is either below it, or up to its level. Those four counts tell wins from each kind of
// tie. Two seats are scored as heroes, and the widest range gets what they leave.
#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/ladder.h"

namespace runout {
namespace {

struct Part {
    Answer answer;
    double splits[2][3] = {};  // for each hero: with the next seat alone, the one after it alone, and both
};

class Sweep {
  public:
    Sweep(const Spot& spot, const std::array<int, 2>& heroes, bool by_combo)
        : part{Answer(by_combo)}, spot(spot), heroes(heroes), sets(3) {}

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
    // What a hero's combo sees of the two opponents at one moment of the climb.
    struct View {
        int hero;
        Combo hand;
        double identical;
        CardTotals opponents[2];
    };

    int opponent(int hero, int which) const { return (heroes[hero] + 1 + which) % 3; }

    void add(int seat, Combo combo, CardSet runout) {
        const double weight = combo.cards() & runout ? 0 : spot.ranges[seat].weight(combo);
        sets[seat].add(combo, weight);
        for (int hero = 0; hero < 2; hero++) {
            if (seat == heroes[hero]) continue;
            const double other = sets[3 - seat - heroes[hero]].with_card[combo.high][combo.low];
            identical[hero].add(combo, weight * other);
        }
    }

    void look(int hero, Combo hand, View& view) const {
        view.hero = hero, view.hand = hand;
        double own = 1;
        for (int which = 0; which < 2; which++) {
            const ComboSet& set = sets[opponent(hero, which)];
            set.beside(hand, view.opponents[which]);
            own *= set.with_card[hand.high][hand.low];
        }
        view.identical = identical[hero].beside(hand, own);
    }

    void score(const View& below, double times) {
        View level;
        look(below.hero, below.hand, level);
        // Identical combos join on the same step, unless one belongs to a seat that was in from the start.
        const auto identical_with = [&](int late) {
            return opponent(below.hero, 1 - late) < spot.contenders ? below.identical : level.identical;
        };
        const double win = disjoint_pairs(below.opponents[0], below.opponents[1], below.identical);
        const double with_next =
            disjoint_pairs(level.opponents[0], below.opponents[1], identical_with(0)) - win;
        const double with_last =
            disjoint_pairs(below.opponents[0], level.opponents[1], identical_with(1)) - win;
        const double tie = disjoint_pairs(level.opponents[0], level.opponents[1], level.identical) - win;
        const double with_both = tie - with_next - with_last;

        const int seat = heroes[below.hero];
        const double weight = times * spot.ranges[seat].weight(below.hand);
        const Score<double> result{win, tie,
                                   POT * win + POT / 2 * (with_next + with_last) + POT / 3 * with_both};
        part.answer.tally.players[seat].add(result, weight);
        if (seat == 0 && !part.answer.combos.empty())
            part.answer.combos[below.hand.index()].score.add(result, weight);
        double* splits = part.splits[below.hero];
        splits[0] += weight * with_next, splits[1] += weight * with_last, splits[2] += weight * with_both;
    }

    const Spot& spot;
    const std::array<int, 2> heroes;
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
        answer.add(part.answer);
        // The first hero is in every split but those between the second and the unscored seat.
        between_heroes += part.splits[0][0];
        splits += part.splits[0][0] + part.splits[0][1] + part.splits[0][2] + part.splits[1][0];
    });
    if (spot.contenders == 3) score_the_rest(answer.tally, unscored, splits, between_heroes);
    return answer;
}

}  // namespace runout
