#include "desktop/platform/worker.h"

static int serve(void *data) {
    Worker *worker = data;
    worker_lock(worker);
    for (;;) {
        if (worker->step(worker->data)) continue;
        if (worker->stopping) break;
        SDL_CondWait(worker->changed, worker->lock);
    }
    worker_unlock(worker);
    return 0;
}

bool worker_start(Worker *worker, const char *name, WorkerStep *step, void *data) {
    *worker = (Worker){
        .lock = SDL_CreateMutex(), .changed = SDL_CreateCond(), .step = step, .data = data};
    if (worker->lock && worker->changed) worker->thread = SDL_CreateThread(serve, name, worker);
    return worker->thread != NULL;
}

void worker_stop(Worker *worker) {
    if (worker->thread) {
        worker_lock(worker);
        worker->stopping = true;
        worker_signal(worker);
        worker_unlock(worker);
        SDL_WaitThread(worker->thread, NULL);
    }
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->lock);
}

void worker_lock(Worker *worker) {
    SDL_LockMutex(worker->lock);
}

void worker_unlock(Worker *worker) {
    SDL_UnlockMutex(worker->lock);
}

void worker_signal(Worker *worker) {
    SDL_CondSignal(worker->changed);
}

void worker_wake_loop(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}
