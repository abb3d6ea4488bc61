// Sampled three-way showdowns by class, from which the shipped tables are fitted.
#pragma once

#include "push_fold/classes.h"

namespace runout::push_fold {

constexpr int PANEL = 512;

// Deals each triple of classes once, plays it on every board of the panel that it does not block, and adds
// to its ORDERS counts. A triple that the deck cannot supply is left as it was.
void count_orders(const CardSet* boards, const uint8_t* triples, size_t count, uint64_t seed,
                  uint32_t* counts);

}  // namespace runout::push_fold
