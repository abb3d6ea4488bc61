#include "sample/dealer.h"

#include <cmath>

#include "core/cpu.h"

namespace runout {
namespace {

// Gives every combo some chance. Heavy combos can block each other, so that light ones make most legal deals.
Range evened(Range range) {
    const double extra = 0.1 * range.total / static_cast<double>(range.combos.size());
    for (Combo combo : range.combos) range.weights[combo.index()] += extra;
    range.total *= 1.1;
    return range;
}

Range tilted(Range range, const ByCard& factors) {
    range.total = 0;
    for (Combo combo : range.combos)
        range.total += range.weights[combo.index()] *= factors[combo.high] * factors[combo.low];
    return range;
}

// For each seat and card, the odds that the seat would take the card if it were offered, given what the other
// seats want (belief propagation). This only steers the dealer; the weights keep it unbiased whatever it
// says.
std::vector<ByCard> estimate_demand(const std::vector<Range>& ranges) {
    const size_t seats = ranges.size();
    constexpr double LONGEST_ODDS = 30;  // trusting it further makes rare deals heavy
    std::vector<ByCard> demand(seats, ByCard{});
    for (int round = 0; round < 4; round++)
        for (size_t seat = 0; seat < seats; seat++) {
            ByCard spare;
            for (int card = 0; card < CARDS; card++) {
                double others = 0;
                for (size_t other = 0; other < seats; other++)
                    others += other == seat ? 0 : demand[other][card];
                spare[card] = 1 / (1 + others);
            }
            CardTotals wanted{};
            for (Combo combo : ranges[seat].combos)
                wanted.add(combo, ranges[seat].weight(combo) * spare[combo.high] * spare[combo.low]);
            for (int card = 0; card < CARDS; card++) {
                const double with = wanted.by_card[card] / spare[card],
                             without = wanted.total - wanted.by_card[card];
                demand[seat][card] = with < LONGEST_ODDS * without ? with / without : LONGEST_ODDS;
            }
        }
    return demand;
}

}  // namespace

Urn::Urn(const Range& range)
    : size(static_cast<uint32_t>(range.combos.size())), limits(size, UINT32_MAX), tickets(2 * size) {
    std::vector<double> mass(size);
    std::vector<size_t> light, heavy;
    for (size_t slot = 0; slot < size; slot++) {
        const Combo combo = range.combos[slot];
        tickets[2 * slot] = tickets[2 * slot + 1] = combo.cards() | static_cast<Ticket>(combo.index())
                                                                        << CARDS;
        mass[slot] = range.weight(combo) * size / range.total;
        (mass[slot] < 1 ? light : heavy).push_back(slot);
    }
    // Top each light slot up from a heavy one.
    while (!light.empty() && !heavy.empty()) {
        const size_t slot = light.back(), alias = heavy.back();
        light.pop_back();
        limits[slot] = static_cast<uint32_t>(std::max(mass[slot], 0.0) * 0x1p32);
        tickets[2 * slot + 1] = tickets[2 * alias];
        mass[alias] -= 1 - mass[slot];
        if (mass[alias] < 1) heavy.pop_back(), light.push_back(alias);
    }
}

RejectingDealer::RejectingDealer(const Spot& spot) {
    const int every_combo = choose(count_bits(spot.deck), 2);
    int free = count_bits(spot.deck);
    for (int seat : spot.narrowest_first()) {
        const Range& range = spot.ranges[seat];
        const bool in_deck = range.combos[0].cards() & spot.deck;
        const bool draws_again =
            in_deck && range.total == every_combo && range.combos.size() == static_cast<size_t>(every_combo);
        (draws_again ? any_two : ringed).push_back({seat, Urn(range)});
        weight *= draws_again ? choose(free, 2) : range.total;
        free -= in_deck ? 2 : 0;
    }
}

void RejectingDealer::draw_ring(size_t index, Luck& luck, Ring& ring) const {
    constexpr double PRIMES[MAX_PLAYERS] = {2, 5, 3, 7, 13, 11, 19, 23, 29, 31};
    const double root = std::sqrt(PRIMES[index]);
    const auto step = static_cast<uint64_t>((root - std::floor(root)) * 0x1p64);
    uint64_t place = luck.places[index];
    for (int i = 0; i < RING; i++)
        ring[i] = ring[RING + i] = ringed[index].urn.draw(luck.evenly ? place += step : luck.random.bits());
    luck.places[index] = place;
}

int RejectingDealer::find_legal(const Urn::Ticket* const tickets[], uint8_t* legal) const {
    return vectorised([&] {
        constexpr int AT_ONCE = 16;
        int found = 0;
        for (int first = 0; first < RING; first += AT_ONCE) {
            Urn::Ticket taken[AT_ONCE] = {}, twice[AT_ONCE] = {};
            for (size_t seat = 0; seat < ringed.size(); seat++)
                for (int i = 0; i < AT_ONCE; i++)
                    twice[i] |= taken[i] & tickets[seat][first + i], taken[i] |= tickets[seat][first + i];
            for (int i = 0; i < AT_ONCE; i++)
                legal[found] = static_cast<uint8_t>(first + i), found += !(twice[i] & FULL_DECK);
        }
        return found;
    });
}

WeightingDealer::WeightingDealer(const Spot& spot) {
    const std::vector<int> order = spot.narrowest_first();
    std::vector<Range> ranges;
    for (const Range& range : spot.ranges) ranges.push_back(evened(range));
    const std::vector<ByCard> demand = estimate_demand(ranges);
    seats.reserve(spot.seats);
    for (int turn = 0; turn < spot.seats; turn++) {
        ByCard spare;  // below 1 for cards that later seats need
        for (int card = 0; card < CARDS; card++) {
            double later = 0;
            for (int next = turn + 1; next < spot.seats; next++) later += demand[order[next]][card];
            spare[card] = 1 / (1 + later);
        }
        const Range range = tilted(ranges[order[turn]], spare);
        seats.push_back({order[turn], &spot.ranges[order[turn]], range, {}, Urn(range)});
        for (Combo combo : range.combos) seats.back().set.add(combo, range.weight(combo));
    }
}

double WeightingDealer::deal(Random& random, Hands& hands) const {
    uint8_t used[2 * MAX_PLAYERS];
    int count = 0;
    double weight = 1;
    CardSet taken = 0;
    for (const Seat& seat : seats) {
        // The weight still free: take away each used card's combos, and give back those taken twice.
        double left = seat.set.totals.total;
        for (int i = 0; i < count; i++) {
            double twice = 0;
            for (int j = 0; j < i; j++) twice += seat.set.with_card[used[i]][used[j]];
            left += twice - seat.set.totals.by_card[used[i]];
        }

        Combo hand{};
        if (left * static_cast<double>(seat.range.combos.size()) > 4 * seat.set.totals.total) {
            hand = ALL_COMBOS[seat.urn.draw_clear_of(taken, random) >> CARDS];
        } else {
            // So little is left that drawing blind is slow, and the subtraction has lost digits.
            double sums[COMBOS];
            size_t size = 0;
            left = 0;
            for (Combo combo : seat.range.combos)
                sums[size++] = left += seat.range.weight(combo) * !(combo.cards() & taken);
            if (left == 0) return 0;
            const double target = std::min(random.fraction(), 1 - 0x1p-50) * left;
            hand = seat.range.combos[std::upper_bound(sums, sums + size, target) - sums];
        }
        weight *= left * (seat.true_range->weight(hand) / seat.range.weight(hand));
        hands[seat.seat] = static_cast<uint16_t>(hand.index());
        taken |= hand.cards();
        used[count++] = hand.high, used[count++] = hand.low;
    }
    return weight;
}

double estimate_deals(const Spot& spot) {
    constexpr int TRIES = 128;
    const WeightingDealer dealer(spot);
    Random random(0, 0);
    Hands hands;
    double total = 0;
    int tries = 0;
    while (tries < TRIES || (total == 0 && tries < 32 * TRIES)) total += dealer.deal(random, hands), tries++;
    return total / tries;
}

double legal_share(const Spot& spot) {
    const double share = spot.seats <= 3 ? weigh_deals(spot) / spot.all_deals() : 0;
    return share > 1e-9 ? share : estimate_deals(spot) / spot.all_deals();  // less may be rounding error
}

}  // namespace runout
