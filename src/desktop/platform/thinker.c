#include "desktop/platform/thinker.h"

#include <stdlib.h>

#include "desktop/platform/worker.h"

struct Thinker {
    Worker worker;
    atomic_bool cancel;
    /* The worker's lock guards the rest. */
    Job job;
    Answer answer;
    bool waiting, answered;
};

static bool run_job(void *data) {
    Thinker *thinker = data;
    if (!thinker->waiting) return false;
    Job job = thinker->job;
    thinker->waiting = false;
    atomic_store(&thinker->cancel, false);
    worker_unlock(&thinker->worker);
    Answer answer = job_run(&job, &thinker->cancel);
    worker_lock(&thinker->worker);
    if (atomic_load(&thinker->cancel)) return true;
    thinker->answer = answer;
    thinker->answered = true;
    worker_wake_loop();
    return true;
}

Thinker *thinker_start(void) {
    Thinker *thinker = calloc(1, sizeof *thinker);
    if (!thinker) {
        SDL_OutOfMemory();
        return NULL;
    }
    if (worker_start(&thinker->worker, "engine", run_job, thinker)) return thinker;
    thinker_stop(thinker);
    return NULL;
}

void thinker_want(Thinker *thinker, const Job *job) {
    worker_lock(&thinker->worker);
    if (!job_key_equal(job->key, thinker->job.key)) {
        thinker->job = *job;
        thinker->waiting = job->key.kind != JOB_NONE;
        thinker->answered = false;
        atomic_store(&thinker->cancel, true);
        worker_signal(&thinker->worker);
    }
    worker_unlock(&thinker->worker);
}

bool thinker_take(Thinker *thinker, Answer *answer) {
    worker_lock(&thinker->worker);
    bool answered = thinker->answered;
    if (answered) {
        *answer = thinker->answer;
        thinker->job.key = (JobKey){0}; /* so that the same job can be wanted again */
        thinker->answered = false;
    }
    worker_unlock(&thinker->worker);
    return answered;
}

void thinker_stop(Thinker *thinker) {
    if (!thinker) return;
    if (thinker->worker.thread) thinker_want(thinker, &(Job){0});
    worker_stop(&thinker->worker);
    free(thinker);
}
