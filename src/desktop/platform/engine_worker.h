/* The thread that the engine runs on. No call here waits for a search, except the last. */
#ifndef TTT_PLATFORM_ENGINE_WORKER_H
#define TTT_PLATFORM_ENGINE_WORKER_H

#include "desktop/tasks/engine_task.h"

typedef struct EngineWorker EngineWorker;

/* NULL on failure. */
EngineWorker *engine_worker_start(void);

/* Turns to `job`, cancelling any other. An SDL event wakes the loop when the answer is ready. */
void engine_worker_want(EngineWorker *engine, const Job *job);

/* False if there is no new answer. */
TTT_MUST_USE bool engine_worker_take(EngineWorker *engine, Answer *answer);

/* Takes NULL too. */
void engine_worker_stop(EngineWorker *engine);

#endif
