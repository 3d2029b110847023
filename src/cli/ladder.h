/* The ladder in the terminal: the `ladder` command, and what a game did to a rating. */
#ifndef TTT_CLI_LADDER_H
#define TTT_CLI_LADDER_H

#include "cli/game.h"

void run_ladder(Session *session);

/* After a game against the computer, tells of the rating. Returns who to suggest next, which
 * is the same opponent if nobody else. */
ttt_level narrate_climb(const Game *game);

#endif
