/* A set of cells, one bit each. */
#ifndef TTT_ENGINE_ROWS_CELLS_H
#define TTT_ENGINE_ROWS_CELLS_H

#include "core/board.h"

enum { CELL_WORDS = (TTT_MAX_CELLS + 63) / 64 };

typedef struct {
    uint64_t words[CELL_WORDS];
} ttt_cells;

static inline bool cells_have(const ttt_cells *set, int cell) {
    return set->words[(unsigned)cell / 64] >> (unsigned)cell % 64 & 1;
}

static inline void cells_add(ttt_cells *set, int cell) {
    set->words[(unsigned)cell / 64] |= UINT64_C(1) << (unsigned)cell % 64;
}

static inline void cells_remove(ttt_cells *set, int cell) {
    set->words[(unsigned)cell / 64] &= ~(UINT64_C(1) << (unsigned)cell % 64);
}

static inline ttt_cells cells_either(ttt_cells a, ttt_cells b) {
    for (int i = 0; i < CELL_WORDS; i++) a.words[i] |= b.words[i];
    return a;
}

static inline ttt_cells cells_both(ttt_cells a, ttt_cells b) {
    for (int i = 0; i < CELL_WORDS; i++) a.words[i] &= b.words[i];
    return a;
}

static inline bool cells_any(ttt_cells set) {
    uint64_t any = 0;
    for (int i = 0; i < CELL_WORDS; i++) any |= set.words[i];
    return any != 0;
}

/* The lowest cell, or TTT_NO_CELL. */
static inline int cells_first(ttt_cells set) {
    for (int i = 0; i < CELL_WORDS; i++)
        if (set.words[i]) return i * 64 + __builtin_ctzll(set.words[i]);
    return TTT_NO_CELL;
}

/* Moves the lowest cell into `cell`, if there is one. */
static inline bool cells_take(ttt_cells *set, int *cell) {
    for (int i = 0; i < CELL_WORDS; i++) {
        if (!set->words[i]) continue;
        *cell = i * 64 + __builtin_ctzll(set->words[i]);
        set->words[i] &= set->words[i] - 1;
        return true;
    }
    return false;
}

static inline bool cells_several(ttt_cells set) {
    int first = 0;
    return cells_take(&set, &first) && cells_any(set);
}

#endif
