/* The two innermost loops over a cell's features. Compilers make good vector code of the plain
 * ones for a processor, but not for WebAssembly. Both forms give the same results. */
#ifndef TTT_ENGINE_VECTORS_H
#define TTT_ENGINE_VECTORS_H

#include "engine/rows/five/network.h"

static inline int16_t clipped(int16_t feature) {
    int16_t raised = feature > 0 ? feature : 0;
    return raised < MOST_FEATURE ? raised : MOST_FEATURE;
}

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

enum { FEATURE_LANES = 8 };

static inline v128_t clipped_lanes(v128_t features) {
    return wasm_i16x8_min(wasm_i16x8_max(features, wasm_i16x8_splat(0)),
                          wasm_i16x8_splat(MOST_FEATURE));
}

static inline void exchange_row(const int16_t *restrict old, const int8_t *restrict lost,
                                const int8_t *restrict gained, int16_t *restrict new,
                                int16_t *restrict change) {
    for (int i = 0; i < CHANNELS; i += FEATURE_LANES) {
        v128_t was = wasm_v128_load(old + i);
        v128_t now = wasm_i16x8_add(wasm_i16x8_sub(was, wasm_i16x8_load8x8(lost + i)),
                                    wasm_i16x8_load8x8(gained + i));
        v128_t gain = wasm_i16x8_sub(clipped_lanes(now), clipped_lanes(was));
        wasm_v128_store(new + i, now);
        wasm_v128_store(change + i, wasm_i16x8_add(wasm_v128_load(change + i), gain));
    }
}

static inline int weigh_features(const int16_t weights[FEATURES],
                                 const int16_t features[FEATURES]) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int i = 0; i < FEATURES; i += FEATURE_LANES)
        sums =
            wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_v128_load(weights + i),
                                                      clipped_lanes(wasm_v128_load(features + i))));
    return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1) +
           wasm_i32x4_extract_lane(sums, 2) + wasm_i32x4_extract_lane(sums, 3);
}
#else
static inline void exchange_row(const int16_t *restrict old, const int8_t *restrict lost,
                                const int8_t *restrict gained, int16_t *restrict new,
                                int16_t *restrict change) {
    for (int i = 0; i < CHANNELS; i++) {
        new[i] = (int16_t)(old[i] - lost[i] + gained[i]);
        change[i] = (int16_t)(change[i] + clipped(new[i]) - clipped(old[i]));
    }
}

static inline int weigh_features(const int16_t weights[FEATURES],
                                 const int16_t features[FEATURES]) {
    int sum = 0;
    for (int i = 0; i < FEATURES; i++) sum += weights[i] * clipped(features[i]);
    return sum;
}
#endif

#endif
