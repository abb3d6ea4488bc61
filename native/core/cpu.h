// Run a hot loop as AVX2 code where the CPU has it, and as portable code elsewhere.
#pragma once

#include <atomic>

// Microsoft's compiler cannot compile one function for another CPU. clang-cl can, from version 19.
#if defined(__x86_64__) && (defined(__GNUC__) || __clang_major__ >= 19)
#define RUNOUT_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

namespace runout {

inline bool cpu_has_avx2() {
#if defined(RUNOUT_AVX2) && defined(_WIN32)
    // Microsoft's runtime lacks what __builtin_cpu_supports calls, so ask the CPU itself.
    unsigned a, b, c, d;
    const auto cpuid = [&](int leaf) {
        __asm__("cpuid" : "=a"(a), "=b"(b), "=c"(c), "=d"(d) : "a"(leaf), "c"(0));
    };
    constexpr unsigned OSXSAVE = 1 << 27, WIDE_REGISTERS = 6, BMI_AVX2_BMI2 = 1 << 3 | 1 << 5 | 1 << 8;
    cpuid(1);
    if (!(c & OSXSAVE)) return false;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    if ((a & WIDE_REGISTERS) != WIDE_REGISTERS) return false;
    cpuid(7);
    return (b & BMI_AVX2_BMI2) == BMI_AVX2_BMI2;
#elif defined(RUNOUT_AVX2)
    __builtin_cpu_init();
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

inline std::atomic<bool> avx2_wanted{cpu_has_avx2()};

#ifdef RUNOUT_AVX2
// `flatten` pulls everything that the work calls into this one function, so it is all compiled a second
// time for AVX2, and none of that code can leak into a function that other CPUs run.
template <class Work>
RUNOUT_AVX2 __attribute__((flatten)) auto with_avx2(Work& work) {
    return work();
}
#endif

// Both paths come from the same source and add in the same order, so they give the same bits.
template <class Work>
auto vectorised(Work work) {
#ifdef RUNOUT_AVX2
    if (avx2_wanted.load(std::memory_order_relaxed)) return with_avx2(work);
#endif
    return work();
}

}  // namespace runout
