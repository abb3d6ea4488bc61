// Two ranges before the flop, whatever is dead. Deals with the same four ranks are counted together.
#include "core/spot.h"
#include "exact/known_hands.h"

namespace runout {

Answer count_by_ranks(const Spot& spot, bool by_combo, Job& job) {
    assert(spot.seats == 2 && spot.contenders == 2 && spot.to_come == 5);
    std::vector<Combo> with_ranks[2][RANK_PAIRS];
    for (int seat = 0; seat < 2; seat++)
        for (Combo combo : spot.ranges[seat].combos) with_ranks[seat][combo.rank_pair()].push_back(combo);

    const auto count_block = [&](size_t higher) {
        Answer part(by_combo);
        std::vector<HeadsUp> deals;
        for (size_t lower = 0; lower <= higher; lower++) {
            // Each deal has the higher pair of ranks first, whichever seat holds it.
            const auto list = [&](int seat) {
                for (Combo first : with_ranks[seat][higher])
                    for (Combo second : with_ranks[1 - seat][lower])
                        if (!(first.cards() & second.cards())) deals.push_back({first, second});
            };
            deals.clear();
            list(0);
            const size_t in_seat_order = deals.size();
            if (lower < higher) list(1);
            if (deals.empty()) continue;

            job.check_in();
            std::vector<Counts> counts = count_same_ranks(deals, spot.dead);
            for (size_t i = 0; i < deals.size(); i++) {
                auto& [hero, villain] = deals[i];
                if (i >= in_seat_order)
                    std::swap(hero, villain), std::swap(counts[i].players[0], counts[i].players[1]);
                const double weight = spot.ranges[0].weight(hero) * spot.ranges[1].weight(villain);
                part.add(counts[i], 2, hero, weight);
                part.deals += weight;
            }
        }
        return part;
    };
    Answer answer(by_combo);
    job.expect(RANK_PAIRS);
    // The longest blocks go first, so that threads finish together.
    job.run(
        0, RANK_PAIRS, [&](size_t block) { return count_block(RANK_PAIRS - 1 - block); },
        [&](const Answer& part) { answer.add(part); });
    return answer;
}

}  // namespace runout
