/* The 3x3 player. The game is small enough to solve afresh for every move. */
#ifndef TTT_ENGINE_CLASSIC_H
#define TTT_ENGINE_CLASSIC_H

#include "engine/engine.h"
#include "engine/grade.h"

/* The position must be open, and the grade at least low. */
ttt_thought ttt_classic_move(const ttt_position *position, ttt_grade grade, ttt_budget budget);

#endif
