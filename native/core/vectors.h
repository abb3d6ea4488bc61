// A few numbers worked on at once. GCC and Clang keep them in vector registers; other compilers get loops.
#pragma once

#include <cstdint>
#include <cstring>

namespace runout {

// Compilers split a comparison that is wider than the CPU's vectors into single lanes.
#ifdef __x86_64__
constexpr int SHORTS = 16;
#else
constexpr int SHORTS = 8;
#endif

#if defined(__GNUC__) || defined(__clang__)
#define RUNOUT_INLINE inline __attribute__((always_inline))
#define RUNOUT_LANEWISE(all_lanes, lane_i) \
    return { all_lanes }
typedef double FourLanes __attribute__((vector_size(32), may_alias));
typedef int16_t ShortLanes __attribute__((vector_size(2 * SHORTS), may_alias));
#else
#define RUNOUT_INLINE inline
#define RUNOUT_LANEWISE(all_lanes, lane_i)                                              \
    auto result = a;                                                                    \
    for (unsigned i = 0; i < sizeof a / sizeof a.lane[0]; i++) result.lane[i] = lane_i; \
    return result
using FourLanes = double[4];
using ShortLanes = int16_t[SHORTS];
#endif

// Each is loaded from and stored to memory that is aligned as it is.
#if defined(__GNUC__) || defined(__clang__)
#define RUNOUT_VECTOR(Vector, Lanes, Number)                                                          \
    struct alignas(sizeof(Lanes)) Vector {                                                            \
        Lanes lane;                                                                                   \
    };                                                                                                \
    RUNOUT_INLINE Vector load(const Number* from) { return {*reinterpret_cast<const Lanes*>(from)}; } \
    RUNOUT_INLINE void store(Number* to, const Vector& a) { *reinterpret_cast<Lanes*>(to) = a.lane; }
#else
#define RUNOUT_VECTOR(Vector, Lanes, Number) \
    struct alignas(sizeof(Lanes)) Vector {   \
        Lanes lane;                          \
    };                                       \
    inline Vector load(const Number* from) { \
        Vector a;                            \
        std::memcpy(&a, from, sizeof a);     \
        return a;                            \
    }                                        \
    inline void store(Number* to, const Vector& a) { std::memcpy(to, &a, sizeof a); }
#endif

#define RUNOUT_OPERATOR(Vector, op)                                      \
    RUNOUT_INLINE Vector operator op(const Vector& a, const Vector& b) { \
        RUNOUT_LANEWISE(a.lane op b.lane, a.lane[i] op b.lane[i]);       \
    }

RUNOUT_VECTOR(Four, FourLanes, double)
RUNOUT_OPERATOR(Four, +)
RUNOUT_OPERATOR(Four, -)
RUNOUT_OPERATOR(Four, *)
RUNOUT_INLINE void operator+=(Four& a, const Four& b) { store(reinterpret_cast<double*>(&a), a + b); }
RUNOUT_INLINE double sum(const Four& a) { return (a.lane[0] + a.lane[1]) + (a.lane[2] + a.lane[3]); }

RUNOUT_INLINE Four four(double x) {
    [[maybe_unused]] const Four a{};
    RUNOUT_LANEWISE((FourLanes{x, x, x, x}), x);
}

RUNOUT_INLINE Four four(int a, int b, int c, int d) {
#ifdef __GNUC__
    typedef int32_t Ints __attribute__((vector_size(16)));
    return {__builtin_convertvector((Ints{a, b, c, d}), FourLanes)};
#else
    return {{1. * a, 1. * b, 1. * c, 1. * d}};
#endif
}

RUNOUT_VECTOR(Shorts, ShortLanes, int16_t)
RUNOUT_OPERATOR(Shorts, +)
RUNOUT_OPERATOR(Shorts, -)
RUNOUT_OPERATOR(Shorts, &)
RUNOUT_OPERATOR(Shorts, |)

RUNOUT_INLINE Shorts shorts(int16_t x) {
    const Shorts a{};
    RUNOUT_LANEWISE(a.lane + x, x);
}

// -1 in each lane where they are equal, and 0 elsewhere.
RUNOUT_INLINE Shorts equal(const Shorts& a, const Shorts& b) {
    RUNOUT_LANEWISE(a.lane == b.lane, -(a.lane[i] == b.lane[i]));
}

RUNOUT_INLINE bool any(const Shorts& a) {
    uint64_t words[SHORTS / 4], bits = 0;
    std::memcpy(words, &a, sizeof a);
    for (uint64_t word : words) bits |= word;
    return bits != 0;
}

// No lane may be negative, nor the sum of every fourth lane above 65,535.
RUNOUT_INLINE int sum(const Shorts& a) {
    uint64_t words[SHORTS / 4], fours = 0;
    std::memcpy(words, &a, sizeof a);
    for (uint64_t word : words) fours += word;
    const uint64_t twos = (fours & 0xffff0000ffff) + (fours >> 16 & 0xffff0000ffff);
    return static_cast<int>(static_cast<uint32_t>(twos + (twos >> 32)));
}

RUNOUT_INLINE Shorts larger(const Shorts& a, const Shorts& b) {
    RUNOUT_LANEWISE(a.lane > b.lane ? a.lane : b.lane, a.lane[i] > b.lane[i] ? a.lane[i] : b.lane[i]);
}

}  // namespace runout
