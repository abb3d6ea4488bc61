// The bulk of a solve's memory: a float for each action, hand and board.
#pragma once

#include <cstdlib>
#include <memory>

#include "solver/boards.h"

namespace runout::solver {

class NodeNumbers {
  public:
    NodeNumbers(const Tree& tree, const Boards& boards);  // all 0

    // A board's nodes follow one another, so a pass reads memory nearly in order.
    float* of(const Node& node, const Board& board) const {
        return starts[node.street][node.turn] +
               board.hands_before[node.turn] * tree.rows[node.street][node.turn] +
               static_cast<size_t>(board.hands[node.turn]) * node.row;
    }

  private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    const Tree& tree;
    std::unique_ptr<void, Free> memory;
    std::array<std::array<float*, 2>, STREETS> starts{};
};

}  // namespace runout::solver
