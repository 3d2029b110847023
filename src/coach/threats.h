/* Wins at once and forks. They are found with the plain rules, so they hold whatever a search saw.
 */
#ifndef TTT_COACH_THREATS_H
#define TTT_COACH_THREATS_H

#include "coach/runs.h"

/* The same marks with the other side to move: what would they do if left alone? */
ttt_position ttt_passed(const ttt_position *position);

bool ttt_can_win_at_once(const ttt_position *position);

/* Adds each win at once of the side to move. */
void ttt_diagram_add_wins(ttt_diagram *diagram, const ttt_position *position);

/* Whether a move is legal and makes two ways to win, of which no reply stops all. */
bool ttt_is_fork(const ttt_position *position, int move);

/* Whether every other legal move loses by itself, or lets the opponent win at once. */
bool ttt_is_only_move(const ttt_position *position, int move);

/* The lines of a cell's own small board that have `least` of the side's marks and no others. */
ttt_runs ttt_small_runs_through(const ttt_position *position, int cell, ttt_side side, int least);

/* What the opponent of the side to move threatens: to win the game with their next move, or to win
 * a small board in which the side to move could stop that now. */
ttt_diagram ttt_threats(const ttt_position *position);

#endif
