// Any ranges, to a chosen standard error.
//
// Every combo is scored once on a panel of 64 boards. A deal then plays all 64 in a few vector operations,
// less those that it blocks, and hundreds of deals use each panel. Deals and boards are drawn independently,
// and every deal leaves the same number of boards, so no showdown is favoured.
//
// Showdowns that share a deal or a board are correlated, so the error is measured between twins: two blocks
// that draw independently from the same slices of the boards. A round's twins cover all slices between them,
// so a longer round has finer slices.
#include <cmath>
#include <memory>

#include "core/cpu.h"
#include "sample/fair_dealer.h"
#include "sample/panel.h"
#include "sample/seat_swaps.h"

namespace runout {
namespace {

constexpr size_t FEWEST_TWINS = 48;  // enough for their spread to be trusted

// About how many deals a usual spot needs.
double usual_deals(double precision) { return 0.005 / (precision * precision); }

// The standard error of sum(share) / sum(showdowns), from the differences between twins.
class Spread {
  public:
    void add(double share, double showdowns, double twin_share, double twin_showdowns) {
        const double x = (share - twin_share) / POT, y = showdowns - twin_showdowns,
                     both = showdowns + twin_showdowns;
        sum_x += (share + twin_share) / POT, sum_y += both, squared_sizes += both * both;
        xx += x * x, xy += x * y, yy += y * y;
    }

    double std_error() const {
        if (!(sum_y > 0)) return 1;
        const double ratio = sum_x / sum_y;
        return std::sqrt(std::max(xx - 2 * ratio * xy + ratio * ratio * yy, 0.0)) / sum_y;
    }

    // How many equal twins the uneven ones are worth.
    double effective_twins() const { return squared_sizes > 0 ? sum_y * sum_y / squared_sizes : 0; }

  private:
    double sum_x = 0, sum_y = 0, squared_sizes = 0, xx = 0, xy = 0, yy = 0;
};

class Sampler {
  public:
    Sampler(const Spot& spot, bool by_combo, double precision)
        : spot(spot),
          by_combo(by_combo),
          scorer(spot),
          layers(spot, !by_combo),
          dealer(spot, static_cast<size_t>(std::min(20 * usual_deals(precision), 2e6))) {
        use_panels = spot.runouts_per_deal > 0.02 * choose(count_bits(spot.deck), spot.to_come);

        // A panel costs more with more combos, so more deals must share it. Against a known hand the boards
        // matter more than the deals.
        const bool known_hand = spot.ranges[spot.narrowest_first()[0]].combos.size() == 1;
        const double worthwhile = 256 + (known_hand ? 0.05 : 0.8) * static_cast<double>(scorer.combo_count());
        // Blocks are sized so that a usual spot is done in about the fewest.
        const double deals = usual_deals(precision) / (2 * FEWEST_TWINS);
        deals_per_panel = static_cast<int>(std::clamp(deals, 32.0, worthwhile));

        panels = static_cast<int>(std::clamp(deals / deals_per_panel, 1.0, 128.0));
    }

    double deals_per_twins() const { return 2 * panels * deals_per_panel; }

    // In the answer, `deals` is this block's estimate of the total weight. The block has this
    // `place` among its round's twins.
    Answer play_block(Luck luck, size_t place, size_t places, Job& job) const {
        Answer answer(by_combo);
        const std::unique_ptr<Row[]> rows(new Row[COMBOS]);
        SeatSwaps swaps(layers, spot.contenders);
        const int seats = spot.seats, contenders = spot.contenders;

        const auto play = [&](const Hands& hands, double weight) {
            int shares = 0;
            Score<int> first;
            const auto credit = [&](int seat, const Score<int>& score) {
                swaps.add(seat, hands[seat], four(score.win, score.tie, score.share, 0) * four(weight),
                          luck.random);
                shares += score.share;
                if (seat == 0) first = score;
            };
            if (use_panels) {
                const Row* values[MAX_PLAYERS];
                for (int seat = 0; seat < seats; seat++) values[seat] = &rows[hands[seat]];
                settle(values, seats, contenders, credit);
            } else {
                Totals<int> showdown;
                showdown.award(winners_of_one_runout(hands, luck.random), 1);
                for (int seat = 0; seat < contenders; seat++) credit(seat, showdown.players[seat]);
            }
            swaps.share_out();
            const int showdowns = shares / POT;
            answer.outcomes += showdowns, answer.tally.showdowns += weight * showdowns,
                answer.deals += weight;
            if (!by_combo) return;
            answer.combos[hands[0]].showdowns += weight * showdowns;
            answer.combos[hands[0]].score.add(first, weight);
        };

        double tries = 0;
        for (int panel = 0; panel < panels; panel++) {
            job.check_in();
            if (use_panels) scorer.score(panel * places + place, panels * places, luck.random, rows.get());
            tries += vectorised([&] { return dealer.deal(luck, deals_per_panel, play); });
        }
        for (int seat = 0; seat < contenders; seat++) answer.tally.players[seat] = swaps.total(seat);
        answer.deals /= tries;
        return answer;
    }

  private:
    unsigned winners_of_one_runout(const Hands& hands, Random& random) const {
        Hand board = hand_of(spot.board);
        draw_runout(spot, hands, random, [&](int card) { board = board + CARD_HANDS[card]; });
        return best_seats(spot.contenders,
                          [&](int seat) { return evaluate(board + hand_of(ALL_COMBOS[hands[seat]])); });
    }

    const Spot& spot;
    const bool by_combo;
    const PanelScorer scorer;
    const Layers layers;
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
    const auto merge = [&](const std::array<Answer, 2>& twins) {
        const auto& [a, b] = twins;
        answer.add(a), answer.add(b);
        for (int seat = 0; seat < spot.contenders; seat++)
            seats[seat].add(a.tally.players[seat].share, a.tally.showdowns, b.tally.players[seat].share,
                            b.tally.showdowns);
        for (size_t i = 0; i < combos.size(); i++)
            combos[i].add(a.combos[i].score.share, a.combos[i].showdowns, b.combos[i].score.share,
                          b.combos[i].showdowns);
    };

    // Each round's length depends only on the blocks before it, never on the clock or the threads.
    size_t done = 0;
    for (double wanted = FEWEST_TWINS; wanted > static_cast<double>(done);) {
        job.expect(done ? wanted : std::max(wanted, usual_deals(precision) / sampler.deals_per_twins()));
        // An early guess is rough, so a long round stops short of it and looks again.
        const auto so_far = static_cast<double>(done);
        const double aim = done && wanted > 1.5 * so_far ? std::min(0.75 * wanted, 8 * so_far) : wanted;
        const auto until = static_cast<size_t>(std::ceil(aim));
        const auto play_twins = [&](size_t number) {
            const auto play = [&](size_t stream) {
                return sampler.play_block(Luck(seed, stream, true), number - done, until - done, job);
            };
            return std::array{play(2 * number), play(2 * number + 1)};
        };
        job.run(done, until, play_twins, merge);
        done = until;

        double worst = 0;
        for (int seat = 0; seat < spot.contenders; seat++) {
            // A deal too rare to have come up leaves no spread, yet may exist.
            answer.std_errors[seat] = std::max(seats[seat].std_error(),
                                               1 / (static_cast<double>(done) * sampler.deals_per_twins()));
            worst = std::max(worst, answer.std_errors[seat] / precision);
        }
        wanted = worst > 1 ? std::max(1.02 * worst * worst, 1.04) * static_cast<double>(done) : 0;
        if (seats[0].effective_twins() < FEWEST_TWINS * 0.75)
            wanted = std::max(wanted, 1.5 * static_cast<double>(done));
    }
    answer.deals /= 2 * static_cast<double>(done);
    for (size_t i = 0; i < combos.size(); i++) answer.combos[i].std_error = combos[i].std_error();
    return answer;
}

}  // namespace runout
