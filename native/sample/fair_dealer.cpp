#include "sample/fair_dealer.h"

namespace runout {

size_t list_deals(const Spot& spot, uint64_t seed, size_t wanted, uint8_t* cards, double* weights) {
    const FairDealer dealer(spot, std::min<size_t>(20 * wanted, 2'000'000));
    Luck luck(seed, 0, false);
    size_t listed = 0;
    const auto record = [&](const Hands& deal, double weight) {
        if (listed == wanted) return;
        for (int seat = 0; seat < spot.seats; seat++)
            *cards++ = ALL_COMBOS[deal[seat]].high, *cards++ = ALL_COMBOS[deal[seat]].low;
        draw_runout(spot, deal, luck.random, [&](int card) { *cards++ = static_cast<uint8_t>(card); });
        weights[listed++] = weight;
    };
    for (size_t tries = 0; listed < wanted && tries < 64 * wanted + 65'536;)
        tries += dealer.deal(luck, 64, record);
    return listed;
}

}  // namespace runout
