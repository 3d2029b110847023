/* Where to play while there are too few marks for a search to tell good cells from bad. */
#ifndef TTT_ENGINE_ROWS_OPENING_H
#define TTT_ENGINE_ROWS_OPENING_H

#include "core/position.h"
#include "engine/rows/cells.h"

/* Narrows `moves` for each side's first move: to the middle of an empty board, then to the cells
 * round the first mark. It never leaves none. */
ttt_cells ttt_opening_moves(const ttt_position *position, ttt_cells moves);

#endif
