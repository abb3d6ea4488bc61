#include "sample/fair_dealer.h"

namespace runout {

size_t list_deals(const Spot& spot, uint64_t seed, size_t wanted, uint8_t* cards, double* weights) {
    const FairDealer dealer(spot, std::min<size_t>(20 * wanted, 2'000'000));
    Random random(seed, 0);
    size_t listed = 0;
    const auto record = [&](const Hands* hands, const uint8_t* deals, int, double weight) {
        if (listed == wanted) return;
        const Hands& deal = hands[deals[0]];
        for (int seat = 0; seat < spot.seats; seat++)
            *cards++ = ALL_COMBOS[deal[seat]].high, *cards++ = ALL_COMBOS[deal[seat]].low;
        draw_runout(spot, deal, random, [&](int card) { *cards++ = static_cast<uint8_t>(card); });
        weights[listed++] = weight;
    };
    for (size_t tries = 0; listed < wanted && tries < 64 * wanted + 65'536;)
        tries += dealer.deal(random, 64, 1, record);
    return listed;
}

}  // namespace runout
