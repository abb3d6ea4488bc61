// The betting tree, once for all cards. Python applies the rules of betting; here it is only a shape.
#pragma once

#include <array>
#include <vector>

namespace runout::solver {

constexpr int MAX_ACTIONS = 12, STREETS = 3;

// What happens at a node. END closes a street: its one child opens the next, and on the river it has none.
enum Turn { FIRST, SECOND, FOLDED, END };

struct Node {
    Turn turn;
    std::array<double, 2> put;    // each player's chips in the pot since the start, in starting pots
    std::array<double, 2> prize;  // the pot after rake, if both had put in that much
    std::vector<int> children;    // facing a bet, the first is the fold and the second the call
    int street = 0;               // counted from the first that is solved
    int row = 0;  // its first row of numbers: its player's actions at the street's earlier nodes

    int actions() const { return static_cast<int>(children.size()); }

    // What `player` wins if the other folds here. Only the other's actions change it.
    double steal(int player) const { return prize[1 - player] - put[1 - player]; }
};

struct Tree {
    std::vector<Node> nodes;                         // each before its children
    std::array<std::array<int, 2>, STREETS> rows{};  // how many actions there are, by street and player

    const Node& operator[](int node) const { return nodes[node]; }

    bool faces_bet(const Node& node) const { return nodes[node.children[0]].turn == FOLDED; }

    void number_rows() {
        for (Node& node : nodes) {
            if (node.turn > SECOND) continue;
            node.row = rows[node.street][node.turn];
            rows[node.street][node.turn] += node.actions();
        }
    }
};

}  // namespace runout::solver
