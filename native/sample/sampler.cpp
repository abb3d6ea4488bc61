// Any ranges, to a chosen standard error.
//
// Every combo is scored once on a panel of 64 boards. A deal then plays all 64 in a few vector operations,
// less those that it blocks, and hundreds of deals use each panel. Deals and boards are drawn independently,
// and every deal leaves the same number of boards, so no showdown is favoured.
//
// Showdowns that share a deal or a board are correlated, so the error is measured between twins: two blocks
// that draw independently from the same slices of the boards. A round's twins cover all slices between them,
// so a longer round has finer slices.
#include "sample/sampler.h"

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
    Sampler(const Spot& spot, const std::vector<SidePot>& pots, bool by_combo, double precision)
        : spot(spot),
          pots(pots),
          by_combo(by_combo),
          scorer(spot),
          dealer(spot, static_cast<size_t>(std::min(20 * usual_deals(precision), 2e6))) {
        for (const SidePot& pot : pots) layers.emplace_back(spot, pot.contenders, !by_combo);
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

    // Returns an answer for each pot, whose `deals` is this block's estimate of the total weight. The block
    // has this `place` among its round's twins.
    std::vector<Answer> play_block(Luck luck, size_t place, size_t places, Job& job) const {
        Answer answer(by_combo);
        const std::unique_ptr<Row[]> rows(new Row[COMBOS]);
        std::vector<SeatSwaps> swaps;
        for (size_t pot = 0; pot < pots.size(); pot++) swaps.emplace_back(layers[pot], pots[pot].contenders);

        const auto play = [&](const Hands& hands, double weight) {
            const Row* values[MAX_PLAYERS];
            for (int seat = 0; seat < spot.seats; seat++) values[seat] = &rows[hands[seat]];
            const Hand board = use_panels ? Hand{} : one_board(hands, luck.random);
            int shares = 0;
            Score<int> first;
            for (size_t pot = 0; pot < pots.size(); pot++) {
                const int contenders = pots[pot].contenders;
                SeatSwaps& results = swaps[pot];
                shares = 0;
                const auto credit = [&](int seat, const Score<int>& score) {
                    results.add(seat, hands[seat], four(score.win, score.tie, score.share, 0) * four(weight),
                                luck.random);
                    shares += score.share;
                    if (seat == 0) first = score;
                };
                if (use_panels) {
                    settle(values, spot.seats, contenders, credit);
                } else {
                    const auto value = [&](int seat) {
                        return evaluate(board + hand_of(ALL_COMBOS[hands[seat]]));
                    };
                    Totals<int> showdown;
                    showdown.award(best_seats(contenders, value), 1);
                    for (int seat = 0; seat < contenders; seat++) credit(seat, showdown.players[seat]);
                }
                results.share_out();
            }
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
        answer.deals /= tries;
        std::vector<Answer> answers(pots.size(), answer);
        for (size_t pot = 0; pot < pots.size(); pot++)
            for (int seat = 0; seat < pots[pot].contenders; seat++)
                answers[pot].tally.players[seat] = swaps[pot].total(seat);
        return answers;
    }

  private:
    Hand one_board(const Hands& hands, Random& random) const {
        Hand board = hand_of(spot.board);
        draw_runout(spot, hands, random, [&](int card) { board = board + CARD_HANDS[card]; });
        return board;
    }

    const Spot& spot;
    const std::vector<SidePot>& pots;
    const bool by_combo;
    const PanelScorer scorer;
    std::vector<Layers> layers;  // for each pot
    const FairDealer dealer;
    bool use_panels;  // not when so many cards are dead that a deal blocks nearly every board
    int panels, deals_per_panel;
};

// `by_combo` needs a single pot.
SampledPots sample_until(const Spot& spot, const std::vector<SidePot>& pots,
                         const std::vector<double>& stakes, bool by_combo, double precision, uint64_t seed,
                         Job& job) {
    const Sampler sampler(spot, pots, by_combo, precision);
    SampledPots found{std::vector<Answer>(pots.size(), Answer(by_combo))};
    Spread chips[MAX_PLAYERS];
    std::vector<std::array<Spread, MAX_PLAYERS>> shares(pots.size());
    std::vector<Spread> combos(found.pots[0].combos.size());
    const auto merge = [&](const std::array<std::vector<Answer>, 2>& twins) {
        const auto& [a, b] = twins;
        for (size_t pot = 0; pot < pots.size(); pot++)
            found.pots[pot].add(a[pot]), found.pots[pot].add(b[pot]);
        const double showdowns_a = a[0].tally.showdowns, showdowns_b = b[0].tally.showdowns;
        for (int seat = 0; seat < spot.contenders; seat++) {
            double chips_a = 0, chips_b = 0;
            for (size_t pot = 0; pot < pots.size(); pot++) {
                const double share_a = a[pot].tally.players[seat].share,
                             share_b = b[pot].tally.players[seat].share;
                shares[pot][seat].add(share_a, showdowns_a, share_b, showdowns_b);
                chips_a += pots[pot].amount * share_a, chips_b += pots[pot].amount * share_b;
            }
            chips[seat].add(chips_a, showdowns_a, chips_b, showdowns_b);
        }
        for (size_t i = 0; i < combos.size(); i++)
            combos[i].add(a[0].combos[i].score.share, a[0].combos[i].showdowns, b[0].combos[i].score.share,
                          b[0].combos[i].showdowns);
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

        // A deal too rare to have come up leaves no spread, yet may exist.
        const double unseen = 1 / (static_cast<double>(done) * sampler.deals_per_twins());
        double worst = 0;
        for (int seat = 0; seat < spot.contenders; seat++) {
            double played_for = 0;
            for (size_t pot = 0; pot < pots.size(); pot++) {
                if (seat >= pots[pot].contenders) continue;
                found.pots[pot].std_errors[seat] = std::max(shares[pot][seat].std_error(), unseen);
                played_for += pots[pot].amount;
            }
            found.chip_errors[seat] = std::max(chips[seat].std_error(), played_for * unseen);
            worst = std::max(worst, found.chip_errors[seat] / (precision * stakes[seat]));
        }
        wanted = worst > 1 ? std::max(1.02 * worst * worst, 1.04) * static_cast<double>(done) : 0;
        if (chips[0].effective_twins() < FEWEST_TWINS * 0.75)
            wanted = std::max(wanted, 1.5 * static_cast<double>(done));
    }
    for (Answer& answer : found.pots) answer.deals /= 2 * static_cast<double>(done);
    for (size_t i = 0; i < combos.size(); i++) found.pots[0].combos[i].std_error = combos[i].std_error();
    return found;
}

}  // namespace

Answer sample(const Spot& spot, bool by_combo, double precision, uint64_t seed, Job& job) {
    const std::vector<double> stakes(spot.contenders, 1);
    return sample_until(spot, {{spot.contenders, 1}}, stakes, by_combo, precision, seed, job).pots[0];
}

SampledPots sample_pots(const Spot& spot, const std::vector<SidePot>& pots, const std::vector<double>& stakes,
                        double precision, uint64_t seed, Job& job) {
    assert(!pots.empty() && pots[0].contenders == spot.contenders);
    return sample_until(spot, pots, stakes, false, precision, seed, job);
}

}  // namespace runout
