#include "server/db/hasher.h"

#include <pthread.h>
#include <stdlib.h>

typedef struct {
    PasswordWork *work;
    Task *task;
} Job;

struct Hasher {
    Writer *writer;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t job_came;
    /* The lock guards the rest. */
    Job ring[MOST_WAITING_PASSWORDS];
    int first, count;
    bool stopping;
};

/* False when it is time to stop. */
static bool await_job(Hasher *hasher, Job *job) {
    pthread_mutex_lock(&hasher->lock);
    while (hasher->count == 0 && !hasher->stopping)
        pthread_cond_wait(&hasher->job_came, &hasher->lock);
    bool found = hasher->count > 0;
    if (found) {
        *job = hasher->ring[hasher->first];
        hasher->first = (hasher->first + 1) % MOST_WAITING_PASSWORDS;
        hasher->count--;
    }
    pthread_mutex_unlock(&hasher->lock);
    return found;
}

static void *serve(void *data) {
    Hasher *hasher = data;
    for (Job job; await_job(hasher, &job);) {
        password_work_do(job.work);
        writer_submit(hasher->writer, job.task);
    }
    return NULL;
}

Hasher *hasher_start(Writer *writer) {
    Hasher *hasher = malloc(sizeof *hasher);
    if (!hasher) return NULL;
    *hasher = (Hasher){
        .writer = writer, .lock = PTHREAD_MUTEX_INITIALIZER, .job_came = PTHREAD_COND_INITIALIZER};
    if (pthread_create(&hasher->thread, NULL, serve, hasher) == 0) return hasher;
    free(hasher);
    return NULL;
}

void hasher_stop(Hasher *hasher) {
    if (!hasher) return;
    pthread_mutex_lock(&hasher->lock);
    hasher->stopping = true;
    pthread_cond_signal(&hasher->job_came);
    pthread_mutex_unlock(&hasher->lock);
    pthread_join(hasher->thread, NULL);
    free(hasher);
}

bool hasher_submit(Hasher *hasher, PasswordWork *work, Task *task) {
    pthread_mutex_lock(&hasher->lock);
    bool has_room = hasher->count < MOST_WAITING_PASSWORDS;
    if (has_room) {
        hasher->ring[(hasher->first + hasher->count++) % MOST_WAITING_PASSWORDS] =
            (Job){work, task};
        pthread_cond_signal(&hasher->job_came);
    }
    pthread_mutex_unlock(&hasher->lock);
    return has_room;
}
