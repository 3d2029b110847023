/* A set of places on a 3x3 grid is nine bits, row by row. There are few enough sets to look up
 * whatever a search asks of one, for a small board and for the large board alike. */
#ifndef TTT_ENGINE_ULTIMATE_GRID_H
#define TTT_ENGINE_ULTIMATE_GRID_H

#include "core/base.h"

enum { TTT_PLACES = 9, TTT_GRIDS = 1 << TTT_PLACES };

/* In octal, a digit is a row. */
static const unsigned TTT_GRID_LINES[] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

typedef struct {
    uint16_t completing[TTT_GRIDS]; /* the other places that would each complete a line */
    uint8_t size[TTT_GRIDS];
    uint8_t members[TTT_GRIDS][TTT_PLACES];
} ttt_grids;

/* The tables, which the first caller fills. Any thread may ask. */
const ttt_grids *ttt_grids_get(void);

/* The first member of a set that is not empty. */
static inline int ttt_first_place(unsigned set) {
    return __builtin_ctz(set);
}

#endif
