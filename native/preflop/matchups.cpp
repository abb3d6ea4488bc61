#include "preflop/matchups.h"

namespace runout::preflop {
namespace {

using push_fold::combine;
using push_fold::combine_classes;
using push_fold::Eight;
using push_fold::LANES;
using push_fold::normalised;
using push_fold::Row;

constexpr float LEAST_EQUITY = 0.01f;
// The corrections would leave the weakest hands nothing, but in the solved samples they keep half their
// equity.
constexpr float LEAST_KEPT_IN_A_CROWD = 0.5f;

std::vector<ByClass> padded_rows(const float* from, int rows, int row_step, int column_step) {
    std::vector<ByClass> table(rows);
    for (int row = 0; row < rows; row++)
        for (int hand = 0; hand < CLASSES; hand++)
            table[row][hand] = from[row * row_step + hand * column_step];
    return table;
}

}  // namespace

Matchups::Matchups(const float* shares, int count, const float* crowding, const float* basis,
                   const float* tilts, const float* three_way)
    : count(count),
      shares(padded_rows(shares, count * 2 * CLASSES, CLASSES, 1)),
      crowding(padded_rows(crowding, MOST_SEATS - 2, CLASSES, 1)),
      out_of_basis(padded_rows(basis, WIDE, 1, WIDE)),
      into_basis(basis, basis + CLASSES * WIDE),
      tilts(tilts, tilts + RANKS * WIDE * WIDE),
      three_way(three_way, three_way + BASIS_PAIRS * 2 * WIDE) {}

// Most ranges have few classes, so only their rows are read.
ByClass Matchups::against(int matchup, bool hero_is_last, const ByClass& range) const {
    const ByClass* rows = &shares[(2 * matchup + (hero_is_last && matchup != SHOWDOWN)) * CLASSES];
    int held[CLASSES + 1], classes = 0;
    for (int hand = 0; hand < CLASSES; hand++) held[classes] = hand, classes += range[hand] > 0;
    ByClass sum;
    for (int start : {0, PADDED / 2}) {
        Eight sums[PADDED / 2 / LANES] = {};
        for (int at = 0; at < classes; at++) {
            const Eight weight = Eight::all(range[held[at]]);
            const float* row = &rows[held[at]][start];
            RUNOUT_UNROLL_ROW
            for (int part = 0; part < PADDED / 2 / LANES; part++)
                sums[part] = sums[part] + weight * Eight::at_unaligned(row + LANES * part);
        }
        std::memcpy(&sum[start], sums, sizeof sums);
    }
    return sum;
}

ByClass Matchups::among_three(const ByClass& first, const ByClass& second) const {
    const Row<WIDE> y = combine<WIDE>(into_basis.data(), first.data(), CLASSES),
                    z = combine<WIDE>(into_basis.data(), second.data(), CLASSES);
    float pairs[BASIS_PAIRS], *pair = pairs;
    for (int p = 0; p < WIDE; p++) {
        *pair++ = y[p] * z[p];
        for (int q = p + 1; q < WIDE; q++) *pair++ = y[p] * z[q] + y[q] * z[p];
    }
    const auto by_class = [&](int start) {
        const Row<WIDE> in_basis = combine<WIDE, 2 * WIDE>(&three_way[start], pairs, BASIS_PAIRS);
        return combine_classes(out_of_basis[0].data(), in_basis.data(), WIDE);
    };
    const ByClass won = by_class(0), dealt = by_class(WIDE);
    return each_class([&](int hand) {
        return std::clamp(won[hand] / std::max(dealt[hand], push_fold::RAREST_DEAL), 0.f, 1.f);
    });
}

// Folded hands are poor in aces, so the board is rich in them. The sum over ranks is push_fold's.
ByClass Matchups::gain_from_cards_out(const Contest& contest, const Line& line,
                                      const ByClass& opponents) const {
    Row<RANKS> out{};
    const auto members_end = contest.seats.begin() + contest.count;
    for (int seat = 0; seat < MOST_SEATS && line.seats[seat]; seat++) {
        if (seat == line.hero || std::find(contest.seats.begin(), members_end, seat) != members_end) continue;
        const Row<RANKS> held = push_fold::cards_held(normalised(line.holds(seat, ONES)));
        for (int rank = 0; rank < RANKS; rank++)
            out[rank] += (held[rank] / SUITS - 2.f / CARDS) * (1 - 2.f * CARDS / 46 * out[rank]);
    }
    const Row<NARROW> range = combine<NARROW, WIDE>(into_basis.data(), opponents.data(), CLASSES);
    std::array<Row<NARROW>, RANKS> by_rank;
    for (int rank = 0; rank < RANKS; rank++)
        by_rank[rank] = combine<NARROW, WIDE>(&tilts[rank * WIDE * WIDE], range.data(), NARROW);
    const Row<NARROW> gain = combine<NARROW>(by_rank[0].data(), out.data(), RANKS);
    return combine_classes(out_of_basis[0].data(), gain.data(), NARROW);
}

const ByClass& Matchups::equity_against(const Seat& seat) const {
    if (!seat.has_equity) {
        const ByClass range =
            normalised(each_class([&](int hand) { return SIZES[hand] * seat.reach[hand]; }));
        const ByClass won = against(SHOWDOWN, false, range), dealt = left_beside(range, 1);
        seat.equity_against = each_class([&](int hand) { return won[hand] / dealt[hand]; });
        seat.has_equity = true;
    }
    return seat.equity_against;
}

// Against several ranges, the odds against winning are about the sum of the odds against beating each. A
// class's `crowding` scales that sum, since suited connectors do better in a crowd, and weak aces worse.
// After a flop, each opponent adds a part of the matchup's correction: a half among three, and less among
// more, as an equal share of the pot is less.
ByClass Matchups::share_in_a_crowd(const Contest& contest, int place, const Line& line) const {
    ByClass odds{}, added{};
    for (int other = 0; other < contest.count; other++) {
        if (other == place) continue;
        const Seat& seat = *line.seats[contest.seats[other]];
        const ByClass& equity = equity_against(seat);
        odds =
            each_class([&](int hand) { return odds[hand] + 1 / std::max(equity[hand], LEAST_EQUITY) - 1; });
        if (contest.matchup == SHOWDOWN) continue;
        const ByClass range =
            normalised(each_class([&](int hand) { return SIZES[hand] * seat.reach[hand]; }));
        const ByClass played = against(contest.matchup, place > other, range), dealt = left_beside(range, 1);
        added = each_class([&](int hand) { return added[hand] + played[hand] / dealt[hand] - equity[hand]; });
    }
    const ByClass& scale = crowding[contest.count - 3];
    const float part = 3.f / static_cast<float>(contest.count * (contest.count - 1));
    return each_class([&](int hand) {
        const float equity = 1 / (1 + scale[hand] * odds[hand]);
        return std::max(equity + part * added[hand], LEAST_KEPT_IN_A_CROWD * equity);
    });
}

ByClass Matchups::work_out_share(const Contest& contest, int place, const Line& line, bool closely) const {
    const bool showdown = contest.matchup == SHOWDOWN;
    if (contest.count == 2) {
        const int villain = contest.seats[1 - place];
        if (showdown && !closely) return equity_against(*line.seats[villain]);
        const ByClass others = line.without(villain, line.without(contest.seats[place], *line.likelier));
        const ByClass range = normalised(line.holds(villain, others));
        const ByClass won = against(contest.matchup, place == 1, range), dealt = left_beside(range, 1);
        const ByClass gain = showdown ? gain_from_cards_out(contest, line, range) : ByClass{};
        // A hand can always fold on the flop, so no share is below 0.
        return each_class([&](int hand) { return std::max(won[hand] + gain[hand], 0.f) / dealt[hand]; });
    }
    if (contest.count > 3 || !showdown || !closely) return share_in_a_crowd(contest, place, line);

    const int first = contest.seats[place == 0 ? 1 : 0], second = contest.seats[place == 2 ? 1 : 2];
    const ByClass others = line.without(contest.seats[place], *line.likelier);
    const ByClass rest = line.without(first, line.without(second, others));
    const ByClass y = normalised(line.holds(first, rest)), z = normalised(line.holds(second, rest));
    const ByClass won = among_three(y, z);
    const ByClass gain =
        gain_from_cards_out(contest, line, each_class([&](int hand) { return (y[hand] + z[hand]) / 2; }));
    return each_class([&](int hand) { return won[hand] + gain[hand]; });
}

// A caller's `vectorised` does not reach into another file.
ByClass Matchups::share(const Contest& contest, int place, const Line& line, bool closely) const {
    return vectorised([&] { return work_out_share(contest, place, line, closely); });
}

std::array<float, MOST_SEATS> Matchups::mean_shares(const Contest& contest, const Line& line,
                                                    bool closely) const {
    const auto mean = [&](int place) {
        const int seat = contest.seats[place];
        const ByClass range = normalised(line.holds(seat, line.without(seat, *line.likelier)));
        return dot(range, share(contest, place, line, closely));
    };
    if (contest.count == 1) return {1};
    std::array<float, MOST_SEATS> means{mean(0)};
    if (contest.count == 2) return {means[0], 1 - means[0]};
    float spare = 1 - means[0];
    for (int place = 1; place < contest.count; place++) spare -= means[place] = mean(place);
    for (int place = 0; place < contest.count; place++)
        means[place] += spare / static_cast<float>(contest.count);
    return means;
}

}  // namespace runout::preflop
