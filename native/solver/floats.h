// Four or eight floats worked on at once. No operation adds across lanes, so the width changes no digit.
#pragma once

#include <vector>

#include "core/cpu.h"
#include "core/vectors.h"

namespace runout::solver {

// Hands are stored in runs of this many, and this many betting lines are valued together.
constexpr int LANES = 8;

constexpr int padded(size_t hands) { return static_cast<int>((hands + LANES - 1) / LANES * LANES); }

// One hand's number for each of eight betting lines.
struct alignas(32) Lanes {
    float lane[LANES];
};

#if defined(__GNUC__) || defined(__clang__)
#ifdef __clang__
#define RUNOUT_PICK(a, b, ...) {__builtin_shufflevector(a.lane, b.lane, __VA_ARGS__)}
#else
#define RUNOUT_PICK(a, b, ...) {__builtin_shuffle(a.lane, b.lane, decltype(a.lane < b.lane){__VA_ARGS__})}
#endif

template <int Width>
struct Register;
template <>
struct Register<4> {
    typedef float Type __attribute__((vector_size(16), may_alias));
};
template <>
struct Register<8> {
    typedef float Type __attribute__((vector_size(32), may_alias));
};

template <int Width>
struct Floats {
    static constexpr int WIDTH = Width;
    typename Register<Width>::Type lane;

    static RUNOUT_INLINE Floats at(const float* from) {
        return {*reinterpret_cast<const typename Register<Width>::Type*>(from)};
    }
    static RUNOUT_INLINE Floats all(float x) {
        // GCC would build a list of eight out of single lanes, before it learns that AVX2 is allowed.
        const Floats a{{x}};
        if constexpr (Width == 4)
            return RUNOUT_PICK(a, a, 0, 0, 0, 0);
        else
            return RUNOUT_PICK(a, a, 0, 0, 0, 0, 0, 0, 0, 0);
    }
    RUNOUT_INLINE void put(float* to) const { *reinterpret_cast<typename Register<Width>::Type*>(to) = lane; }
};
#else
template <int Width>
struct Floats {
    static constexpr int WIDTH = Width;
    float lane[Width];

    static Floats at(const float* from) {
        Floats a;
        std::memcpy(&a, from, sizeof a);
        return a;
    }
    static Floats all(float x) { return {{x, x, x, x}}; }
    void put(float* to) const { std::memcpy(to, lane, sizeof lane); }
};
#endif

template <int Width>
RUNOUT_OPERATOR(Floats<Width>, +)
template <int Width>
RUNOUT_OPERATOR(Floats<Width>, -)
template <int Width>
RUNOUT_OPERATOR(Floats<Width>, *)
template <int Width>
RUNOUT_OPERATOR(Floats<Width>, /)

template <int Width>
RUNOUT_INLINE Floats<Width> larger(const Floats<Width>& a, const Floats<Width>& b) {
    RUNOUT_LANEWISE(a.lane > b.lane ? a.lane : b.lane, a.lane[i] > b.lane[i] ? a.lane[i] : b.lane[i]);
}

// The same where `least` is above 0. Such floats are ordered as their bits are, and that takes one
// instruction.
template <int Width>
RUNOUT_INLINE Floats<Width> at_least(const Floats<Width>& a, const Floats<Width>& least) {
#if defined(__GNUC__) || defined(__clang__)
    using Bits = decltype(a.lane < least.lane);
    const Bits x = (Bits)a.lane, y = (Bits)least.lane;
    return {(decltype(a.lane))(x > y ? x : y)};
#else
    return larger(a, least);
#endif
}

#if defined(__GNUC__) || defined(__clang__)
#define RUNOUT_UNROLL _Pragma("GCC unroll 8")
#define RUNOUT_PREFETCH(address) __builtin_prefetch(address, 0, 2)

RUNOUT_INLINE void transpose(Floats<4> (&x)[4]) {
    const Floats<4> a = RUNOUT_PICK(x[0], x[1], 0, 4, 1, 5), b = RUNOUT_PICK(x[0], x[1], 2, 6, 3, 7);
    const Floats<4> c = RUNOUT_PICK(x[2], x[3], 0, 4, 1, 5), d = RUNOUT_PICK(x[2], x[3], 2, 6, 3, 7);
    x[0] = RUNOUT_PICK(a, c, 0, 1, 4, 5);
    x[1] = RUNOUT_PICK(a, c, 2, 3, 6, 7);
    x[2] = RUNOUT_PICK(b, d, 0, 1, 4, 5);
    x[3] = RUNOUT_PICK(b, d, 2, 3, 6, 7);
}

RUNOUT_INLINE void transpose(Floats<8> (&x)[8]) {
    Floats<8> y[8];
    RUNOUT_UNROLL
    for (int i = 0; i < 8; i += 4) {
        const Floats<8> a = RUNOUT_PICK(x[i], x[i + 1], 0, 8, 1, 9, 4, 12, 5, 13);
        const Floats<8> b = RUNOUT_PICK(x[i], x[i + 1], 2, 10, 3, 11, 6, 14, 7, 15);
        const Floats<8> c = RUNOUT_PICK(x[i + 2], x[i + 3], 0, 8, 1, 9, 4, 12, 5, 13);
        const Floats<8> d = RUNOUT_PICK(x[i + 2], x[i + 3], 2, 10, 3, 11, 6, 14, 7, 15);
        y[i] = RUNOUT_PICK(a, c, 0, 1, 8, 9, 4, 5, 12, 13);
        y[i + 1] = RUNOUT_PICK(a, c, 2, 3, 10, 11, 6, 7, 14, 15);
        y[i + 2] = RUNOUT_PICK(b, d, 0, 1, 8, 9, 4, 5, 12, 13);
        y[i + 3] = RUNOUT_PICK(b, d, 2, 3, 10, 11, 6, 7, 14, 15);
    }
    RUNOUT_UNROLL
    for (int i = 0; i < 4; i++) {
        x[i] = RUNOUT_PICK(y[i], y[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        x[i + 4] = RUNOUT_PICK(y[i], y[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
    }
}
#else
#define RUNOUT_UNROLL
#define RUNOUT_PREFETCH(address) static_cast<void>(address)

inline void transpose(Floats<4> (&x)[4]) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++) std::swap(x[i].lane[j], x[j].lane[i]);
}
#endif

// Calls `work` with a zero of the widest type that this CPU has registers for.
template <class Work>
void with_floats(Work work) {
#ifdef RUNOUT_AVX2
    auto wide = [&] { work(Floats<8>{}); };
    if (avx2_wanted.load(std::memory_order_relaxed)) return with_avx2(wide);
#endif
    work(Floats<4>{});
}

}  // namespace runout::solver
