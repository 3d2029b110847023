/* The grades below the full one, which err by not seeing far enough. */
#ifndef TTT_ENGINE_ROWS_CASUAL_H
#define TTT_ENGINE_ROWS_CASUAL_H

#include "engine/grade.h"
#include "engine/rows/search.h"

/* From the greedy grade to the high one, in an open position where the side to move cannot win at
 * once.
 */
int ttt_casual_move(const ttt_grid *grid, ttt_grade grade, ttt_random *random, ttt_effort *effort);

#endif
