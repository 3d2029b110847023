/* The commands that ask the engine: move, hint and solve. */
#ifndef TTT_CLI_THINK_H
#define TTT_CLI_THINK_H

#include "cli/session.h"

void run_move(Session *session);
void run_hint(Session *session);
void run_solve(Session *session);

#endif
