// Two ranges, exactly, by a climb of each ladder.
#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/climb.h"

namespace runout {
namespace {

// The villain's weight below each of the hero's combos, and below or level with it, summed over runouts.
struct Beaten {
    Four below, up_to;
};

class Sweep {
  public:
    Sweep(const Spot& spot, int hero) : hero(hero), spot(spot), beaten(new Beaten[COMBOS]) {
        for (Combo hand : spot.ranges[hero].combos) beaten[hand.index()] = {four(0), four(0)};
    }

    void add(const Ladder& ladder, const Runout* runouts, int count) {
        Beaten* const sums = beaten.get();
        climb(
            spot, hero, ladder, runouts, count,
            [=](Combo hand, const Four& weight) { sums[hand.index()].below += weight; },
            [=](Combo hand, const Four& weight) { sums[hand.index()].up_to += weight; });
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
    const int hero;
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
                for (int i = 0; i < count; i += 4) sweep.add(ladder, runouts + i, std::min(4, count - i));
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
