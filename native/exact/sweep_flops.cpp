// A five-card board is a runout of ten different flops. So each board is swept once, and credited to all ten.
// One board may stand for its images under renaming, as the images' flops fall in the same classes.
#include "exact/sweep_flops.h"

#include "core/card_removal.h"
#include "core/cpu.h"
#include "exact/climb.h"

namespace runout {
namespace {

constexpr size_t BLOCKS_AT_ONCE = 32;  // their boards wait in memory to be credited

struct Swept {
    CardSet board;
    double won;  // the weight of deals that the hero wins, with half of those tied
};

// For cards in rising order.
constexpr int flop_number(int low, int middle, int high) {
    return high * (high - 1) * (high - 2) / 6 + middle * (middle - 1) / 2 + low;
}

template <class Visit>
void for_each_flop(CardSet set, Visit visit) {
    int cards[CARDS], count = 0;
    for_each_bit(set, [&](int card) { cards[count++] = card; });
    for (int high = count - 1; high >= 2; high--)
        for (int middle = high - 1; middle >= 1; middle--)
            for (int low = middle - 1; low >= 0; low--)
                visit(flop_number(cards[low], cards[middle], cards[high]),
                      only(cards[low]) | only(cards[middle]) | only(cards[high]));
}

double weigh_deals_beside(const Spot& spot, CardSet flop) {
    const Range &first = spot.ranges[0], &second = spot.ranges[1];
    CardTotals totals{};
    for (Combo combo : second.combos)
        if (!(combo.cards() & flop)) totals.add(combo, second.weight(combo));
    double weight = 0;
    for (Combo hand : first.combos)
        if (!(hand.cards() & flop)) weight += first.weight(hand) * totals.beside(hand, second.weight(hand));
    return weight;
}

std::vector<Swept> sweep_block(const Spot& spot, int hero, const Ladders& ladders, size_t block, Job& job) {
    std::vector<Swept> swept;
    ladders.for_each_group(block, job, [&](const Ladder& ladder, const Runout* runouts, int count) {
        for (int i = 0; i < count; i += 4) {
            const int lanes = std::min(4, count - i);
            double won[4];
            vectorised([&] {
                Four twice = four(0);
                const auto add = [&](Combo hand, const Four& beaten) {
                    twice += four(spot.ranges[hero].weight(hand)) * beaten;
                };
                climb(spot, hero, ladder, runouts + i, lanes, add, add);
                for (int lane = 0; lane < 4; lane++) won[lane] = twice.lane[lane] / 2;
            });
            for (int lane = 0; lane < lanes; lane++) swept.push_back({runouts[i + lane].cards, won[lane]});
        }
    });
    return swept;
}

}  // namespace

std::vector<FlopClass> sweep_flops(const Spot& spot, Job& job) {
    assert(spot.seats == 2 && spot.contenders == 2 && !spot.board);
    const Ladders ladders(spot, false);

    std::vector<FlopClass> classes;
    std::vector<int> class_of(choose(CARDS, 3), -1);
    for_each_flop(spot.deck, [&](int number, CardSet flop) {
        if (class_of[number] >= 0) return;
        const auto join = [&](int image, CardSet) {
            classes.back().count += class_of[image] < 0;
            class_of[image] = static_cast<int>(classes.size()) - 1;
        };
        classes.push_back({flop});
        join(number, flop);
        for (const Renaming& suits : ladders.alike_suits()) for_each_flop(renamed_set(flop, suits), join);
    });

    const int hero = spot.narrowest_first()[0];
    std::vector<double> won(classes.size());
    const auto credit = [&](const std::vector<Swept>& boards) {
        for (const Swept& swept : boards)
            for_each_flop(swept.board, [&](int number, CardSet) { won[class_of[number]] += swept.won; });
    };
    job.expect(static_cast<double>(ladders.blocks()));
    for (size_t first = 0; first < ladders.blocks(); first += BLOCKS_AT_ONCE)
        job.run(
            first, std::min(first + BLOCKS_AT_ONCE, ladders.blocks()),
            [&](size_t block) { return sweep_block(spot, hero, ladders, block, job); }, credit);

    // Weighted sums can leave a rounding error where there is no deal at all; whole numbers cannot.
    const Spot plain = spot.unweighted();
    const double runouts = choose(CARDS - count_bits(spot.dead) - 7, 2);
    std::vector<FlopClass> possible;
    for (size_t i = 0; i < classes.size(); i++) {
        job.check_in();
        FlopClass each = classes[i];
        const double weight = weigh_deals_beside(spot, each.flop);
        if (weight < 1e-6 * spot.all_deals() && weigh_deals_beside(plain, each.flop) == 0) continue;
        const double equity = weight > 0 ? won[i] / (weight * each.count * runouts) : 0;
        each.weight = weight / spot.all_deals(), each.equity = hero == 0 ? equity : 1 - equity;
        possible.push_back(each);
    }
    return possible;
}

}  // namespace runout
