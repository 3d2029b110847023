#include "desktop/platform/disk_worker.h"

#include <stdlib.h>

#include "desktop/platform/events.h"
#include "os/worker.h"

typedef struct Slip {
    struct Slip *next;
    Outcome outcome;
} Slip;

/* One list holds the slips that are done, then from `due` on those that are not. */
struct Clerk {
    Worker worker;
    Store *store;
    Slip *first, *due, *last; /* guarded by the worker's lock */
    Slip *taken;
};

static int run_next(void *data) {
    Clerk *clerk = data;
    Slip *slip = clerk->due;
    if (!slip) return WORKER_IDLE;
    worker_unlock(&clerk->worker);
    errand_run(clerk->store, &slip->outcome);
    worker_lock(&clerk->worker);
    clerk->due = slip->next;
    events_wake();
    return WORKER_AGAIN;
}

Clerk *clerk_start(Store *store) {
    Clerk *clerk = calloc(1, sizeof *clerk);
    if (!clerk) return NULL;
    clerk->store = store;
    if (worker_start(&clerk->worker, run_next, clerk)) return clerk;
    free(clerk);
    return NULL;
}

void clerk_post(Clerk *clerk, const Errand *errand) {
    Slip *slip = calloc(1, sizeof *slip);
    if (!slip) {
        free(errand->pasted);
        return;
    }
    slip->outcome.errand = *errand;
    worker_lock(&clerk->worker);
    *(clerk->first ? &clerk->last->next : &clerk->first) = slip;
    clerk->last = slip;
    if (!clerk->due) clerk->due = slip;
    worker_signal(&clerk->worker);
    worker_unlock(&clerk->worker);
}

const Outcome *clerk_take(Clerk *clerk) {
    free(clerk->taken);
    worker_lock(&clerk->worker);
    clerk->taken = clerk->first == clerk->due ? NULL : clerk->first;
    if (clerk->taken) clerk->first = clerk->taken->next;
    worker_unlock(&clerk->worker);
    return clerk->taken ? &clerk->taken->outcome : NULL;
}

void clerk_stop(Clerk *clerk) {
    if (!clerk) return;
    worker_stop(&clerk->worker);
    free(clerk->taken);
    for (Slip *slip = clerk->first, *next; slip; slip = next) {
        next = slip->next;
        free(slip);
    }
    free(clerk);
}
