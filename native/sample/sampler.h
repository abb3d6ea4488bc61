// Side pots, all settled on one sample.
#pragma once

#include "core/spot.h"

namespace runout {

// A pot that the first `contenders` seats can win.
struct SidePot {
    int contenders;
    double amount;
};

struct SampledPots {
    std::vector<Answer> pots;
    double chip_errors[MAX_PLAYERS] = {};  // the standard error of what each seat takes from all of them
};

// Samples until each seat's error in chips is at most `precision` times its stake. The first pot is the one
// that all of the spot's contenders can win.
SampledPots sample_pots(const Spot& spot, const std::vector<SidePot>& pots, const std::vector<double>& stakes,
                        double precision, uint64_t seed, Job& job);

}  // namespace runout
