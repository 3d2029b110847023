/* Runs one job on several threads. */
#ifndef TTT_ENGINE_TEAM_H
#define TTT_ENGINE_TEAM_H

#include "engine/engine.h"

enum { TTT_MOST_THREADS = 16 };

static inline int ttt_team_size(ttt_budget budget) {
    return ttt_clamp(budget.threads, 1, TTT_MOST_THREADS);
}

/* Calls `work` on each of `count` members of `size` bytes, the first on this thread, and waits for
 * them all. A member whose thread cannot be started is left as it was. */
void ttt_team_run(void *(*work)(void *member), void *members, size_t size, int count);

#endif
