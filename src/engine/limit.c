#include "engine/limit.h"

#include <time.h>

enum { MOST_RESERVE_US = 15000, TABLES_AT_ONCE = 2, LEAST_TABLE_BITS = 4 };

static int64_t clock_us(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

ttt_limit ttt_limit_start(ttt_budget budget) {
    int64_t allowed = (int64_t)(budget.time_ms > 0 ? budget.time_ms : TTT_USUAL_THINKING_MS) * 1000;
    int64_t began = clock_us(), reserve = ttt_sooner(allowed / 20, MOST_RESERVE_US);
    return (ttt_limit){began, began + allowed - reserve, budget.cancel, budget.table_bytes};
}

bool ttt_limit_reached(const ttt_limit *limit) {
    return (limit->cancel && atomic_load(limit->cancel)) || clock_us() >= limit->deadline_us;
}

int ttt_limit_elapsed_ms(const ttt_limit *limit) {
    return (int)((clock_us() - limit->began_us) / 1000);
}

int ttt_limit_table_bits(const ttt_limit *limit, int usual_bits, size_t entry_bytes) {
    if (limit->table_bytes == 0) return usual_bits;
    uint64_t entries = limit->table_bytes / TABLES_AT_ONCE / entry_bytes;
    int bits = usual_bits;
    while (bits > LEAST_TABLE_BITS && UINT64_C(1) << bits > entries) bits--;
    return bits;
}
