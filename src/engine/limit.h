/* When a search must stop (its time is up, or it was cancelled), and the room it may take. */
#ifndef TTT_ENGINE_LIMIT_H
#define TTT_ENGINE_LIMIT_H

#include "engine/engine.h"

/* It does not change once it is made, so threads may share it. */
typedef struct {
    int64_t began_us, deadline_us;
    const atomic_bool *cancel;
    uint64_t table_bytes;
} ttt_limit;

/* The deadline is a little before the budget's end, which leaves time to unwind and free. */
ttt_limit ttt_limit_start(ttt_budget budget);

/* Reads the clock, so a search asks only every so many nodes. */
bool ttt_limit_reached(const ttt_limit *limit);

int ttt_limit_elapsed_ms(const ttt_limit *limit);

/* A hash table has 2^bits entries: `usual_bits`, or fewer so that two tables fit the budget. */
int ttt_limit_table_bits(const ttt_limit *limit, int usual_bits, size_t entry_bytes);

#endif
