/* A proved win, played out against the best defence that the engine finds. */
#ifndef TTT_COACH_WINNING_LINE_H
#define TTT_COACH_WINNING_LINE_H

#include "coach/assess.h"

typedef struct {
    int count;
    ttt_move moves[TTT_MAX_MOVES];
} ttt_sequence;

/* `proof` is a win or a loss for the side to move, and its move comes first. Each of the winner's
 * moves is proved in turn, which is quick with the budget's `proofs` from the solve that found the
 * win. If one is not proved in ten seconds or the budget's time, there are no moves. */
ttt_sequence ttt_winning_line(const ttt_position *position, ttt_thought proof, ttt_budget budget);

/* If it does not, numbers on the cells cannot show how the line ends. */
bool ttt_line_keeps_every_mark(const ttt_position *position, const ttt_sequence *line);

#endif
