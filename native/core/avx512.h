// Sixteen floats at once, where the CPU has AVX-512. It works as the AVX2 path in `cpu.h` does.
#pragma once

#include "core/vectors.h"

#ifdef RUNOUT_AVX2
#define RUNOUT_AVX512 __attribute__((target("avx512f,avx2,bmi,bmi2,popcnt")))
#endif

namespace runout {

// VBMI2 is never used. Asking for it leaves out the first CPUs with AVX-512, which slow their clocks to run
// it.
inline bool cpu_has_avx512() {
    if (!cpu_has_avx2()) return false;
#if defined(RUNOUT_AVX512) && defined(_WIN32)
    constexpr unsigned WIDEST_REGISTERS = 0xe0, AVX512F = 1 << 16, VBMI2 = 1 << 6;
    unsigned a, b, c, d;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & WIDEST_REGISTERS) != WIDEST_REGISTERS) return false;
    __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(7), "c"(0));
    return (b & AVX512F) && (c & VBMI2);
#elif defined(RUNOUT_AVX512)
    return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vbmi2");
#else
    return false;
#endif
}

inline std::atomic<bool> avx512_wanted{cpu_has_avx512()};

// Turning AVX2 off turns this off too.
inline bool avx512_in_use() { return avx2_wanted && avx512_wanted; }

#ifdef RUNOUT_AVX512
template <>
struct Register<float, 16> {
    typedef float Type __attribute__((vector_size(64), may_alias));
};

template <>
RUNOUT_INLINE Floats<16> Floats<16>::all(float x) {
    const Floats<16> a{{x}};
    return RUNOUT_PICK(a, a, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
}

// Transposes each block of four by four, and then the blocks.
RUNOUT_INLINE void transpose(Floats<16> (&x)[16]) {
    using V = Floats<16>;
    V y[16];
    RUNOUT_UNROLL
    for (int i = 0; i < 16; i += 4) {
        const V a = RUNOUT_PICK(x[i], x[i + 1], 0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29);
        const V b = RUNOUT_PICK(x[i], x[i + 1], 2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31);
        const V c = RUNOUT_PICK(x[i + 2], x[i + 3], 0, 16, 1, 17, 4, 20, 5, 21, 8, 24, 9, 25, 12, 28, 13, 29);
        const V d =
            RUNOUT_PICK(x[i + 2], x[i + 3], 2, 18, 3, 19, 6, 22, 7, 23, 10, 26, 11, 27, 14, 30, 15, 31);
        y[i] = RUNOUT_PICK(a, c, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
        y[i + 1] = RUNOUT_PICK(a, c, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31);
        y[i + 2] = RUNOUT_PICK(b, d, 0, 1, 16, 17, 4, 5, 20, 21, 8, 9, 24, 25, 12, 13, 28, 29);
        y[i + 3] = RUNOUT_PICK(b, d, 2, 3, 18, 19, 6, 7, 22, 23, 10, 11, 26, 27, 14, 15, 30, 31);
    }
#define RUNOUT_EVEN_BLOCKS(a, b) RUNOUT_PICK(a, b, 0, 1, 2, 3, 8, 9, 10, 11, 16, 17, 18, 19, 24, 25, 26, 27)
#define RUNOUT_ODD_BLOCKS(a, b) RUNOUT_PICK(a, b, 4, 5, 6, 7, 12, 13, 14, 15, 20, 21, 22, 23, 28, 29, 30, 31)
    RUNOUT_UNROLL
    for (int i = 0; i < 4; i++) {
        const V a = RUNOUT_EVEN_BLOCKS(y[i], y[i + 4]), c = RUNOUT_EVEN_BLOCKS(y[i + 8], y[i + 12]);
        const V b = RUNOUT_ODD_BLOCKS(y[i], y[i + 4]), d = RUNOUT_ODD_BLOCKS(y[i + 8], y[i + 12]);
        x[i] = RUNOUT_EVEN_BLOCKS(a, c);
        x[i + 4] = RUNOUT_EVEN_BLOCKS(b, d);
        x[i + 8] = RUNOUT_ODD_BLOCKS(a, c);
        x[i + 12] = RUNOUT_ODD_BLOCKS(b, d);
    }
#undef RUNOUT_EVEN_BLOCKS
#undef RUNOUT_ODD_BLOCKS
}

template <class Work>
RUNOUT_AVX512 __attribute__((flatten)) void with_sixteen_floats(Work& work) {
    work(Floats<16>{});
}
#endif

}  // namespace runout
