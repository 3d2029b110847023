/* Whether a side can force a win within so many moves of its own. No answer is a guess. */
#ifndef TTT_ENGINE_WITHIN_H
#define TTT_ENGINE_WITHIN_H

#include "engine/engine.h"

typedef enum { TTT_DOES_NOT_WIN, TTT_WINS, TTT_UNDECIDED } ttt_finding;

/* It keeps what it has proved, so all its questions must be about one board. */
typedef struct ttt_within ttt_within;

/* The budget's nodes and time are for all the questions together; 0 nodes is no limit. NULL if
 * there is no memory. Release it with free. */
ttt_within *ttt_within_new(ttt_budget budget);

/* Allows so many nodes from now on, in place of what was left. */
void ttt_within_allow(ttt_within *within, uint64_t nodes);

/* `side` need not be the one to move, and the game may be over. */
ttt_finding ttt_wins_within(ttt_within *within, const ttt_position *position, ttt_side side,
                            int turns);

#endif
