#include "solver/exact_game.h"

#include <algorithm>

namespace runout::solver {

ExactGame::ExactGame(Tree betting, std::shared_ptr<Boards> runouts)
    : tree(std::move(betting)),
      boards(std::move(runouts)),
      plans{plan_for(tree, {0}, 0, Walk::lanes_to_plan()), plan_for(tree, {0}, 1, Walk::lanes_to_plan())},
      average(tree, *boards) {
    boards->line_up([] {});
}

void ExactGame::lock(int index, const std::vector<int>& dealt, const double* fixed, const double* open) {
    const Node& node = tree[index];
    const BoardView view = boards->find(dealt);
    locks[{view.board, index}] =
        lock_of(node.actions(), view.board->hands[node.turn], view.hands_of(node.turn), fixed, open);
}

std::vector<float> ExactGame::reach_on(const BoardView& view, int player, const Weights& reach) const {
    std::vector<float> row(view.board->hands[player]);
    const auto hands = view.hands_of(player);
    for (int combo = 0; combo < COMBOS; combo++)
        if (hands[combo] >= 0) row[hands[combo]] = static_cast<float>(reach[combo]);
    return row;
}

void ExactGame::iterate(int count, ThreadPool& pool) {
    if (!regrets) regrets.emplace(tree, *boards);
    const BoardView start = boards->find({});
    const std::vector<float> reach[2] = {reach_on(start, 0, boards->ranges[0]),
                                         reach_on(start, 1, boards->ranges[1])};
    Walk walk(tree, *boards, locks, &*regrets, average, pool);
    for (; count > 0; count--, iterations++)
        for (int player = 0; player < 2; player++)
            walk.run(plans[player], *start.board, {player, Goal::LEARN, Discounts(iterations + 1)},
                     reach[1 - player]);
}

ExactGame::ComboEvs ExactGame::combo_evs(int node, const std::vector<int>& dealt, int player, Goal goal,
                                         const Weights& reach, ThreadPool& pool) const {
    const BoardView view = boards->find(dealt);
    const Plan from_node = node ? plan_for(tree, {node}, player, plans[player].lanes) : Plan{};
    const std::vector<float> values = Walk(tree, *boards, locks, nullptr, average, pool)
                                          .run(node ? from_node : plans[player], *view.board,
                                               {player, goal, {}}, reach_on(view, 1 - player, reach));

    const auto own = view.hands_of(player), other = view.hands_of(1 - player);
    const auto met = [&](int combo) { return other[combo] < 0 ? 0 : reach[combo]; };
    // In the board's own order of combos, so that renaming suits changes no digit.
    const Renaming spelling = inverse(view.suits);
    double total = 0, holding[CARDS] = {};
    for (Combo standard : ALL_COMBOS) {
        const Combo combo = renamed(standard, spelling);
        total += met(combo.index());
        holding[combo.high] += met(combo.index());
        holding[combo.low] += met(combo.index());
    }
    ComboEvs evs;
    for (int i = 0; i < COMBOS; i++) {
        const double unblocked = total - (holding[ALL_COMBOS[i].high] + holding[ALL_COMBOS[i].low]) + met(i);
        if (own[i] < 0 || unblocked <= 1e-12 * total) continue;
        evs.unblocked[i] = unblocked;
        evs.value[i] = values[own[i]] / unblocked + tree[node].steal(player);
    }
    return evs;
}

double ExactGame::range_ev(int player, Goal goal, ThreadPool& pool) const {
    const ComboEvs each = combo_evs(0, {}, player, goal, boards->ranges[1 - player], pool);
    const Renaming spelling = inverse(boards->find({}).suits);
    double chips = 0, deals = 0;
    for (Combo standard : ALL_COMBOS) {
        const int combo = renamed(standard, spelling).index();
        const double weight = boards->ranges[player][combo] * each.unblocked[combo];
        chips += weight * each.value[combo];
        deals += weight;
    }
    return chips / deals;
}

void ExactGame::strategy(int index, const std::vector<int>& dealt, double* chances) const {
    const Node& node = tree[index];
    const BoardView view = boards->find(dealt);
    const auto lock = locks.find({view.board, index});
    write_strategy(average.of(node, *view.board), node.actions(), view.hands_of(node.turn),
                   lock == locks.end() ? nullptr : &lock->second, chances);
}

ExactGame::Packed ExactGame::pack(const std::vector<int>& dealt, int player) const {
    const BoardView view = boards->find(dealt);
    const int street = static_cast<int>(dealt.size());
    Packed packed{(*view.board->lineup)[player].combos, {}};
    const Renaming spelling = inverse(view.suits);
    for (uint16_t& combo : packed.combos)
        combo = static_cast<uint16_t>(renamed(ALL_COMBOS[combo], spelling).index());
    const size_t hands = packed.combos.size();
    packed.chances.resize(tree.rows[street][player] * hands);
    for (const Node& node : tree.nodes) {
        if (node.turn != player || node.street != street) continue;
        for (size_t hand = 0; hand < hands; hand++) {
            const Chances found =
                chances_of(average.of(node, *view.board), node.actions(), static_cast<int>(hand), nullptr);
            for (int action = 0; action < node.actions(); action++)
                packed.chances[(node.row + action) * hands + hand] =
                    static_cast<uint16_t>(found.played[action] * 65535 + 0.5f);
        }
    }
    return packed;
}

bool ExactGame::unpack(const std::vector<int>& dealt, int player, const Packed& packed) {
    const BoardView view = boards->find(dealt);
    const int street = static_cast<int>(dealt.size());
    const auto places = view.hands_of(player);
    const size_t hands = packed.combos.size();
    if (hands != (*view.board->lineup)[player].combos.size() ||
        packed.chances.size() != tree.rows[street][player] * hands)
        return false;
    std::vector<bool> seen(hands);
    for (uint16_t combo : packed.combos) {
        if (combo >= COMBOS || places[combo] < 0 || seen[places[combo]]) return false;
        seen[places[combo]] = true;
    }
    for (const Node& node : tree.nodes) {
        if (node.turn != player || node.street != street) continue;
        float* const numbers = average.of(node, *view.board);
        for (int action = 0; action < node.actions(); action++)
            for (size_t i = 0; i < hands; i++)
                numbers[cell(node.actions(), action, places[packed.combos[i]])] =
                    packed.chances[(node.row + action) * hands + i];
    }
    return true;
}

}  // namespace runout::solver
