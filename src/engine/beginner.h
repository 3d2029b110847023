/* The two lowest grades, which play any game as a small child does. */
#ifndef TTT_ENGINE_BEGINNER_H
#define TTT_ENGINE_BEGINNER_H

#include "engine/engine.h"
#include "engine/grade.h"

ttt_thought ttt_beginner_move(const ttt_position *position, ttt_grade grade, uint64_t seed);

#endif
