/* A game of self-play, as one line: the board, the squares of the opening, then each move as
 * PLAYED:BEST:SCORE, and last "won" or "drawn" for the side to move. */
#ifndef TTT_TRAINER_TRANSCRIPT_H
#define TTT_TRAINER_TRANSCRIPT_H

#include "core/position.h"

/* A score of this much is odds of e to 1 on the points. */
enum { TRANSCRIPT_SCALE = 350, HOPELESS_SCORE = -29000 };

typedef struct {
    int played, best, score;
    bool searched; /* and so worth learning from */
} Step;

typedef struct {
    ttt_board board;
    int count;
    Step steps[TTT_MAX_CELLS];
    bool won;
} Transcript;

void transcript_print(const Transcript *game);

/* Returns NULL or what is wrong. A blank line is a game of no steps. It spoils `line`. */
const char *transcript_read(Transcript *game, char *line);

#endif
