/* Chooses, at run time, between the portable build of a hot function and one for AVX2 and BMI2.
 * Both come from the same C and give the same results. */
#ifndef TTT_ENGINE_PROCESSOR_H
#define TTT_ENGINE_PROCESSOR_H

#include "core/base.h"

#ifdef __x86_64__
/* Builds a function, and all that it calls in its own file, for the newer instructions. */
#define TTT_FAST_PATH __attribute__((target("avx2,bmi,bmi2,popcnt"), flatten))

static inline bool ttt_has_fast_path(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#else
#define TTT_FAST_PATH

static inline bool ttt_has_fast_path(void) {
    return false;
}
#endif

#endif
