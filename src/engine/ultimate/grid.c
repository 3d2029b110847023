#include "engine/ultimate/grid.h"

#include <pthread.h>

static ttt_grids grids;

static void fill(void) {
    for (unsigned set = 0; set < TTT_GRIDS; set++) {
        for (unsigned rest = set; rest; rest &= rest - 1)
            grids.members[set][grids.size[set]++] = (uint8_t)ttt_first_place(rest);
        for (int i = 0; i < TTT_COUNT(TTT_GRID_LINES); i++) {
            unsigned missing = TTT_GRID_LINES[i] & ~set;
            if ((missing & (missing - 1)) == 0) grids.completing[set] |= (uint16_t)missing;
        }
    }
}

const ttt_grids *ttt_grids_get(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill);
    return &grids;
}
