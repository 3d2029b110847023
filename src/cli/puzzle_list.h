/* The `puzzles` command. */
#ifndef TTT_CLI_PUZZLE_LIST_H
#define TTT_CLI_PUZZLE_LIST_H

#include "cli/session.h"

void run_puzzle_list(Session *session);

/* False, and the session has failed, if --board names a game that has no puzzles. */
TTT_MUST_USE bool puzzles_exist(Session *session);

#endif
