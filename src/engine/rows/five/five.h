/* Best's search for five in a row: deeper and deeper, on one thread or several. */
#ifndef TTT_ENGINE_ROWS_FIVE_FIVE_H
#define TTT_ENGINE_ROWS_FIVE_FIVE_H

#include "core/random.h"
#include "engine/effort.h"
#include "engine/rows/five/network.h"
#include "engine/rows/scores.h"

typedef struct {
    const ttt_network *network;
    int threads; /* from 1 to TTT_MOST_THREADS; each may do all that the effort allows */
    bool portable;
    int blur;        /* a weaker player misjudges each position by up to this score */
    ttt_kept **kept; /* as in a budget */
} ttt_five_means;

/* Chooses among `moves`, of which there is at least one. None may win at once. The move is
 * TTT_NO_CELL if there is no memory. */
ttt_choice ttt_five_search(const ttt_grid *grid, ttt_cells moves, ttt_five_means means,
                           ttt_random *random, ttt_effort *effort);

#endif
