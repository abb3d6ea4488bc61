// Deals ranges that are crowded onto few cards, with no clash and no weighting.
//
// Few cards can be used up in only so many ways. The map has a node for each such set, and knows the weight
// of all ways to finish the deal from there. A seat that picks its combo by that weight makes a perfectly
// fair deal.
#pragma once

#include <optional>
#include <unordered_map>

#include "sample/dealer.h"

namespace runout {

class DealMap {
  public:
    // Gives up if the map would take more steps than this to draw.
    static std::optional<DealMap> draw_up(const Spot& spot, size_t most_steps);

    double total_weight() const { return nodes[0].weight; }
    void deal(Random& random, Hands& hands) const;

  private:
    struct Step {
        double so_far;  // the weight of deals through this step, or through an earlier one from the same node
        uint32_t next;
        uint16_t combo;
    };
    struct Node {
        double weight;
        uint32_t first, last;  // its steps, which are never dead ends
    };
    struct Survey {
        const Spot& spot;
        size_t steps_left;
        std::unordered_map<CardSet, uint32_t> nodes_by_cards;
    };

    uint32_t explore(Survey& survey, size_t turn, CardSet used);

    std::vector<int> order;
    std::vector<Node> nodes;
    std::vector<Step> steps;
};

}  // namespace runout
