/* Days of the calendar, and a player's run of them. */
#ifndef TTT_COACH_PUZZLES_DAY_H
#define TTT_COACH_PUZZLES_DAY_H

#include "core/base.h"

/* Days count from 1 January 1970. */
int ttt_day_of(int year, int month, int day);

/* Reads a date such as 2026-03-05. */
TTT_MUST_USE bool ttt_day_parse(const char *text, int *day);

/* A day as the player's own clock had it. */
typedef struct {
    int day;
    int zone; /* minutes east of Greenwich */
} ttt_local_day;

/* Counts a streak back from today. Starts as {today}. */
typedef struct {
    ttt_local_day reached;
    int days;
    int strays; /* solved under a date that does not fit, since the last that did */
} ttt_streak;

/* Takes the days whose puzzle was solved, in the order of solving and the latest first. */
void ttt_streak_add(ttt_streak *streak, ttt_local_day solved);

#endif
