/* Exact answers to a task, and the lines of play that show them. */
#ifndef TTT_COACH_PUZZLES_SOLVING_H
#define TTT_COACH_PUZZLES_SOLVING_H

#include "coach/puzzles/puzzle.h"
#include "coach/winning_line.h"
#include "engine/within.h"

typedef enum { TTT_FAILS, TTT_SOLVES, TTT_NOT_KNOWN } ttt_solves;

/* For a legal move. These three spend what is left of the nodes that `within` allows. */
ttt_solves ttt_move_solves(ttt_within *within, const ttt_position *position, ttt_task task,
                           int move);

enum { TTT_NO_WIN = 0, TTT_TOO_HARD = -1 };

/* The fewest turns in which a side forces a win in an open game, if that is at most `most`. */
int ttt_quickest_win(ttt_within *within, const ttt_position *position, ttt_side side, int most);

/* Lists the moves that solve a task, and stops at one more than `most`. Returns how many it has
 * listed, or TTT_TOO_HARD. */
int ttt_find_answers(ttt_within *within, const ttt_position *position, ttt_task task, int most,
                     int answers[TTT_MAX_CELLS]);

/* The rest set their own limits. */

/* A move that solves a task, and the most natural if there are several. TTT_NO_CELL for none. */
int ttt_find_answer(ttt_within *within, const ttt_position *position, ttt_task task);

/* The reply that holds out longest against a win within so many turns. */
int ttt_longest_defence(ttt_within *within, const ttt_position *position, int turns);

/* Plays out a win by the side to move. It has no moves if there is none within those turns. */
ttt_sequence ttt_play_out_win(ttt_within *within, const ttt_position *position, int turns);

/* Whether the puzzle has just its answers, and just its number of turns. */
bool ttt_puzzle_holds(ttt_within *within, const ttt_puzzle *puzzle);

/* The turns that the opponent needs after the most stubborn of the moves that fail to defend. */
int ttt_slowest_loss(ttt_within *within, const ttt_position *position, int most);

#endif
