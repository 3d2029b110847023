/* A thread that sleeps until it is given work, with the lock that guards that work. */
#ifndef TTT_PLATFORM_WORKER_H
#define TTT_PLATFORM_WORKER_H

#include <SDL.h>

#include "core/base.h"

/* Called with the lock held, which it lets go of while it works. False if there was nothing to do.
 */
typedef bool WorkerStep(void *data);

typedef struct {
    SDL_Thread *thread;
    SDL_mutex *lock;
    SDL_cond *changed;
    WorkerStep *step;
    void *data;
    bool stopping;
} Worker;

/* On failure SDL_GetError says why. Call worker_stop either way. */
TTT_MUST_USE bool worker_start(Worker *worker, const char *name, WorkerStep *step, void *data);

/* Waits until there is nothing left to do. */
void worker_stop(Worker *worker);

void worker_lock(Worker *worker);
void worker_unlock(Worker *worker);

/* Tells the thread that there is work. */
void worker_signal(Worker *worker);

/* Tells the main loop that there is a result. */
void worker_wake_loop(void);

#endif
