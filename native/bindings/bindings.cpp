// The kernel as Python sees it. Python validates and words the errors; every index and shape is checked again
// here, so that no value can crash the process.
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "bindings/checks.h"
#include "core/cpu.h"
#include "core/rank_rows.h"
#include "exact/known_hands.h"
#include "exact/matchups.h"
#include "exact/sweep_flops.h"
#include "sample/fair_dealer.h"
#include "sample/sampler.h"

using namespace runout;

namespace {

void check_table(size_t seats, int contenders, CardSet board, CardSet dead) {
    require(2 <= contenders && static_cast<size_t>(contenders) <= seats && seats <= MAX_PLAYERS,
            "bad number of seats");
    require(!((board | dead) & ~FULL_DECK) && !(board & dead), "bad known cards");
    const int cards = count_bits(board);
    require(cards == 0 || (3 <= cards && cards <= 5), "bad board");
    require(count_bits(dead) + 2 * seats + 5 <= CARDS, "too few cards left");
}

Showdown showdown_of(const uint8_t* cards, size_t seats, int contenders, CardSet board, CardSet dead) {
    check_table(seats, contenders, board, dead);
    Showdown showdown{contenders, {}, board, FULL_DECK & ~board & ~dead};
    for (size_t i = 0; i < 2 * seats; i++) {
        require(cards[i] < CARDS && showdown.deck & only(cards[i]), "bad hole card");
        showdown.deck ^= only(cards[i]);
        showdown.hands[i / 2] = showdown.hands[i / 2] + CARD_HANDS[cards[i]];
    }
    return showdown;
}

// (win, tie, equity)
template <class Number>
std::tuple<double, double, double> fractions(const Score<Number>& score, Number showdowns) {
    const auto total = static_cast<double>(showdowns);
    return {score.win / total, score.tie / total, score.share / (POT * total)};
}

// (value, the five cards)
nb::object made_hand(Hand hand) {
    return nb::make_tuple(evaluate(hand), nb::bytes(best_five(hand).data(), 5));
}

CardSet set_of(const nb::bytes& cards) {
    CardSet set = 0;
    for (size_t i = 0; i < cards.size(); i++) {
        const auto card = static_cast<uint8_t>(cards.c_str()[i]);
        require(card < CARDS && !(set & only(card)), "bad known cards");
        set |= only(card);
    }
    return set;
}

// Here each card is a byte.
Showdown known_showdown(const nb::bytes& hands, int contenders, const nb::bytes& board,
                        const nb::bytes& dead) {
    require(hands.size() % 2 == 0, "a hand has two cards");
    return showdown_of(static_cast<const uint8_t*>(hands.data()), hands.size() / 2, contenders, set_of(board),
                       set_of(dead));
}

// (outcomes, [(win, tie, equity)])
nb::tuple known_odds(const nb::bytes& hands, int contenders, const nb::bytes& board, const nb::bytes& dead) {
    const Counts counts = count_known_hands(known_showdown(hands, contenders, board, dead));
    nb::list players;
    for (int seat = 0; seat < contenders; seat++)
        players.append(fractions(counts.players[seat], counts.showdowns));
    return nb::make_tuple(counts.showdowns, players);
}

nb::tuple known_best_hands(const nb::bytes& hands, const nb::bytes& board, const nb::bytes& dead) {
    require(board.size(), "the best hand needs a board");
    return lead_tuple(best_hands(known_showdown(hands, static_cast<int>(hands.size() / 2), board, dead)));
}

// (outcomes, [(win, tie, equity, made hand)], the lead by equity, or else by win + tie)
nb::tuple known_hands(const nb::bytes& hands, const nb::bytes& board, const nb::bytes& dead,
                      bool win_or_tie) {
    const Showdown showdown = known_showdown(hands, static_cast<int>(hands.size() / 2), board, dead);
    Lead lead;
    const Counts counts = count_known_hands(showdown, &lead, win_or_tie ? Mark::WIN_OR_TIE : Mark::EQUITY);
    const Hand now = hand_of(showdown.board);
    nb::list players;
    for (int seat = 0; seat < showdown.seats; seat++) {
        const auto [win, tie, equity] = fractions(counts.players[seat], counts.showdowns);
        players.append(nb::make_tuple(win, tie, equity,
                                      showdown.board ? made_hand(showdown.hands[seat] + now) : nb::none()));
    }
    return nb::make_tuple(counts.showdowns, players, lead_tuple(lead));
}

void known_rows(const Array<const uint8_t, 3>& hands, const Array<const uint64_t, 1>& boards,
                const Array<const uint64_t, 1>& dead, const Array<double, 2>& equities, int threads,
                nb::handle report) {
    const size_t rows = hands.shape(0), seats = hands.shape(1);
    require(hands.shape(2) == 2 && boards.size() == rows && dead.size() == rows &&
                equities.shape(0) == rows && equities.shape(1) == seats && seats <= MAX_PLAYERS,
            "shapes differ");
    Job job = job_for(threads, report);
    nb::gil_scoped_release unlocked;
    constexpr size_t BLOCK = 64;
    const auto count_block = [&](size_t block) {
        for (size_t row = block * BLOCK; row < std::min(rows, (block + 1) * BLOCK); row++) {
            const Counts counts = count_known_hands(showdown_of(
                hands.data() + 2 * seats * row, seats, static_cast<int>(seats), boards(row), dead(row)));
            for (size_t seat = 0; seat < seats; seat++)
                equities(row, seat) = std::get<2>(fractions(counts.players[seat], counts.showdowns));
        }
        return 0;
    };
    job.expect(static_cast<double>(rows) / BLOCK);
    job.run(0, (rows + BLOCK - 1) / BLOCK, count_block, [](int) {});
}

// A Spot that is known to have a legal deal, or not.
struct Question {
    Spot spot;
    bool dealable;
};

void make_question(Question* question, const Array<const double, 2>& weights, int contenders, CardSet board,
                   CardSet dead, bool ends_here) {
    check_table(weights.shape(0), contenders, board, dead);
    require(board || !ends_here, "the best hand needs a board");
    require(weights.shape(1) == COMBOS, "a range has 1,326 weights");
    const std::vector<double> copy(weights.data(), weights.data() + weights.size());
    for (double weight : copy) require(0 <= weight && weight <= 1, "bad weight");
    nb::gil_scoped_release unlocked;
    Spot spot(copy.data(), static_cast<int>(weights.shape(0)), contenders, board, dead,
              ends_here ? 0 : 5 - count_bits(board));
    const bool dealable = can_be_dealt(spot);
    new (question) Question{std::move(spot), dealable};
}

// (outcomes, weight, [(win, tie, equity)], [std_error], [(combo, chance, (win, tie, equity), std_error)])
template <class Method>
nb::tuple ask(const Question& question, int threads, nb::handle report, Method method) {
    require(question.dealable, "no legal deal");
    const Spot& spot = question.spot;
    Job job = job_for(threads, report);
    Answer answer;
    {
        nb::gil_scoped_release unlocked;
        answer = method(spot, job);
    }
    for (const Range& range : spot.ranges) answer.deals *= range.scale;
    nb::list players, errors, combos;
    for (int seat = 0; seat < spot.contenders; seat++) {
        players.append(fractions(answer.tally.players[seat], answer.tally.showdowns));
        errors.append(answer.std_errors[seat]);
    }
    for (size_t i = 0; i < answer.combos.size(); i++) {
        const ComboTally& combo = answer.combos[i];
        if (combo.showdowns > 0)
            combos.append(nb::make_tuple(i, combo.showdowns / answer.tally.showdowns,
                                         fractions(combo.score, combo.showdowns), combo.std_error));
    }
    return nb::make_tuple(answer.outcomes, answer.deals, players, errors, combos);
}

// ([[equity] for each pot], [[its standard error]], [each seat's standard error in chips])
nb::tuple side_pots(const Question& question, const std::vector<int>& contenders,
                    const std::vector<double>& amounts, const std::vector<double>& stakes, double precision,
                    uint64_t seed, int threads, nb::handle report) {
    const Spot& spot = question.spot;
    require(question.dealable, "no legal deal");
    require(1e-7 <= precision && precision <= 1, "bad precision");
    require(!contenders.empty() && contenders[0] == spot.contenders && amounts.size() == contenders.size() &&
                stakes.size() == static_cast<size_t>(spot.contenders),
            "shapes differ");
    std::vector<SidePot> pots;
    for (size_t i = 0; i < amounts.size(); i++) {
        require(2 <= contenders[i] && contenders[i] <= spot.contenders && 0 <= amounts[i] && amounts[i] <= 1,
                "bad pot");
        pots.push_back({contenders[i], amounts[i]});
    }
    for (double stake : stakes) require(stake > 0, "bad stake");
    Job job = job_for(threads, report);
    SampledPots found;
    {
        nb::gil_scoped_release unlocked;
        found = sample_pots(spot, pots, stakes, precision, seed, job);
    }
    std::vector<std::vector<double>> equities(pots.size()), errors;
    for (size_t i = 0; i < pots.size(); i++) {
        const Answer& pot = found.pots[i];
        for (int seat = 0; seat < contenders[i]; seat++)
            equities[i].push_back(std::get<2>(fractions(pot.tally.players[seat], pot.tally.showdowns)));
        errors.emplace_back(pot.std_errors, pot.std_errors + contenders[i]);
    }
    return nb::make_tuple(equities, errors,
                          std::vector(found.chip_errors, found.chip_errors + spot.contenders));
}

// [(the flop's cards from the highest, count, weight, equity)]
nb::list every_flop(const Question& question, int threads, nb::handle report) {
    require(question.dealable, "no legal deal");
    require(question.spot.seats == 2 && !question.spot.board, "needs two seats and no board");
    Job job = job_for(threads, report);
    std::vector<FlopClass> classes;
    {
        nb::gil_scoped_release unlocked;
        classes = sweep_flops(question.spot, job);
    }
    nb::list flops;
    for (const FlopClass& each : classes) {
        int cards[3], count = 0;
        for_each_bit(each.flop, [&](int card) { cards[count++] = card; });
        flops.append(nb::make_tuple(nb::make_tuple(cards[2], cards[1], cards[0]), each.count, each.weight,
                                    each.equity));
    }
    return flops;
}

void bind_questions(nb::module_& module) {
    nb::class_<Matchups>(module, "Matchups")
        .def("__init__",
             [](Matchups* matchups, const Array<const uint32_t, 1>& counts) {
                 require(counts.size() == 2 * DISTINCT_MATCHUPS, "the table of matchups is damaged");
                 for (size_t i = 0; i < counts.size(); i += 2)
                     require(0 < counts(i) && uint64_t{counts(i)} + counts(i + 1) < choose(CARDS - 4, 5),
                             "the table of matchups is damaged");
                 new (matchups) Matchups(counts.data());
             })
        .def_static("generate", &Matchups::generate, nb::call_guard<nb::gil_scoped_release>());

    const auto report = nb::arg("report").none();
    using namespace nb::literals;
    nb::class_<Question>(module, "Question")
        .def("__init__", &make_question)
        .def_ro("dealable", &Question::dealable)
        .def_prop_ro("sizes",
                     [](const Question& question) {
                         std::vector<size_t> sizes;
                         for (const Range& range : question.spot.ranges) sizes.push_back(range.combos.size());
                         return sizes;
                     })
        .def_prop_ro("all_deals",
                     [](const Question& question) {
                         double weight = question.spot.all_deals();
                         for (const Range& range : question.spot.ranges) weight *= range.scale;
                         return weight;
                     })
        .def("sweep_flops", &every_flop, "threads"_a, report)
        .def("sample_pots", &side_pots, "contenders"_a, "amounts"_a, "stakes"_a, "precision"_a, "seed"_a,
             "threads"_a, report)
        .def("estimate_deals",
             [](const Question& question) {
                 require(question.dealable, "no legal deal");
                 return estimate_deals(question.spot.unweighted());
             })
        .def("legal_share",
             [](const Question& question) {
                 require(question.dealable, "no legal deal");
                 return legal_share(question.spot);
             })
        .def(
            "deal",
            [](const Question& question, uint64_t seed, const Array<uint8_t, 2>& cards,
               const Array<double, 1>& weights) {
                const Spot& spot = question.spot;
                require(question.dealable, "no legal deal");
                require(cards.shape(0) == weights.size() &&
                            cards.shape(1) == static_cast<size_t>(2 * spot.seats + spot.to_come),
                        "shapes differ");
                nb::gil_scoped_release unlocked;
                return list_deals(spot, seed, weights.size(), cards.data(), weights.data());
            },
            "seed"_a, "cards"_a.noconvert(), "weights"_a.noconvert())
        .def("look_up",
             [](const Question& question, const Matchups& matchups, bool by_combo, int threads,
                nb::handle report) {
                 const Spot& spot = question.spot;
                 require(spot.seats == 2 && spot.contenders == 2 && spot.to_come == 5 && !spot.dead,
                         "not in the table");
                 return ask(question, threads, report,
                            [&](const Spot&, Job&) { return matchups.answer(spot, by_combo); });
             })
        .def(
            "count_by_ranks",
            [](const Question& question, bool by_combo, int threads, nb::handle report) {
                const Spot& spot = question.spot;
                require(spot.seats == 2 && spot.contenders == 2 && spot.to_come == 5,
                        "needs two seats and no board");
                return ask(question, threads, report,
                           [&](const Spot&, Job& job) { return count_by_ranks(spot, by_combo, job); });
            },
            "by_combo"_a, "threads"_a, report)
        .def(
            "sweep",
            [](const Question& question, bool by_combo, int threads, nb::handle report) {
                require(question.spot.seats <= 3, "needs two or three seats");
                return ask(question, threads, report, [&](const Spot& spot, Job& job) {
                    return (spot.seats == 2 ? sweep_two : sweep_three)(spot, by_combo, job);
                });
            },
            "by_combo"_a, "threads"_a, report)
        .def(
            "play_every_deal",
            [](const Question& question, bool by_combo, int threads, nb::handle report) {
                return ask(question, threads, report,
                           [&](const Spot& spot, Job& job) { return play_every_deal(spot, by_combo, job); });
            },
            "by_combo"_a, "threads"_a, report)
        .def(
            "sample",
            [](const Question& question, bool by_combo, double precision, uint64_t seed, int threads,
               nb::handle report) {
                require(1e-7 <= precision && precision <= 1, "bad precision");
                return ask(question, threads, report, [&](const Spot& spot, Job& job) {
                    return sample(spot, by_combo, precision, seed, job);
                });
            },
            "by_combo"_a, "precision"_a, "seed"_a, "threads"_a, report);
}

}  // namespace

NB_MODULE(_kernel, module) {
    // Filled before any caller can run, and only read afterwards, so threads and forks need no lock.
    build_evaluator();
    build_preflop_values();

    module.def("use_avx2", [](bool wanted) { return avx2_wanted = wanted && cpu_has_avx2(); });
    module.def("made_hand", [](CardSet cards) {
        require(!(cards & ~FULL_DECK) && 5 <= count_bits(cards) && count_bits(cards) <= 7,
                "needs 5 to 7 cards");
        return made_hand(hand_of(cards));
    });
    module.def("shape", [](int value) {
        require(1 <= value && value <= VALUES, "no such value");
        return tables.shapes[value];
    });
    module.def("rank_rows", [](const Array<const uint8_t, 2>& cards, const Array<uint16_t, 1>& values) {
        require(5 <= cards.shape(1) && cards.shape(1) <= 7 && values.size() == cards.shape(0),
                "shapes differ");
        nb::gil_scoped_release unlocked;
        return rank_rows(cards.data(), cards.shape(0), static_cast<int>(cards.shape(1)), values.data());
    });
    module.def("known_odds", &known_odds);
    module.def("known_hands", &known_hands);
    module.def("best_hands", &known_best_hands);
    module.def("known_rows", &known_rows, nb::arg(), nb::arg(), nb::arg(), nb::arg().noconvert(), nb::arg(),
               nb::arg().none());
    bind_questions(module);
    bind_solver(module);
    bind_push_fold(module);
    bind_games(module);
    bind_preflop(module);
}
