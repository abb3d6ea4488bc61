// Decides whether every seat can be dealt a hand at once. A search can take hours to find that none can.
//
// Give each card a random vector of 2n numbers, for n seats, and each seat the skew matrix that sums
// r × (a bᵀ − b aᵀ) over its combos (a, b), with a random r for each. In the Pfaffian of the seats' sum, a
// term that uses a card twice cancels, so the part that uses each seat once is zero unless a deal exists.
// Inclusion and exclusion over the 2ⁿ sets of seats isolates that part. It is a polynomial of degree 3n in
// random numbers modulo a prime near 2³¹, so a round misses a deal less than once in 70 million, and never
// invents one.
#include "core/random.h"
#include "core/spot.h"

namespace runout {
namespace {

constexpr uint64_t PRIME = 0x7fffffff;
using Vector = std::array<uint64_t, 2 * MAX_PLAYERS>;
using Matrix =
    std::array<Vector, 2 * MAX_PLAYERS>;  // skew-symmetric: only entries above the diagonal are kept

uint64_t inverse(uint64_t x) {
    uint64_t result = 1;
    for (uint64_t power = PRIME - 2; power; power >>= 1, x = x * x % PRIME)
        if (power & 1) result = result * x % PRIME;
    return result;
}

// The vectors are random, so a pivot is zero only when the rank has run out, or by the same small chance.
uint64_t pfaffian(Matrix m, int size) {
    uint64_t result = 1;
    for (int k = 0; k < size; k += 2) {
        if (m[k][k + 1] == 0) return 0;
        result = result * m[k][k + 1] % PRIME;
        const uint64_t scale = inverse(m[k][k + 1]);
        for (int i = k + 2; i < size; i++) {
            const uint64_t a = m[k + 1][i] * scale % PRIME, b = PRIME - m[k][i] * scale % PRIME;
            for (int j = i + 1; j < size; j++) m[i][j] = (m[i][j] + a * m[k][j] + b * m[k + 1][j]) % PRIME;
        }
    }
    return result;
}

bool finds_a_deal(const Spot& spot, Random random) {
    const int size = 2 * spot.seats;
    std::array<Vector, CARDS> cards;
    for (Vector& card : cards)
        for (uint64_t& number : card) number = random.bits() % PRIME;

    std::vector<Matrix> seats(spot.seats, Matrix{});
    for (int seat = 0; seat < spot.seats; seat++)
        for (Combo combo : spot.ranges[seat].combos) {
            const Vector &a = cards[combo.high], &b = cards[combo.low];
            const uint64_t r = random.bits() % PRIME;
            for (int i = 0; i < size; i++) {
                const uint64_t ra = r * a[i] % PRIME, minus_rb = PRIME - r * b[i] % PRIME;
                Vector& row = seats[seat][i];
                for (int j = i + 1; j < size; j++) row[j] = (row[j] + ra * b[j] + minus_rb * a[j]) % PRIME;
            }
        }

    // In Gray-code order, each set of seats differs from the last by one, so the signs alternate.
    Matrix sum{};
    uint64_t total = 0;
    for (unsigned step = 1; step < 1u << spot.seats; step++) {
        const int seat = lowest_bit(step);
        const uint64_t sign = (step ^ step >> 1) >> seat & 1 ? 1 : PRIME - 1;
        for (int i = 0; i < size; i++)
            for (int j = i + 1; j < size; j++) sum[i][j] = (sum[i][j] + sign * seats[seat][i][j]) % PRIME;
        total = PRIME - (total + pfaffian(sum, size)) % PRIME;
    }
    return total % PRIME != 0;
}

// Nearly always, taking the first free combo for each seat is enough.
bool first_fit_works(const Spot& spot) {
    CardSet used = 0;
    for (int seat : spot.narrowest_first()) {
        const auto& combos = spot.ranges[seat].combos;
        const auto free =
            std::find_if(combos.begin(), combos.end(), [&](Combo c) { return !(c.cards() & used); });
        if (free == combos.end()) return false;
        used |= free->cards();
    }
    return true;
}

}  // namespace

bool can_be_dealt(const Spot& spot) {
    return first_fit_works(spot) || finds_a_deal(spot, Random(1, 0)) || finds_a_deal(spot, Random(1, 1));
}

}  // namespace runout
