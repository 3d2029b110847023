#include "desktop/platform/engine_worker.h"

#include <stdlib.h>

#include "desktop/platform/events.h"
#include "os/worker.h"

struct Thinker {
    Worker worker;
    atomic_bool cancel;
    /* The worker's lock guards the rest. */
    Job job;
    Answer answer;
    bool waiting, answered;
};

static int run_job(void *data) {
    Thinker *thinker = data;
    if (!thinker->waiting) return WORKER_IDLE;
    Job job = thinker->job;
    thinker->waiting = false;
    atomic_store(&thinker->cancel, false);
    worker_unlock(&thinker->worker);
    Answer answer = job_run(&job, &thinker->cancel);
    worker_lock(&thinker->worker);
    if (atomic_load(&thinker->cancel)) return WORKER_AGAIN;
    thinker->answer = answer;
    thinker->answered = true;
    events_wake();
    return WORKER_AGAIN;
}

Thinker *thinker_start(void) {
    Thinker *thinker = calloc(1, sizeof *thinker);
    if (!thinker || worker_start(&thinker->worker, run_job, thinker)) return thinker;
    free(thinker);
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
    thinker_want(thinker, &(Job){0});
    worker_stop(&thinker->worker);
    free(thinker);
}
