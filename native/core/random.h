// Seeded random numbers that are the same on every machine.
#pragma once

#include <cstdint>

namespace runout {

// SplitMix64: a counter, scrambled. Each block of work has a stream of its own.
class Random {
  public:
    Random(uint64_t seed, uint64_t stream) : state(scramble(scramble(seed) + stream)) {}

    uint64_t bits() { return scramble(state += 0x9e3779b97f4a7c15); }
    double fraction() { return static_cast<double>(static_cast<int64_t>(bits() >> 11)) * 0x1p-53; }

  private:
    static uint64_t scramble(uint64_t x) {
        x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
        x = (x ^ x >> 27) * 0x94d049bb133111eb;
        return x ^ x >> 31;
    }

    uint64_t state;
};

}  // namespace runout
