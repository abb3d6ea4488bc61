// Any ranges, to a chosen standard error.
//
// Every combo is scored once on a panel of 64 boards. A deal then plays all 64 in a few vector operations,
// less those that it blocks, and hundreds of deals use each panel. Deals and boards are drawn independently,
// and every deal leaves the same number of boards, so no showdown is favoured.
//
// Showdowns that share a deal or a board are correlated, so the error is measured between independent blocks.
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "cpu.h"
#include "dealer.h"
#include "scoreboard.h"
#include "strata.h"

namespace runout {
namespace {

constexpr size_t FEWEST_BLOCKS = 48;  // enough for their spread to be trusted
constexpr double CROWDED = 0.01;      // below this share of legal deals, rejection is the slower dealer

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
        : spot(spot), by_combo(by_combo), known_board(hand_of(spot.board)), strata(spot) {
        list_combos();
        if (legal_share(spot) * spot.all_deals() < CROWDED * rejecting.tried_weight())
            weighting.emplace(spot);
        // A panel costs more with more combos, so more deals must share it. Against a known hand the boards
        // matter more than the deals.
        const bool known_hand = spot.ranges[spot.narrowest_first()[0]].combos.size() == 1;
        const double worthwhile = 96 + (known_hand ? 0.05 : 0.3) * static_cast<double>(combos.size());
        // Blocks are sized so that a usual spot is done in about the fewest.
        const double deals = 0.02 / (precision * precision) / FEWEST_BLOCKS;
        deals_per_panel = static_cast<int>(std::clamp(deals, 32.0, worthwhile));
        panels = static_cast<int>(std::clamp(deals / deals_per_panel, 1.0, 128.0));
    }

    // In the answer, `deals` is this block's estimate of the total weight.
    Answer play_block(Random random, Job& job) const {
        Answer answer(by_combo);
        const std::unique_ptr<Row[]> rows(new Row[COMBOS]);
        double tries = 0;
        for (int panel = 0; panel < panels; panel++) {
            job.check_in();
            vectorised([&] { score_panel(panel, random, rows.get()); });
            tries += vectorised([&] { return play_panel(random, rows.get(), answer); });
        }
        answer.deals /= tries;
        return answer;
    }

  private:
    void list_combos() {
        bool has_ranks[RANK_PAIRS] = {};
        for (Combo combo : ALL_COMBOS) {
            const auto holds = [&](const Range& range) { return range.weight(combo) > 0; };
            if (std::none_of(spot.ranges.begin(), spot.ranges.end(), holds)) continue;
            combos.push_back(combo);
            const Hand hand = hand_of(combo);
            if (!std::exchange(has_ranks[combo.rank_pair()], true))
                rank_pairs.push_back({combo.rank_pair(), hand.rank_key()});
            for (int suit = 0; suit < SUITS; suit++)
                for (int needed = 0; needed <= hand.count_in(suit); needed++)
                    flush_makers[suit][needed].push_back({combo.index(), hand.ranks_in(suit)});
        }
    }

    void score_panel(int panel, Random& random, Row* rows) const {
        Hand boards[LANES];
        Row blocked[CARDS] = {}, by_ranks[RANK_PAIRS];

        for (int lane = 0; lane < LANES; lane++) {
            const CardSet runout = strata.draw(lane * panels + panel, LANES * panels, random);
            boards[lane] = known_board + hand_of(runout);
            for_each_bit(runout, [&](int card) { blocked[card].lane[lane] = BLOCKED; });
        }
        for (int lane = 0; lane < LANES; lane++)
            for (const auto& [pair, key] : rank_pairs)
                by_ranks[pair].lane[lane] = rank_value(boards[lane].rank_key() + key);
        for (Combo combo : combos) {
            const Row &values = by_ranks[combo.rank_pair()], &high = blocked[combo.high],
                      &low = blocked[combo.low];
            Row& row = rows[combo.index()];
            for (int i = 0; i < PARTS_IN_A_ROW; i++)
                row.set_part(i, values.part(i) | high.part(i) | low.part(i));
        }
        for (int lane = 0; lane < LANES; lane++) {
            const int suit = boards[lane].suit_with(3);
            if (suit < 0) continue;
            const unsigned on_board = boards[lane].ranks_in(suit);
            for (const auto& [combo, suited] : flush_makers[suit][5 - boards[lane].count_in(suit)])
                rows[combo].lane[lane] = std::max(rows[combo].lane[lane], flush_value(on_board | suited));
        }
    }

    // Returns how many deals were tried.
    int play_panel(Random& random, const Row* rows, Answer& answer) const {
        Scoreboard scoreboard(spot.seats, spot.contenders);
        Hands hands[RejectingDealer::BATCH];
        const auto play = [&](const uint8_t* deals, int count, double weight) {
            for (int i = 0; i < count; i++) {
                const Row* values[MAX_PLAYERS];
                for (int seat = 0; seat < spot.seats; seat++)
                    values[seat] = &rows[hands[deals[i]][seat].index()];
                scoreboard.add(values);
            }
            answer.add(scoreboard.take(), spot.contenders, hands[deals[0]][0], weight);
            answer.deals += count * weight;
        };

        uint8_t legal[RejectingDealer::BATCH] = {};
        if (weighting) {
            for (int i = 0; i < deals_per_panel; i++)
                if (const double weight = weighting->deal(random, hands[0]); weight > 0)
                    play(legal, 1, weight);
            return deals_per_panel;
        }
        const int together = by_combo ? 1 : Scoreboard::CAPACITY;
        int tries = 0;
        for (int played = 0; played < deals_per_panel && tries < deals_per_panel / CROWDED;) {
            const int count = rejecting.deal(random, hands, legal);
            for (int i = 0; i < count; i += together)
                play(legal + i, std::min(together, count - i), rejecting.tried_weight());
            played += count, tries += RejectingDealer::BATCH;
        }
        return tries;
    }

    const Spot& spot;
    const bool by_combo;
    const Hand known_board;
    const Strata strata;

    int panels, deals_per_panel;
    const RejectingDealer rejecting{spot};
    std::optional<WeightingDealer> weighting;          // used in its place, if the ranges are crowded
    std::vector<Combo> combos;                         // in any range
    std::vector<std::pair<int, uint32_t>> rank_pairs;  // with their keys
    std::vector<std::pair<int, unsigned>> flush_makers[SUITS][3];  // by suited cards needed, with their ranks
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
        job.expect(wanted);
        // An early guess is rough, so a long round stops short of it and looks again.
        const auto so_far = static_cast<double>(done);
        const double aim = done && wanted > 1.5 * so_far ? std::min(0.75 * wanted, 8 * so_far) : wanted;
        const auto until = static_cast<size_t>(std::ceil(aim));
        job.run(
            done, until, [&](size_t block) { return sampler.play_block(Random(seed, block), job); }, merge);
        done = until;

        double worst = 0;
        for (int seat = 0; seat < spot.contenders; seat++) {
            // An outcome too rare to have come up leaves no spread, yet may exist.
            answer.std_errors[seat] = std::max(seats[seat].std_error(), 1 / (answer.outcomes + 1));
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
