/* The perft command: counts sequences of moves, to check the rules against other programs. */
#ifndef TTT_CLI_PERFT_H
#define TTT_CLI_PERFT_H

#include "cli/session.h"

void run_perft(Session *session);

#endif
