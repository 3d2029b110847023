/* The 3x3 player. The game is small enough to solve afresh for every move. */
#ifndef TTT_ENGINE_CLASSIC_H
#define TTT_ENGINE_CLASSIC_H

#include "engine/engine.h"

/* The position must be open, and the level above random. */
ttt_thought ttt_classic_move(const ttt_position *position, ttt_level level, ttt_budget budget);

#endif
