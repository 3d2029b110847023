/* The puzzle of each day. */
#ifndef TTT_COACH_PUZZLES_DAILY_H
#define TTT_COACH_PUZZLES_DAILY_H

#include "coach/puzzles/day.h"
#include "coach/puzzles/puzzle.h"

/* It follows from the day alone, and no release may change it. */
ttt_puzzle ttt_daily_puzzle(int day);

#endif
