/* The analyse command: the result of each game, and its legal moves. */
#ifndef TTT_CLI_ANALYSE_H
#define TTT_CLI_ANALYSE_H

#include "cli/session.h"

void run_analyse(Session *session);

/* A result as JSON names it. */
const char *result_name(ttt_result result);

#endif
