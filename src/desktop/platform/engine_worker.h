/* The thread that the engine runs on. No call here waits for a search, except the last. */
#ifndef TTT_PLATFORM_ENGINE_WORKER_H
#define TTT_PLATFORM_ENGINE_WORKER_H

#include "desktop/tasks/engine_task.h"

typedef struct Thinker Thinker;

/* NULL on failure. */
Thinker *thinker_start(void);

/* Turns to `job`, cancelling any other. An SDL event wakes the loop when the answer is ready. */
void thinker_want(Thinker *thinker, const Job *job);

/* False if there is no new answer. */
TTT_MUST_USE bool thinker_take(Thinker *thinker, Answer *answer);

/* Takes NULL too. */
void thinker_stop(Thinker *thinker);

#endif
