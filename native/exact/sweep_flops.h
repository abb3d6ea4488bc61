// Two ranges on every flop.
#pragma once

#include "core/spot.h"

namespace runout {

// Flops that differ only by suits that are alike.
struct FlopClass {
    CardSet flop;       // one of them
    int count = 0;      // how many there are
    double weight = 0;  // of the legal deals that one of them leaves, as a share of all deals
    double equity = 0;  // the first seat's. Digits are lost where the weight is very small.
};

// Lists the classes that leave a legal deal, highest cards first.
std::vector<FlopClass> sweep_flops(const Spot& spot, Job& job);

}  // namespace runout
