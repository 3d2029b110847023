#include "engine/rows/five/network.h"

#include <pthread.h>

#include "core/embedded.h"

extern const ttt_embedded ttt_network_files[];

static ttt_network shipped;
static ttt_window_rows window_rows[FIVE_ARMS * FIVE_ARMS];

void ttt_network_convert(void *to, const void *from) {
    weights_convert(to, from, sizeof shipped, sizeof shipped.rows, sizeof(float));
}

/* A file of another size leaves it blank, so that the trainer can be built to make a new one. */
static void decode_shipped(void) {
    if (ttt_network_files->size == sizeof shipped)
        ttt_network_convert(&shipped, ttt_network_files->bytes);
}

const ttt_network *ttt_network_shipped(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, decode_shipped);
    return &shipped;
}

int ttt_network_row(const ttt_patterns *patterns, uint64_t one_arm, uint64_t other_arm) {
    int one = patterns->after[one_arm], other = patterns->after[other_arm];
    int high = ttt_max(one, other);
    return high * (high + 1) / 2 + ttt_min(one, other);
}

static void number_rows(void) {
    const ttt_patterns *patterns = network_patterns();
    for (int window = 0; window < TTT_COUNT(window_rows); window++) {
        uint32_t before = patterns->arms[window / FIVE_ARMS],
                 after = patterns->arms[window % FIVE_ARMS];
        window_rows[window] = (ttt_window_rows){
            {(uint16_t)ttt_network_row(patterns, before, after),
             (uint16_t)ttt_network_row(patterns, sides_swapped(before), sides_swapped(after))}};
    }
}

const ttt_window_rows *ttt_network_rows(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, number_rows);
    return window_rows;
}
