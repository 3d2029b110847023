#include "os/worker.h"

enum { SECOND_NS = 1000000000, MILLISECOND_NS = 1000000 };

static void sleep_for(Worker *worker, int ms) {
    if (ms == WORKER_IDLE) {
        pthread_cond_wait(&worker->signalled, &worker->lock);
        return;
    }
    struct timespec until = {0};
    clock_gettime(worker->clock, &until);
    int64_t nanoseconds = until.tv_nsec + (int64_t)ms * MILLISECOND_NS;
    until.tv_sec += nanoseconds / SECOND_NS;
    until.tv_nsec = (long)(nanoseconds % SECOND_NS);
    pthread_cond_timedwait(&worker->signalled, &worker->lock, &until);
}

static void *serve(void *data) {
    Worker *worker = data;
    worker_lock(worker);
    for (;;) {
        int ms = worker->step(worker->data);
        if (ms == WORKER_AGAIN) continue;
        if (worker->stopping) break;
        sleep_for(worker, ms);
    }
    worker_unlock(worker);
    return NULL;
}

/* Windows can wait only by the time of day. */
static void prepare_sleep(Worker *worker) {
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    bool steady = pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC) == 0;
    worker->clock = steady ? CLOCK_MONOTONIC : CLOCK_REALTIME;
    pthread_cond_init(&worker->signalled, &attributes);
    pthread_condattr_destroy(&attributes);
}

bool worker_start(Worker *worker, WorkerStep *step, void *data) {
    *worker = (Worker){.lock = PTHREAD_MUTEX_INITIALIZER, .step = step, .data = data};
    prepare_sleep(worker);
    worker->running = pthread_create(&worker->thread, NULL, serve, worker) == 0;
    if (!worker->running) pthread_cond_destroy(&worker->signalled);
    return worker->running;
}

void worker_stop(Worker *worker) {
    if (!worker->running) return;
    worker_lock(worker);
    worker->stopping = true;
    worker_signal(worker);
    worker_unlock(worker);
    pthread_join(worker->thread, NULL);
    worker->running = false;
    pthread_cond_destroy(&worker->signalled);
    pthread_mutex_destroy(&worker->lock);
}

void worker_lock(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
}

void worker_unlock(Worker *worker) {
    pthread_mutex_unlock(&worker->lock);
}

void worker_signal(Worker *worker) {
    pthread_cond_signal(&worker->signalled);
}
