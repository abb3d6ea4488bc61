// The solver as Python sees it. As in bindings.cpp, every index and shape is checked again.
#include <nanobind/stl/array.h>
#include <nanobind/stl/shared_ptr.h>
#include <nanobind/stl/vector.h>

#include <algorithm>

#include "bindings/checks.h"
#include "quick/quick_game.h"
#include "solver/exact_game.h"

using namespace runout;
using namespace runout::solver;

namespace {

using Cards = std::vector<int>;

constexpr int DEEPEST = 400;  // planning goes down the tree by recursion

Weights weights_of(const double* from) {
    Weights weights;
    std::copy_n(from, COMBOS, weights.begin());
    for (double weight : weights) require(0 <= weight && weight <= 1, "bad weight");
    return weights;
}

SuitClues clues_of(const std::vector<CardSet>& cards, const Array<const double, 2>& weights) {
    require(!cards.empty() && 3 <= count_bits(cards[0]) && count_bits(cards[0]) <= 5, "bad board");
    for (CardSet set : cards) require(!(set & ~FULL_DECK), "bad cards");
    require(weights.shape(0) >= 2 && weights.shape(1) == COMBOS, "shapes differ");
    SuitClues clues{cards, {}};
    for (size_t row = 0; row < weights.shape(0); row++) clues.weights.push_back(weights_of(&weights(row, 0)));
    return clues;
}

void make_boards(Boards* boards, const std::vector<CardSet>& cards, const Array<const double, 2>& weights) {
    const SuitClues clues = clues_of(cards, weights);
    nb::gil_scoped_release unlocked;
    new (boards) Boards(clues);
}

// Each row of `chips` is a node's `put` and `prize`.
Tree tree_of(const std::vector<int>& parents, const std::vector<int>& turns,
             const Array<const double, 2>& chips, int streets) {
    const size_t count = turns.size();
    require(
        count && count < 1 << 24 && parents.size() == count && chips.shape(0) == count && chips.shape(1) == 4,
        "shapes differ");
    Tree tree;
    std::vector<int> depth(count);
    for (size_t i = 0; i < count; i++) {
        require(FIRST <= turns[i] && turns[i] <= END, "bad turn");
        tree.nodes.push_back({Turn(turns[i]), {chips(i, 0), chips(i, 1)}, {chips(i, 2), chips(i, 3)}, {}});
        if (!i) continue;
        require(static_cast<size_t>(parents[i]) < i, "bad parent");
        Node& parent = tree.nodes[parents[i]];
        require(turns[i] != FOLDED || (parent.turn <= SECOND && !parent.actions()), "a fold comes first");
        parent.children.push_back(static_cast<int>(i));
        tree.nodes[i].street = parent.street + (parent.turn == END);
        depth[i] = depth[parents[i]] + 1;
        require(depth[i] < DEEPEST && tree[static_cast<int>(i)].street < streets, "the tree is too deep");
    }
    require(tree[0].turn != FOLDED, "bad turn");
    for (const Node& node : tree.nodes) {
        if (node.turn > SECOND) {
            require(node.actions() == (node.turn == END && node.street + 1 < streets), "bad ending");
            continue;
        }
        require(1 <= node.actions() && node.actions() <= MAX_ACTIONS, "bad number of actions");
        require(!tree.faces_bet(node) || (node.actions() > 1 && tree[node.children[1]].turn == END),
                "no call");
    }
    tree.number_rows();
    return tree;
}

void check_dealt(const ExactGame& game, const Cards& dealt) {
    require(dealt.size() < static_cast<size_t>(game.boards->streets), "too many cards");
    CardSet seen = game.boards->given;
    for (int card : dealt) {
        require(0 <= card && card < CARDS && !(seen & only(card)), "bad card");
        seen |= only(card);
    }
}

const Node& node_at(const ExactGame& game, int index, const Cards& dealt) {
    check_dealt(game, dealt);
    require(static_cast<size_t>(index) < game.tree.nodes.size(), "no such node");
    require(static_cast<size_t>(game.tree[index].street) == dealt.size(), "the cards are of another street");
    return game.tree[index];
}

template <class Number>
void check_by_action(const Node& node, const Array<Number, 2>& numbers) {
    require(node.turn <= SECOND, "nobody acts here");
    require(numbers.shape(0) == node.children.size() && numbers.shape(1) == COMBOS, "shapes differ");
}

int checked_player(int player) {
    require(player == 0 || player == 1, "no such player");
    return player;
}

// The work runs without the GIL, and takes it back only to look for Ctrl-C and to poll.
template <class Work>
auto with_threads(int threads, nb::handle poll, Work work) {
    require(1 <= threads && threads <= 1024, "bad thread count");
    nb::gil_scoped_release unlocked;
    ThreadPool pool(std::min(threads, CARDS), [poll] {
        nb::gil_scoped_acquire gil;
        if (PyErr_CheckSignals()) throw nb::python_error();
        poll();
    });
    return work(pool);
}

nb::bytes bytes_of(const std::vector<uint16_t>& numbers) {
    return nb::bytes(numbers.data(), numbers.size() * sizeof(uint16_t));
}

void make_quick_game(QuickGame* game, CardSet flop, const Array<const double, 2>& weights,
                     const std::vector<int>& parents, const std::vector<int>& turns,
                     const Array<const double, 2>& chips) {
    require(count_bits(flop) == 3, "bad board");
    const SuitClues clues = clues_of({flop}, weights);
    for (int player = 0; player < 2; player++) {
        const auto held = [&](Combo combo) {
            return clues.weights[player][combo.index()] > 0 && !(combo.cards() & flop);
        };
        require(std::any_of(ALL_COMBOS.begin(), ALL_COMBOS.end(), held), "a range is empty");
    }
    Tree tree = tree_of(parents, turns, chips, STREETS);
    nb::gil_scoped_release unlocked;
    new (game) QuickGame(std::move(tree), clues);
}

const Node& flop_node(const QuickGame& game, int index) {
    require(static_cast<size_t>(index) < game.tree.nodes.size() && game.tree[index].street == 0,
            "no such node");
    require(game.tree[index].turn != FOLDED, "the hand is over");
    return game.tree[index];
}

template <class Number>
void check_saved(const Node& node, const Array<Number, 2>& rows) {
    require(rows.shape(0) == static_cast<size_t>(QuickGame::saved_rows(node)) && rows.shape(1) == COMBOS,
            "shapes differ");
}

Goal goal_of(bool best) { return best ? Goal::BEST : Goal::PLAY; }

void bind_quick_game(nb::module_& module) {
    nb::class_<QuickGame>(module, "QuickGame")
        .def("__init__", &make_quick_game)
        .def_ro("iterations", &QuickGame::iterations)
        .def_prop_ro("bytes_needed", &QuickGame::bytes_needed)
        .def("lock",
             [](QuickGame& game, int node, const Array<const double, 2>& fixed,
                const Array<const double, 2>& open) {
                 check_by_action(flop_node(game, node), fixed);
                 check_by_action(game.tree[node], open);
                 game.lock(node, fixed.data(), open.data());
             })
        .def("iterate",
             [](QuickGame& game, int count, int threads, nb::handle poll) {
                 require(!game.released(), "the later streets have been released");
                 with_threads(threads, poll, [&](ThreadPool& pool) { game.iterate(count, pool); });
             })
        .def("release", &QuickGame::release)
        .def("range_ev", [](const QuickGame& game, int player,
                            bool best) { return game.range_ev(checked_player(player), goal_of(best)); })
        .def("combo_evs",
             [](const QuickGame& game, int node, int player, bool best, const Array<const double, 1>& reach,
                const Array<double, 1>& values) {
                 flop_node(game, node);
                 require(reach.size() == COMBOS && values.size() == COMBOS, "shapes differ");
                 const Weights evs =
                     game.combo_evs(node, checked_player(player), goal_of(best), weights_of(reach.data()));
                 std::copy(evs.begin(), evs.end(), values.data());
             })
        .def("strategy",
             [](const QuickGame& game, int node, const Array<double, 2>& chances) {
                 check_by_action(flop_node(game, node), chances);
                 game.strategy(node, chances.data());
             })
        .def("save",
             [](const QuickGame& game, int node, const Array<float, 2>& rows) {
                 check_saved(flop_node(game, node), rows);
                 game.save(node, rows.data());
             })
        .def("load",
             [](QuickGame& game, int node, const Array<const float, 2>& rows) {
                 check_saved(flop_node(game, node), rows);
                 game.load(node, rows.data());
             })
        .def("sums_after", [](const QuickGame& game, int card) {
            require(
                0 <= card && card < CARDS && !(game.ranges.flop & only(renamed(card, game.ranges.standard))),
                "bad card");
            const Future::CardSums* const sums = game.sums_after(card);
            require(sums && game.tree[0].turn == END, "no turn cards are kept");
            return nb::make_tuple(sums->chips, sums->deals, sums->openings);
        });
}

}  // namespace

void bind_solver(nb::module_& module) {
    module.def("use_avx512", [](bool wanted) { return avx512_wanted = wanted && cpu_has_avx512(); });
    bind_quick_game(module);
    nb::class_<Boards>(module, "Boards")
        .def("__init__", &make_boards)
        .def_ro("hands", &Boards::hands)
        .def_prop_ro("lineup_bytes", &Boards::lineup_bytes)
        .def("line_up",
             [](Boards& boards, nb::handle poll) {
                 with_threads(1, poll, [&](ThreadPool& pool) { boards.line_up([&] { pool.check_in(); }); });
             })
        .def("dealt", &Boards::list);

    nb::class_<ExactGame>(module, "ExactGame")
        .def("__init__",
             [](ExactGame* game, std::shared_ptr<Boards> boards, const std::vector<int>& parents,
                const std::vector<int>& turns, const Array<const double, 2>& chips) {
                 Tree tree = tree_of(parents, turns, chips, boards->streets);
                 nb::gil_scoped_release unlocked;
                 new (game) ExactGame(std::move(tree), boards);
             })
        .def_ro("iterations", &ExactGame::iterations)
        .def("lock",
             [](ExactGame& game, int node, const Cards& dealt, const Array<const double, 2>& fixed,
                const Array<const double, 2>& open) {
                 check_by_action(node_at(game, node, dealt), fixed);
                 check_by_action(game.tree[node], open);
                 game.lock(node, dealt, fixed.data(), open.data());
             })
        .def("iterate",
             [](ExactGame& game, int count, int threads, nb::handle poll) {
                 with_threads(threads, poll, [&](ThreadPool& pool) { game.iterate(count, pool); });
             })
        .def("range_ev",
             [](const ExactGame& game, int player, bool best, int threads, nb::handle poll) {
                 checked_player(player);
                 return with_threads(threads, poll, [&](ThreadPool& pool) {
                     return game.range_ev(player, goal_of(best), pool);
                 });
             })
        .def("combo_evs",
             [](const ExactGame& game, int node, const Cards& dealt, int player, bool best,
                const Array<const double, 1>& reach, const Array<double, 1>& values, int threads,
                nb::handle poll) {
                 require(node_at(game, node, dealt).turn != FOLDED, "the hand is over");
                 require(reach.size() == COMBOS && values.size() == COMBOS, "shapes differ");
                 checked_player(player);
                 const Weights weights = weights_of(reach.data());
                 const ExactGame::ComboEvs evs = with_threads(threads, poll, [&](ThreadPool& pool) {
                     return game.combo_evs(node, dealt, player, goal_of(best), weights, pool);
                 });
                 std::copy_n(evs.value.begin(), COMBOS, values.data());
             })
        .def("strategy",
             [](const ExactGame& game, int node, const Cards& dealt, const Array<double, 2>& chances) {
                 check_by_action(node_at(game, node, dealt), chances);
                 game.strategy(node, dealt, chances.data());
             })
        .def("pack",
             [](const ExactGame& game, const Cards& dealt, int player) {
                 check_dealt(game, dealt);
                 const ExactGame::Packed packed = game.pack(dealt, checked_player(player));
                 return nb::make_tuple(bytes_of(packed.combos), bytes_of(packed.chances));
             })
        .def("unpack", [](ExactGame& game, const Cards& dealt, int player,
                          const Array<const uint16_t, 1>& combos, const Array<const uint16_t, 1>& chances) {
            check_dealt(game, dealt);
            return game.unpack(dealt, checked_player(player),
                               {{combos.data(), combos.data() + combos.size()},
                                {chances.data(), chances.data() + chances.size()}});
        });
}
