// Two ranges, exactly. Climb the ladder from the weakest hand, adding the villain's combos to a running total
// and to a total for each card. What a hero's combo beats is the total, less the totals of its own two cards.
// Four runouts that share a ladder climb it together, one in each lane.
#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/ladder.h"

namespace runout {
namespace {

// The villain's weight below each of the hero's combos, and below or level with it, summed over runouts.
struct Beaten {
    Four below, up_to;
};

class Sweep {
  public:
    Sweep(const Spot& spot, int hero)
        : hero(hero), villain(1 - hero), spot(spot), beaten(new Beaten[COMBOS]) {
        for (Combo hand : spot.ranges[hero].combos) beaten[hand.index()] = {four(0), four(0)};
    }

    void climb(const Ladder& ladder, const Runout* runouts, int count) {
        Four times = four(0), total = four(0), by_card[CARDS];
        Four free[CARDS];  // 0 in the lanes whose runout has the card
        for (int card = 0; card < CARDS; card++) free[card] = four(1), by_card[card] = four(0);
        for (int lane = 0; lane < count; lane++) {
            times.lane[lane] = runouts[lane].times;
            for_each_bit(runouts[lane].cards, [&](int card) { free[card].lane[lane] = 0; });
        }

        const Combo *ours = ladder.combos[hero], *theirs = ladder.combos[villain];
        const Range& range = spot.ranges[villain];
        int added = 0;
        const auto add_up_to = [&](int end) {
            for (; added < end; added++) {
                const Combo combo = theirs[added];
                const Four weight = four(range.weight(combo)) * times * free[combo.high] * free[combo.low];
                total += weight, by_card[combo.high] += weight, by_card[combo.low] += weight;
            }
        };
        for (int step = 0; step < ladder.steps; step++) {
            const int first = ladder.starts[step][hero], last = ladder.starts[step + 1][hero];
            if (first == last) continue;
            add_up_to(ladder.starts[step][villain]);
            for (int i = first; i < last; i++) {
                const auto [high, low] = ours[i];
                beaten[ours[i].index()].below +=
                    (total - by_card[high] - by_card[low]) * free[high] * free[low];
            }
            add_up_to(ladder.starts[step + 1][villain]);
            for (int i = first; i < last; i++) {
                const auto [high, low] = ours[i];
                const Four fits = total - by_card[high] - by_card[low] + four(range.weight(ours[i])) * times;
                beaten[ours[i].index()].up_to += fits * free[high] * free[low];
            }
        }
    }

    Answer answer(bool by_combo) const {
        Answer answer(by_combo);
        for (Combo hand : spot.ranges[hero].combos) {
            const double win = sum(beaten[hand.index()].below), tie = sum(beaten[hand.index()].up_to) - win;
            score_heads_up(answer, hero, hand, spot.ranges[hero].weight(hand), win, tie);
        }
        return answer;
    }

  private:
    const int hero, villain;
    const Spot& spot;
    const std::unique_ptr<Beaten[]> beaten;  // set only for the hero's combos
};

}  // namespace

Answer sweep_two(const Spot& spot, bool by_combo, Job& job) {
    assert(spot.seats == 2 && spot.contenders == 2);
    const int hero = by_combo ? 0 : spot.narrowest_first()[0];
    const Ladders ladders(spot, by_combo);
    const auto sweep_block = [&](size_t block) {
        Sweep sweep(spot, hero);
        ladders.for_each_group(block, job, [&](const Ladder& ladder, const Runout* runouts, int count) {
            vectorised([&] {
                for (int i = 0; i < count; i += 4) sweep.climb(ladder, runouts + i, std::min(4, count - i));
            });
        });
        return sweep.answer(by_combo);
    };
    Answer answer = count_deals(spot, by_combo);
    job.expect(static_cast<double>(ladders.blocks()));
    job.run(0, ladders.blocks(), sweep_block, [&](const Answer& part) { answer.add(part); });
    score_the_rest(answer.tally, 1 - hero, answer.tally.players[hero].tie, 0);
    return answer;
}

}  // namespace runout
