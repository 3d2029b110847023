#include "engine/ultimate/grid.h"

#include <pthread.h>

#include "core/random.h"

static ttt_grids grids;

static void fill_sets(void) {
    for (unsigned set = 0; set < TTT_GRIDS; set++) {
        for (unsigned rest = set; rest; rest &= rest - 1)
            grids.members[set][grids.size[set]++] = (uint8_t)ttt_first_place(rest);
        for (int i = 0; i < TTT_COUNT(TTT_GRID_LINES); i++) {
            unsigned missing = TTT_GRID_LINES[i] & ~set;
            if ((missing & (missing - 1)) == 0) grids.completing[set] |= (uint16_t)missing;
        }
    }
}

static void fill_ranks(void) {
    ttt_random random = {0};
    for (int order = 0; order < TTT_ORDERS; order++) {
        unsigned unranked = TTT_ALL_PLACES;
        for (int rank = 0; unranked; rank++) {
            int drawn = ttt_random_below(&random, grids.size[unranked]);
            unsigned place = 1U << grids.members[unranked][drawn];
            unranked ^= place;
            for (int bit = 0; bit < TTT_RANK_BITS; bit++)
                grids.ranks[bit][order] |= (uint16_t)(rank >> bit & 1 ? place : 0);
        }
    }
}

static void fill(void) {
    fill_sets();
    fill_ranks();
}

const ttt_grids *ttt_grids_get(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, fill);
    return &grids;
}
