// Play before the flop with raises, as Python sees it.
#include <nanobind/stl/vector.h>

#include "bindings/checks.h"
#include "preflop/solver.h"

using namespace runout;
using namespace runout::preflop;

namespace {

using Numbers = Array<const float, 1>;
using Rows = Array<const float, 2>;
using Links = Array<const int32_t, 2>;

template <class Work>
void on_threads(int threads, nb::handle poll, Work work) {
    require(1 <= threads && threads <= 1024, "bad thread count");
    nb::gil_scoped_release unlocked;
    ThreadPool pool(std::min(threads, 16), [poll] {
        nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals()) throw nb::python_error();
        poll();
    });
    work(pool);
}

void make_matchups(Matchups* matchups, const Numbers& shares, const Numbers& crowding, const Numbers& basis,
                   const Numbers& tilts, const Numbers& three_way) {
    constexpr size_t EACH = 2 * CLASSES * CLASSES;
    require(shares.size() >= EACH && shares.size() % EACH == 0 &&
                crowding.size() == (MOST_SEATS - 2) * CLASSES && basis.size() == CLASSES * WIDE &&
                tilts.size() == RANKS * WIDE * WIDE && three_way.size() == BASIS_PAIRS * 2 * WIDE,
            "the preflop tables are damaged");
    new (matchups) Matchups(shares.data(), static_cast<int>(shares.size() / EACH), crowding.data(),
                            basis.data(), tilts.data(), three_way.data());
}

// A row of `contests` is its ending, its matchup, and its seats, filled up with NOBODY.
void make_solver(Solver* solver, const Matchups& matchups, const Links& nodes, const Rows& sure,
                 const Links& contests, const Rows& prizes, bool always_close) {
    require(nodes.shape(0) > 0 && nodes.shape(1) == 3 && 2 <= sure.shape(1) && sure.shape(1) <= MOST_SEATS &&
                contests.shape(1) == 2 + MOST_SEATS && prizes.shape(1) == sure.shape(1),
            "shapes differ");
    const auto count = static_cast<int>(nodes.shape(0)), endings = static_cast<int>(sure.shape(0));
    Tree tree{static_cast<int>(sure.shape(1)), {}, {sure.data(), sure.data() + sure.size()},
              std::vector<int>(endings + 1),   {}, {prizes.data(), prizes.data() + prizes.size()}};
    for (int at = 0; at < count; at++) {
        const Node node{nodes(at, 0), nodes(at, 1), nodes(at, 2)};
        require(node.seat == NOBODY
                    ? 0 <= node.first && node.first < endings && node.count == 0
                    : 0 <= node.seat && node.seat < tree.seats && 0 < node.count &&
                          node.count <= MOST_ACTIONS && at < node.first && node.first <= count - node.count,
                "not a tree");
        tree.nodes.push_back(node);
    }
    int rows = 0;
    for (size_t at = 0; at < contests.shape(0); at++) {
        const int ending = contests(at, 0);
        Contest contest{contests(at, 1), 0, {}, rows};
        while (contest.count < MOST_SEATS && contests(at, 2 + contest.count) != NOBODY) {
            const int seat = contests(at, 2 + contest.count);
            const auto end = contest.seats.begin() + contest.count;
            require(0 <= seat && seat < tree.seats && std::find(contest.seats.begin(), end, seat) == end,
                    "no such seat");
            contest.seats[contest.count++] = seat;
        }
        require((at ? contests(at - 1, 0) : 0) <= ending && ending < endings && 0 <= contest.matchup &&
                    contest.matchup < matchups.count && contest.count > 1,
                "bad contest");
        tree.first_contest[ending + 1]++, tree.contests.push_back(contest), rows += contest.count;
    }
    require(static_cast<size_t>(rows) == prizes.shape(0), "shapes differ");
    for (int ending = 0; ending < endings; ending++)
        tree.first_contest[ending + 1] += tree.first_contest[ending];
    new (solver) Solver(matchups, std::move(tree), always_close);
}

void set_ranges(Solver& solver, const Rows& reach) {
    require(reach.shape(0) == static_cast<size_t>(solver.tree.seats) && reach.shape(1) == CLASSES,
            "shapes differ");
    for (const float* own = reach.data(); own < reach.data() + reach.size(); own += CLASSES)
        require(*std::max_element(own, own + CLASSES) > 0, "a range is empty");
    solver.set_ranges(reach.data());
}

void lock(Solver& solver, size_t node, const std::vector<uint32_t>& actions, const Rows& shares) {
    require(
        node < solver.tree.nodes.size() && shares.shape(0) == actions.size() && shares.shape(1) == CLASSES,
        "shapes differ");
    std::vector<Group> groups;
    uint32_t all = 0;
    for (size_t at = 0; at < actions.size(); at++) {
        require(actions[at] && !(all & actions[at]), "groups overlap");
        groups.push_back({actions[at], ONES}), all |= actions[at];
        std::copy_n(&shares(at, 0), CLASSES, groups.back().share.begin());
    }
    require(all == (1u << solver.tree.nodes[node].count) - 1, "an action is in no group");
    solver.strategies.lock(static_cast<int>(node), std::move(groups));
}

double measure(Solver& solver, int seat, const Array<const int32_t, 1>& rows, const Array<float, 2>& strategy,
               const Array<float, 2>& ev, const Array<float, 1>& value, int threads, nb::handle poll) {
    const auto& nodes = solver.tree.nodes;
    require(0 <= seat && seat < solver.tree.seats && rows.size() == nodes.size() &&
                strategy.shape(1) == CLASSES && ev.size() == strategy.size() && value.size() == CLASSES,
            "shapes differ");
    for (size_t at = 0; at < nodes.size(); at++)
        require(rows(at) < 0 || static_cast<size_t>(rows(at)) + nodes[at].count <= strategy.shape(0),
                "no such row");
    Measurement found{};
    on_threads(threads, poll, [&](ThreadPool& pool) {
        found = solver.measure(seat, {rows.data(), strategy.data(), ev.data()}, pool);
    });
    std::copy_n(found.value.begin(), CLASSES, value.data());
    return found.gain;
}

void survey(const Solver& solver, const Array<double, 1>& chances, const Array<double, 1>& payoffs,
            nb::handle poll) {
    require(chances.size() == solver.tree.nodes.size() &&
                payoffs.size() == static_cast<size_t>(solver.tree.seats),
            "shapes differ");
    on_threads(1, poll, [&](ThreadPool& pool) { solver.survey(chances.data(), payoffs.data(), pool); });
}

}  // namespace

void bind_preflop(nb::module_& module) {
    const auto given = nb::arg();
    const auto filled = nb::arg().noconvert();
    nb::class_<Matchups>(module, "PreflopMatchups").def("__init__", &make_matchups);
    nb::class_<Solver>(module, "PreflopSolver")
        .def("__init__", &make_solver, nb::keep_alive<1, 2>())
        .def_ro("iterations", &Solver::iterations)
        .def("set_ranges", &set_ranges)
        .def("lock", &lock)
        .def("iterate",
             [](Solver& solver, int count, int threads, nb::handle poll) {
                 on_threads(threads, poll, [&](ThreadPool& pool) { solver.iterate(count, pool); });
             })
        .def("measure", &measure, given, given, filled, filled, filled, given, given)
        .def("survey", &survey, filled, filled, given);
}
