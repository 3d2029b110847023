/* The computer player for k in a row. The position must be open, and the grade above idle. */
#ifndef TTT_ENGINE_ROWS_ROWS_H
#define TTT_ENGINE_ROWS_ROWS_H

#include "engine/grade.h"
#include "engine/limit.h"

ttt_thought ttt_rows_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                          const ttt_limit *limit);

ttt_thought ttt_rows_solve(const ttt_position *position, ttt_budget budget, const ttt_limit *limit);

#endif
