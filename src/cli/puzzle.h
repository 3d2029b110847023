/* The `puzzle` command: solving puzzles at the keyboard. */
#ifndef TTT_CLI_PUZZLE_H
#define TTT_CLI_PUZZLE_H

#include "cli/session.h"

void run_puzzle(Session *session);

#endif
