#include "server/db/hasher.h"

#include <stdlib.h>

#include "os/worker.h"

typedef struct {
    PasswordWork *work;
    Task *task;
} Job;

struct Hasher {
    Worker worker;
    Writer *writer;
    /* The worker's lock guards the rest. */
    Job ring[MOST_WAITING_PASSWORDS];
    int first, count;
};

static int step(void *data) {
    Hasher *hasher = data;
    if (hasher->count == 0) return WORKER_IDLE;
    Job job = hasher->ring[hasher->first];
    hasher->first = (hasher->first + 1) % MOST_WAITING_PASSWORDS;
    hasher->count--;
    worker_unlock(&hasher->worker);
    password_work_do(job.work);
    writer_submit(hasher->writer, job.task);
    worker_lock(&hasher->worker);
    return WORKER_AGAIN;
}

Hasher *hasher_start(Writer *writer) {
    Hasher *hasher = malloc(sizeof *hasher);
    if (!hasher) return NULL;
    *hasher = (Hasher){.writer = writer};
    if (worker_start(&hasher->worker, step, hasher)) return hasher;
    free(hasher);
    return NULL;
}

void hasher_stop(Hasher *hasher) {
    if (hasher) worker_stop(&hasher->worker);
    free(hasher);
}

bool hasher_submit(Hasher *hasher, PasswordWork *work, Task *task) {
    worker_lock(&hasher->worker);
    bool has_room = hasher->count < MOST_WAITING_PASSWORDS;
    if (has_room) {
        hasher->ring[(hasher->first + hasher->count++) % MOST_WAITING_PASSWORDS] =
            (Job){work, task};
        worker_signal(&hasher->worker);
    }
    worker_unlock(&hasher->worker);
    return has_room;
}
