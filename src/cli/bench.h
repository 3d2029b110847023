/* The bench command: the engine's speed on fixed work, and figures that show it searched alike. */
#ifndef TTT_CLI_BENCH_H
#define TTT_CLI_BENCH_H

#include "cli/session.h"

void run_bench(Session *session);

#endif
