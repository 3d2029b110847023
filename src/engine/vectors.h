/* The networks' innermost loops, over whole numbers. Compilers make good vector code of most plain
 * loops for a processor, but not for WebAssembly. All forms give the same results, and every count
 * is a multiple of VECTOR_LANES. */
#ifndef TTT_ENGINE_VECTORS_H
#define TTT_ENGINE_VECTORS_H

#include "engine/processor.h"

enum { VECTOR_LANES = 16, MOST_FEATURE = 127 };

static inline int16_t clipped(int16_t feature) {
    int16_t raised = feature > 0 ? feature : 0;
    return raised < MOST_FEATURE ? raised : MOST_FEATURE;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { LANES = 8 };

static inline v128_t clipped_lanes(v128_t features) {
    return wasm_i16x8_min(wasm_i16x8_max(features, wasm_i16x8_splat(0)),
                          wasm_i16x8_splat(MOST_FEATURE));
}

static inline int sum_of_lanes(v128_t sums) {
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
           wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
}

static inline void add_row(int16_t *restrict sums, const int8_t *restrict row, int count) {
#pragma unroll
    for (int i = 0; i < count; i += LANES)
        wasm_v128_store(sums + i,
                        wasm_i16x8_add(wasm_v128_load(sums + i), wasm_i16x8_load8x8(row + i)));
}

static inline void exchange_row(const int16_t *restrict old, const int8_t *restrict lost,
                                const int8_t *restrict gained, int16_t *restrict new,
                                int16_t *restrict sums, int count) {
    for (int i = 0; i < count; i += LANES) {
        v128_t was = wasm_v128_load(old + i);
        v128_t now = wasm_i16x8_add(wasm_i16x8_sub(was, wasm_i16x8_load8x8(lost + i)),
                                    wasm_i16x8_load8x8(gained + i));
        v128_t gain = wasm_i16x8_sub(clipped_lanes(now), clipped_lanes(was));
        wasm_v128_store(new + i, now);
        wasm_v128_store(sums + i, wasm_i16x8_add(wasm_v128_load(sums + i), gain));
    }
}

static inline int weigh(const int16_t *weights, const int16_t *inputs, int count) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int i = 0; i < count; i += LANES)
        sums = wasm_i32x4_add(
            sums, wasm_i32x4_dot_i16x8(wasm_v128_load(weights + i), wasm_v128_load(inputs + i)));
    return sum_of_lanes(sums);
}

static inline int weigh_clipped(const int16_t *weights, const int16_t *features, int count) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int i = 0; i < count; i += LANES)
        sums =
            wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_v128_load(weights + i),
                                                      clipped_lanes(wasm_v128_load(features + i))));
    return sum_of_lanes(sums);
}

static inline void add_squares(int32_t *restrict sums, const int16_t *restrict values, int count) {
    for (int i = 0; i < count; i += LANES) {
        v128_t lanes = wasm_v128_load(values + i);
        wasm_v128_store(sums + i / 2, wasm_i32x4_add(wasm_v128_load(sums + i / 2),
                                                     wasm_i32x4_dot_i16x8(lanes, lanes)));
    }
}
#else
static inline void add_row(int16_t *restrict sums, const int8_t *restrict row, int count) {
    for (int i = 0; i < count; i++) sums[i] = (int16_t)(sums[i] + row[i]);
}

/* Puts one row of weights in the place of another, and keeps a sum of clipped features up to date.
 */
static inline void exchange_row(const int16_t *restrict old, const int8_t *restrict lost,
                                const int8_t *restrict gained, int16_t *restrict new,
                                int16_t *restrict sums, int count) {
    for (int i = 0; i < count; i++) {
        new[i] = (int16_t)(old[i] - lost[i] + gained[i]);
        sums[i] = (int16_t)(sums[i] + clipped(new[i]) - clipped(old[i]));
    }
}

static inline int weigh(const int16_t *weights, const int16_t *inputs, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += weights[i] * inputs[i];
    return sum;
}

static inline int weigh_clipped(const int16_t *weights, const int16_t *features, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += weights[i] * clipped(features[i]);
    return sum;
}

/* Each sum gains the squares of two neighbouring values. */
static inline void add_squares(int32_t *restrict sums, const int16_t *restrict values, int count) {
    for (int i = 0; i < count / 2; i++)
        sums[i] += values[2 * i] * values[2 * i] + values[2 * i + 1] * values[2 * i + 1];
}
#endif

#ifdef __x86_64__
#include <immintrin.h>

/* GCC does not find this instruction by itself. */
TTT_FAST_PATH static inline void add_squares_fast(int32_t *restrict sums,
                                                  const int16_t *restrict values, int count) {
    for (int i = 0; i < count; i += VECTOR_LANES) {
        __m256i lanes = _mm256_loadu_si256((const __m256i *)(values + i)),
                *to = (__m256i *)(sums + i / 2);
        _mm256_storeu_si256(
            to, _mm256_add_epi32(_mm256_loadu_si256(to), _mm256_madd_epi16(lanes, lanes)));
    }
}
#else
#define add_squares_fast add_squares
#endif

#endif
