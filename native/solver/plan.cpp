#include "solver/plan.h"

namespace runout::solver {
namespace {

// Goes down the tree, and settles as soon as every lane has a line that has ended, so that few rows are in
// use at once.
class Planner {
  public:
    Planner(const Tree& tree, int player, int lanes, bool whole_hand)
        : tree(tree), player(player), lanes(lanes), whole_hand(whole_hand) {}

    Plan plan(const std::vector<int>& nodes) {
        Step take(Step::TAKE), give(Step::GIVE);
        take.count = give.count = static_cast<int>(nodes.size());
        for (int i = 0; i < take.count; i++) take.out[i] = ++named;
        const auto reach = take.out;
        steps.push_back(std::move(take));
        for (int i = 0; i < give.count; i++)
            give.in[i] = visit(nodes[i], reach[i], tree[nodes[i]].steal(player));
        settle();
        steps.push_back(std::move(give));
        link_settles();
        const int rows = reuse_rows();
        return {std::move(steps), rows, lanes};
    }

  private:
    // Returns the row of the node's value, counted from `steal`. If the node is the player's call, the reach
    // that each hand does not block is written to the row `unblocked`.
    int visit(int index, int reach, double steal, int unblocked = 0) {
        const Node& node = tree[index];
        const double here = node.steal(player);
        if (node.turn == END) return end(index, reach, here - steal, unblocked);

        if (ending.count == lanes) settle();
        if (!ending.action_count[node.turn]) ending.first_node[node.turn] = index;
        ending.action_count[node.turn] += node.actions();

        const bool facing = tree.faces_bet(node);
        Step step(node.turn == player ? Step::CHOOSE : Step::ADD);
        step.node = index;
        if (node.turn == player) {
            step.count = node.actions();
            if (facing) {
                step.in[0] = ++named;
                step.first_scale = static_cast<float>(-node.put[player] - here);
                step.raised = static_cast<float>(here - steal);
            }
            for (int i = facing; i < node.actions(); i++)
                step.in[i] = visit(node.children[i], reach, here, facing && i == 1 ? step.in[0] : 0);
        } else {
            Step split(Step::SPLIT);
            split.node = index;
            split.count = node.actions();
            split.in[0] = reach;
            for (int i = facing; i < node.actions(); i++) split.out[i] = ++named;
            const auto reaches = split.out;
            steps.push_back(std::move(split));
            for (int i = facing; i < node.actions(); i++)
                step.in[step.count++] = visit(node.children[i], reaches[i], here);
            if (step.count == 1) return step.in[0];
        }
        step.out[0] = ++named;
        waiting.push_back(std::move(step));
        return named;
    }

    int end(int index, int reach, double raised, int unblocked) {
        const Node& node = tree[index];
        if (ending.count == lanes) settle();
        const int lane = ending.count++;
        ending.ends[lane] = index;
        ending.in[lane] = reach;
        ending.out_unblocked[lane] = unblocked;
        ending.unblocked.lane[lane] = static_cast<float>(raised);
        ending.beaten.lane[lane] =
            static_cast<float>(-node.prize[player] / 2);  // the sums count a loss twice
        if (whole_hand && node.actions()) going_on.push_back(node.children[0]);
        return ending.out[lane] = ++named;
    }

    void settle() {
        if (!going_on.empty()) ending.next = std::make_unique<Plan>(plan_for(tree, going_on, player, lanes));
        steps.push_back(std::move(ending));
        for (Step& step : waiting) steps.push_back(std::move(step));
        ending = Step(Step::SETTLE);
        waiting.clear();
        going_on.clear();
    }

    void link_settles() {
        std::vector<int> settles;
        for (size_t i = 0; i < steps.size(); i++)
            if (steps[i].kind == Step::SETTLE) settles.push_back(static_cast<int>(i));
        for (size_t i = 0; i < settles.size(); i++)
            steps[settles[i]].to_next_settle = settles[(i + 1) % settles.size()] - settles[i];
    }

    // Gives each name a row that is free, and returns how many there are. Spare lanes repeat the first.
    int reuse_rows() {
        std::vector<const Step*> last_read(named + 1);
        for (const Step& step : steps)
            for (int name : step.in) last_read[name] = &step;
        std::vector<int> row(named + 1), free;
        int rows = 1;
        const auto give_row = [&](int& name) {
            if (!name) return;
            if (free.empty()) free.push_back(rows++);
            name = row[name] = free.back();
            free.pop_back();
        };
        for (Step& step : steps) {
            for (int& name : step.out) give_row(name);
            for (int& name : step.out_unblocked) give_row(name);
            for (int& name : step.in) {
                if (name && last_read[name] == &step) {
                    free.push_back(row[name]);
                    last_read[name] = nullptr;
                }
                name = name ? row[name] : step.in[0];
            }
        }
        return rows;
    }

    const Tree& tree;
    const int player, lanes;
    const bool whole_hand;
    int named = 0;  // each result first gets a name of its own, and `reuse_rows` turns the names into rows
    std::vector<Step> steps, waiting;  // `waiting` need the values of `ending`
    Step ending{Step::SETTLE};
    std::vector<int> going_on;  // where the lines of `ending` start the next street
};

}  // namespace

Plan plan_for(const Tree& tree, const std::vector<int>& nodes, int player, int lanes) {
    return Planner(tree, player, lanes, true).plan(nodes);
}

Plan plan_street(const Tree& tree, int node, int player) {
    return Planner(tree, player, LANES, false).plan({node});
}

}  // namespace runout::solver
