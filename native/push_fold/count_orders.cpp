#include "push_fold/count_orders.h"

#include <vector>

#include "core/cpu.h"
#include "core/evaluator.h"
#include "core/random.h"

namespace runout::push_fold {
namespace {

// One combo's value on each board, or 0 where it shares a card with the board.
using Values = std::array<Value, PANEL>;

void play(const Values& xs, const Values& ys, const Values& zs, uint32_t* counts) {
    int16_t seen[ORDERS] = {};
    for (int board = 0; board < PANEL; board++) {
        const Value x = xs[board], y = ys[board], z = zs[board];
        const int16_t live = (x > 0) & (y > 0) & (z > 0);
        const int16_t xy = live & (x > y), yx = live & (y > x), xz = live & (x > z), zx = live & (z > x),
                      yz = live & (y > z), zy = live & (z > y);
        seen[0] += xy & yz, seen[1] += xz & zy, seen[2] += yx & xz;
        seen[3] += yz & zx, seen[4] += zx & xy, seen[5] += zy & yx;
        seen[6] += xz & (x == y), seen[7] += xy & (x == z), seen[8] += yx & (y == z);
        seen[9] += xy & (y == z), seen[10] += yx & (x == z), seen[11] += zx & (x == y);
        seen[12] += live & (x == y) & (y == z);
    }
    for (int order = 0; order < ORDERS; order++) counts[order] += seen[order];
}

}  // namespace

void count_orders(const CardSet* boards, const uint8_t* triples, size_t count, uint64_t seed,
                  uint32_t* counts) {
    std::vector<Values> values(COMBOS);
    for (int board = 0; board < PANEL; board++) {
        const Hand shared = hand_of(boards[board]);
        for (const Combo combo : ALL_COMBOS)
            if (!(combo.cards() & boards[board]))
                values[combo.index()][board] = evaluate(shared + hand_of(combo));
    }
    std::vector<Combo> members[CLASSES];
    for (const Combo combo : ALL_COMBOS) members[class_of(combo)].push_back(combo);

    Random random(seed, 0);
    const auto draw = [&](int hand) {
        return members[hand][(random.bits() >> 32) * members[hand].size() >> 32];
    };
    vectorised([&] {
        for (size_t i = 0; i < count; i++)
            for (int tries = 0; tries < 1000; tries++) {
                const Combo x = draw(triples[3 * i]), y = draw(triples[3 * i + 1]),
                            z = draw(triples[3 * i + 2]);
                if (x.cards() & y.cards() || (x.cards() | y.cards()) & z.cards()) continue;
                play(values[x.index()], values[y.index()], values[z.index()], counts + ORDERS * i);
                break;
            }
    });
}

}  // namespace runout::push_fold
