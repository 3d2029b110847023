/* Matches at equal time. A pair is a game with each colour, from the same two random plies. */
#ifndef TTT_BENCH_ULTIMATE_MATCH_H
#define TTT_BENCH_ULTIMATE_MATCH_H

#include "core/base.h"

/* The peer reads the squares of a game on each line and prints its move, as `tictactoe-cli move`
 * does. It keeps its own time. False if it fails. */
TTT_MUST_USE bool match_against_peer(int pairs, int time_ms, char *const *command);

void match_of_threads(int pairs, int time_ms);

#endif
