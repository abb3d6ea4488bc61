#include "sample/deal_map.h"

namespace runout {

std::optional<DealMap> DealMap::draw_up(const Spot& spot, size_t most_steps) {
    CardSet contested = 0;
    for (const Range& range : spot.ranges)
        for (Combo combo : range.combos) contested |= range.combos.size() > 1 ? combo.cards() : 0;
    if (count_bits(contested) > 28) return std::nullopt;  // it would give up anyway

    DealMap map;
    map.order = spot.narrowest_first();
    Survey survey{spot, most_steps, {}};
    map.explore(survey, 0, 0);
    if (!survey.steps_left) return std::nullopt;
    return map;
}

uint32_t DealMap::explore(Survey& survey, size_t turn, CardSet used) {
    const auto [place, is_new] = survey.nodes_by_cards.try_emplace(used, static_cast<uint32_t>(nodes.size()));
    const uint32_t node = place->second;
    if (!is_new) return node;
    nodes.push_back({1, 0, 0});
    if (turn == order.size()) return node;

    const Range& range = survey.spot.ranges[order[turn]];
    std::vector<Step> onward;
    double weight = 0;
    for (Combo combo : range.combos) {
        if (combo.cards() & used || !survey.steps_left) continue;
        survey.steps_left--;
        const uint32_t next = explore(survey, turn + 1, used | combo.cards());
        weight += range.weight(combo) * nodes[next].weight;
        if (nodes[next].weight > 0) onward.push_back({weight, next, static_cast<uint16_t>(combo.index())});
    }
    const auto first = static_cast<uint32_t>(steps.size());
    steps.insert(steps.end(), onward.begin(), onward.end());
    nodes[node] = {weight, first, static_cast<uint32_t>(steps.size())};
    return node;
}

void DealMap::deal(Random& random, Hands& hands) const {
    const Node* node = &nodes[0];
    for (int seat : order) {
        const double target = random.fraction() * node->weight;
        uint32_t chosen = node->first;
        for (uint32_t i = node->first; i + 1 < node->last; i++) chosen += steps[i].so_far <= target;
        hands[seat] = steps[chosen].combo;
        node = &nodes[steps[chosen].next];
    }
}

}  // namespace runout
