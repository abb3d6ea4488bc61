// Any ranges, to a chosen standard error.
//
// Every combo is scored once on a panel of 64 boards. A deal then plays all 64 in a few vector operations,
// less those that it blocks, and hundreds of deals use each panel. Deals and boards are drawn independently,
// and every deal leaves the same number of boards, so no showdown is favoured.
//
// Showdowns that share a deal or a board are correlated, so the error is measured between independent blocks.
#include <cmath>
#include <memory>

#include "core/cpu.h"
#include "sample/fair_dealer.h"
#include "sample/panel.h"

namespace runout {
namespace {

constexpr size_t FEWEST_BLOCKS = 48;  // enough for their spread to be trusted

// About how many deals a usual spot needs.
double usual_deals(double precision) { return 0.02 / (precision * precision); }

// The standard error of sum(share) / sum(showdowns), from the blocks' own sums.
class Spread {
  public:
    void add(double share, double showdowns) {
        const double x = share / POT, y = showdowns;
        blocks++, sum_x += x, sum_y += y, xx += x * x, xy += x * y, yy += y * y;
    }

    double std_error() const {
        if (!(sum_y > 0)) return 1;
        const double ratio = sum_x / sum_y, squares = xx - 2 * ratio * xy + ratio * ratio * yy;
        return std::sqrt(std::max(squares, 0.0) * blocks / (blocks - 1)) / sum_y;
    }

    // How many equal blocks the uneven ones are worth.
    double effective_blocks() const { return yy > 0 ? sum_y * sum_y / yy : 0; }

  private:
    double blocks = 0, sum_x = 0, sum_y = 0, xx = 0, xy = 0, yy = 0;
};

class Sampler {
  public:
    Sampler(const Spot& spot, bool by_combo, double precision)
        : spot(spot),
          by_combo(by_combo),
          scorer(spot),
          dealer(spot, static_cast<size_t>(std::min(20 * usual_deals(precision), 2e6))) {
        use_panels = spot.runouts_per_deal > 0.02 * choose(count_bits(spot.deck), spot.to_come);

        // A panel costs more with more combos, so more deals must share it. Against a known hand the boards
        // matter more than the deals.
        const bool known_hand = spot.ranges[spot.narrowest_first()[0]].combos.size() == 1;
        const double worthwhile =
            std::min(96 + (known_hand ? 0.05 : 0.5) * static_cast<double>(scorer.combo_count()), 512.0);
        // Blocks are sized so that a usual spot is done in about the fewest.
        const double deals = usual_deals(precision) / FEWEST_BLOCKS;
        deals_per_panel = static_cast<int>(std::clamp(deals, 32.0, worthwhile));

        panels = static_cast<int>(std::clamp(deals / deals_per_panel, 1.0, 128.0));
    }

    double deals_per_block() const { return panels * deals_per_panel; }

    // In the answer, `deals` is this block's estimate of the total weight.
    Answer play_block(Random random, Job& job) const {
        Answer answer(by_combo);
        const std::unique_ptr<Row[]> rows(new Row[COMBOS]);
        Scoreboard scoreboard(spot.seats, spot.contenders);
        const auto on_the_panel = [&](const Hands* hands, const uint8_t* deals, int count) {
            for (int i = 0; i < count; i++) {
                const Row* values[MAX_PLAYERS];
                for (int seat = 0; seat < spot.seats; seat++) values[seat] = &rows[hands[deals[i]][seat]];
                scoreboard.add(values);
            }
            return scoreboard.take();
        };
        const auto on_their_own = [&](const Hands* hands, const uint8_t* deals, int count) {
            Counts counts;
            for (int i = 0; i < count; i++) counts.award(winners_of_one_runout(hands[deals[i]], random), 1);
            return counts;
        };

        double tries = 0;
        for (int panel = 0; panel < panels; panel++) {
            job.check_in();
            if (use_panels) scorer.score(panel, panels, random, rows.get());
            tries += use_panels ? vectorised([&] { return deal(random, answer, on_the_panel); })
                                : deal(random, answer, on_their_own);
        }
        answer.deals /= tries;
        return answer;
    }

  private:
    // Deals one panel's worth, and has `play` count runs of deals that weigh the same. Returns how many it
    // tried.
    template <class Play>
    int deal(Random& random, Answer& answer, const Play& play) const {
        const auto record = [&](const Hands* hands, const uint8_t* deals, int count, double weight) {
            answer.add(play(hands, deals, count), spot.contenders, ALL_COMBOS[hands[deals[0]][0]], weight);
            answer.deals += count * weight;
        };
        return dealer.deal(random, deals_per_panel, by_combo ? 1 : Scoreboard::CAPACITY, record);
    }

    unsigned winners_of_one_runout(const Hands& hands, Random& random) const {
        Hand board = hand_of(spot.board);
        draw_runout(spot, hands, random, [&](int card) { board = board + CARD_HANDS[card]; });
        return best_seats(spot.contenders,
                          [&](int seat) { return evaluate(board + hand_of(ALL_COMBOS[hands[seat]])); });
    }

    const Spot& spot;
    const bool by_combo;
    const PanelScorer scorer;
    const FairDealer dealer;
    bool use_panels;  // not when so many cards are dead that a deal blocks nearly every board
    int panels, deals_per_panel;
};

}  // namespace

Answer sample(const Spot& spot, bool by_combo, double precision, uint64_t seed, Job& job) {
    const Sampler sampler(spot, by_combo, precision);
    Answer answer(by_combo);
    Spread seats[MAX_PLAYERS];
    std::vector<Spread> combos(answer.combos.size());
    const auto merge = [&](const Answer& block) {
        answer.add(block);
        for (int seat = 0; seat < spot.contenders; seat++)
            seats[seat].add(block.tally.players[seat].share, block.tally.showdowns);
        for (size_t i = 0; i < combos.size(); i++)
            combos[i].add(block.combos[i].score.share, block.combos[i].showdowns);
    };

    // Each round's length depends only on the blocks before it, never on the clock or the threads.
    size_t done = 0;
    for (double wanted = FEWEST_BLOCKS; wanted > static_cast<double>(done);) {
        job.expect(done ? wanted : std::max(wanted, usual_deals(precision) / sampler.deals_per_block()));
        // An early guess is rough, so a long round stops short of it and looks again.
        const auto so_far = static_cast<double>(done);
        const double aim = done && wanted > 1.5 * so_far ? std::min(0.75 * wanted, 8 * so_far) : wanted;
        const auto until = static_cast<size_t>(std::ceil(aim));
        job.run(
            done, until, [&](size_t block) { return sampler.play_block(Random(seed, block), job); }, merge);
        done = until;

        double worst = 0;
        for (int seat = 0; seat < spot.contenders; seat++) {
            // A deal too rare to have come up leaves no spread, yet may exist.
            answer.std_errors[seat] = std::max(seats[seat].std_error(),
                                               1 / (static_cast<double>(done) * sampler.deals_per_block()));
            worst = std::max(worst, answer.std_errors[seat] / precision);
        }
        wanted = worst > 1 ? std::max(1.02 * worst * worst, 1.04) * static_cast<double>(done) : 0;
        if (seats[0].effective_blocks() < FEWEST_BLOCKS * 0.75)
            wanted = std::max(wanted, 1.5 * static_cast<double>(done));
    }
    answer.deals /= static_cast<double>(done);
    for (size_t i = 0; i < combos.size(); i++) answer.combos[i].std_error = combos[i].std_error();
    return answer;
}

}  // namespace runout
