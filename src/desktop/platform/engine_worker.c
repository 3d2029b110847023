#include "desktop/platform/engine_worker.h"

#include <stdlib.h>

#include "desktop/platform/events.h"
#include "os/worker.h"

struct EngineWorker {
    Worker worker;
    atomic_bool cancel;
    ttt_kept *kept; /* from one of the computer's moves to the next */
    /* The worker's lock guards the rest. */
    Job job;
    Answer answer;
    bool waiting, answered;
};

static int run_job(void *data) {
    EngineWorker *engine = data;
    if (!engine->waiting) return WORKER_IDLE;
    Job job = engine->job;
    if (job.key.kind == JOB_MOVE) job.budget.kept = &engine->kept;
    engine->waiting = false;
    atomic_store(&engine->cancel, false);
    worker_unlock(&engine->worker);
    Answer answer = job_run(&job, &engine->cancel);
    worker_lock(&engine->worker);
    if (atomic_load(&engine->cancel)) return WORKER_AGAIN;
    engine->answer = answer;
    engine->answered = true;
    events_wake();
    return WORKER_AGAIN;
}

EngineWorker *engine_worker_start(void) {
    EngineWorker *engine = calloc(1, sizeof *engine);
    if (!engine || worker_start(&engine->worker, run_job, engine)) return engine;
    free(engine);
    return NULL;
}

void engine_worker_want(EngineWorker *engine, const Job *job) {
    worker_lock(&engine->worker);
    if (!job_key_equal(job->key, engine->job.key)) {
        engine->job = *job;
        engine->waiting = job->key.kind != JOB_NONE;
        engine->answered = false;
        atomic_store(&engine->cancel, true);
        worker_signal(&engine->worker);
    }
    worker_unlock(&engine->worker);
}

bool engine_worker_take(EngineWorker *engine, Answer *answer) {
    worker_lock(&engine->worker);
    bool answered = engine->answered;
    if (answered) {
        *answer = engine->answer;
        engine->job.key = (JobKey){0}; /* so that the same job can be wanted again */
        engine->answered = false;
    }
    worker_unlock(&engine->worker);
    return answered;
}

void engine_worker_stop(EngineWorker *engine) {
    if (!engine) return;
    engine_worker_want(engine, &(Job){0});
    worker_stop(&engine->worker);
    free(engine->kept);
    free(engine);
}
