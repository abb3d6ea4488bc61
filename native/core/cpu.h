// Run a hot loop as AVX2 code where the CPU has it, and as portable code elsewhere.
#pragma once

#include <atomic>

#if (defined(__GNUC__) || defined(__clang__)) && defined(__x86_64__) && !defined(_MSC_VER)
#define RUNOUT_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif

namespace runout {

inline bool cpu_has_avx2() {
#ifdef RUNOUT_AVX2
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
