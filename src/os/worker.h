/* A thread that sleeps until it has work, with the lock that guards that work. */
#ifndef TTT_OS_WORKER_H
#define TTT_OS_WORKER_H

#include <pthread.h>
#include <time.h>

#include "core/base.h"

/* What a step returns, unless it is a number of milliseconds to sleep for. */
enum { WORKER_AGAIN = 0, WORKER_IDLE = -1 };

/* Called with the lock held, which it lets go of while it works. A signal ends any sleep. */
typedef int WorkerStep(void *data);

typedef struct {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t signalled;
    clockid_t clock; /* the one by which it sleeps */
    WorkerStep *step;
    void *data;
    bool running;
    bool stopping; /* the lock guards this */
} Worker;

/* False if there can be no thread. The worker must then not be used, but it may be stopped. */
TTT_MUST_USE bool worker_start(Worker *worker, WorkerStep *step, void *data);

/* Waits until a step has nothing more to do. Takes a zeroed worker too. */
void worker_stop(Worker *worker);

void worker_lock(Worker *worker);
void worker_unlock(Worker *worker);

/* Tells the thread that there is work. The caller holds the lock. */
void worker_signal(Worker *worker);

#endif
