// How the solvers lay their numbers out for vectors.
#pragma once

#include <vector>

#include "core/vectors.h"

namespace runout::solver {

// This many betting lines are valued together, one in each lane. With AVX-512 the exact solver takes more.
constexpr int LANES = 8, MOST_LANES = 16;

// The lines that are valued together with vectors of this type. Narrow vectors take them in several turns.
template <class V>
constexpr int LANES_OF = V::WIDTH > LANES ? V::WIDTH : LANES;

// Hands are stored in runs of this many, so that a vector of any width holds a whole part of a run.
constexpr int RUN = 16;

constexpr int padded(size_t hands) { return static_cast<int>((hands + RUN - 1) / RUN * RUN); }

// Floats that are aligned for a vector of the same size.
template <int Count>
struct alignas(sizeof(float) * Count) Aligned {
    float lane[Count];
};

using Lanes = Aligned<LANES>;
using WideLanes = Aligned<MOST_LANES>;

template <int Count>
float* floats(std::vector<Aligned<Count>>& lanes) {
    return reinterpret_cast<float*>(lanes.data());
}

template <int Count>
const float* floats(const std::vector<Aligned<Count>>& lanes) {
    return reinterpret_cast<const float*>(lanes.data());
}

}  // namespace runout::solver
