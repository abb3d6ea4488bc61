#include "sample/seat_swaps.h"

#include <map>

namespace runout {

Layers::Layers(const Spot& spot, int contenders, bool swap) {
    std::vector<const Range*> ranges;
    for (int seat : spot.narrowest_first())
        if (seat < contenders)
            turns[seat] = static_cast<int>(ranges.size()), ranges.push_back(&spot.ranges[seat]);

    std::map<Cuts, uint16_t> numbers;
    bool spans_layers = false;
    for (Combo combo : ALL_COMBOS) {
        double shared[MAX_PLAYERS], least = swap ? 1 : 0;
        for (int turn = contenders - 1; turn >= 0; turn--)
            shared[turn] = least = std::min(least, ranges[turn]->weight(combo));
        for (int turn = 0; turn < contenders; turn++) {
            const double weight = ranges[turn]->weight(combo);
            if (weight == 0) continue;
            Cuts tops{};
            int layer = turn;
            for (; layer >= 0 && shared[layer] > 0; layer--) {
                tops[layer] = static_cast<uint32_t>(shared[layer] / weight * UINT32_MAX);
                spans_layers |= shared[layer] < weight;
            }
            lowest[turn][combo.index()] = static_cast<uint8_t>(layer < turn ? layer + 1 : OWN + turn);
            kinds[turn][combo.index()] = numbers.try_emplace(tops, numbers.size()).first->second;
        }
    }
    if (!spans_layers) return;
    cuts.resize(numbers.size());
    for (const auto& [tops, number] : numbers) cuts[number] = tops;
}

}  // namespace runout
