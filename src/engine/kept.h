/* What a search leaves for the next move of the same game. */
#ifndef TTT_ENGINE_KEPT_H
#define TTT_ENGINE_KEPT_H

#include <stdlib.h>

#include "engine/engine.h"

struct ttt_kept {
    uint64_t owner; /* tells the search and the board apart from all others */
    size_t size;
    _Alignas(max_align_t) unsigned char room[];
};

/* Cleared, or NULL if there is no memory. */
static inline ttt_kept *kept_new(uint64_t owner, size_t size) {
    ttt_kept *kept = calloc(1, sizeof *kept + size);
    if (kept) *kept = (ttt_kept){owner, size};
    return kept;
}

/* Empties a slot, which may be NULL, and returns what it held if that is the owner's. */
static inline ttt_kept *kept_take(ttt_kept **slot, uint64_t owner) {
    if (!slot) return NULL;
    ttt_kept *kept = *slot;
    *slot = NULL;
    if (kept && kept->owner == owner) return kept;
    free(kept);
    return NULL;
}

/* Fills an empty slot. With no slot, nothing is kept. */
static inline void kept_put(ttt_kept **slot, ttt_kept *kept) {
    if (slot)
        *slot = kept;
    else
        free(kept);
}

#endif
