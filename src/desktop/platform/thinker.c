#include "desktop/platform/thinker.h"

#include <SDL.h>
#include <stdlib.h>

struct Thinker {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *changed;
    atomic_bool cancel;
    /* The lock guards the rest. */
    Job job;
    Answer answer;
    bool waiting, answered, stopping;
};

/* Entered and left with the lock held. */
static void run_job(Thinker *thinker) {
    Job job = thinker->job;
    thinker->waiting = false;
    atomic_store(&thinker->cancel, false);
    SDL_UnlockMutex(thinker->lock);
    Answer answer = job_run(&job, &thinker->cancel);
    SDL_LockMutex(thinker->lock);
    if (atomic_load(&thinker->cancel)) return;
    thinker->answer = answer;
    thinker->answered = true;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static int serve(void *data) {
    Thinker *thinker = data;
    SDL_LockMutex(thinker->lock);
    while (!thinker->stopping) {
        if (thinker->waiting)
            run_job(thinker);
        else
            SDL_CondWait(thinker->changed, thinker->lock);
    }
    SDL_UnlockMutex(thinker->lock);
    return 0;
}

Thinker *thinker_start(void) {
    Thinker *thinker = calloc(1, sizeof *thinker);
    if (!thinker) {
        SDL_OutOfMemory();
        return NULL;
    }
    thinker->lock = SDL_CreateMutex();
    thinker->changed = SDL_CreateCond();
    if (thinker->lock && thinker->changed)
        thinker->thread = SDL_CreateThread(serve, "engine", thinker);
    if (thinker->thread) return thinker;
    thinker_stop(thinker);
    return NULL;
}

void thinker_want(Thinker *thinker, const Job *job) {
    SDL_LockMutex(thinker->lock);
    if (!job_key_equal(job->key, thinker->job.key)) {
        thinker->job = *job;
        thinker->waiting = job->key.kind != JOB_NONE;
        thinker->answered = false;
        atomic_store(&thinker->cancel, true);
        SDL_CondSignal(thinker->changed);
    }
    SDL_UnlockMutex(thinker->lock);
}

bool thinker_take(Thinker *thinker, Answer *answer) {
    SDL_LockMutex(thinker->lock);
    bool answered = thinker->answered;
    if (answered) {
        *answer = thinker->answer;
        thinker->job.key = (JobKey){0}; /* so that the same job can be wanted again */
        thinker->answered = false;
    }
    SDL_UnlockMutex(thinker->lock);
    return answered;
}

void thinker_stop(Thinker *thinker) {
    if (!thinker) return;
    if (thinker->thread) {
        SDL_LockMutex(thinker->lock);
        thinker->stopping = true;
        atomic_store(&thinker->cancel, true);
        SDL_CondSignal(thinker->changed);
        SDL_UnlockMutex(thinker->lock);
        SDL_WaitThread(thinker->thread, NULL);
    }
    SDL_DestroyCond(thinker->changed);
    SDL_DestroyMutex(thinker->lock);
    free(thinker);
}
