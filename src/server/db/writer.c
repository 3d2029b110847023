#include "server/db/writer.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

#include "os/system.h"
#include "os/terminal.h"
#include "server/db/log.h"
#include "server/play/timekeeper.h"

typedef struct {
    Task *first, *last;
} Queue;

struct Writer {
    Database *database;
    void (*wake)(void *data);
    void *wake_data;
    Timekeeper timekeeper;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t work_came, work_done;
    /* The lock guards the rest. */
    Queue waiting, finished;
    Results results; /* all but its list, which is `finished` */
    bool stopping;
};

static void enqueue(Queue *queue, Task *task) {
    task->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
}

static bool run_batch(Writer *writer, Task *batch, Transaction *transaction) {
    server_database_begin(writer->database, DATABASE_WRITE);
    transaction->now = os_wall_ms();
    timekeeper_begin(&writer->timekeeper, transaction);
    for (Task *task = batch; task; task = task->next) {
        transaction->arrived = task->arrived;
        timekeeper_call_time(&writer->timekeeper, transaction);
        task->work(transaction, task->data);
    }
    timekeeper_finish(&writer->timekeeper, transaction);
    bool committed = database_end(writer->database);
    timekeeper_hear_outcome(&writer->timekeeper, transaction, committed, os_now());
    log_news(writer->database);
    transaction->incomplete |= database_started_afresh(writer->database);
    return committed;
}

static void hand_back(Writer *writer, Task *batch, const Transaction *transaction, bool committed) {
    Results *results = &writer->results;
    results->incomplete |= transaction->incomplete;
    results->wants_computer |= transaction->wants_computer;
    for (int i = 0; committed && i < transaction->changed.count; i++)
        results->incomplete |= !key_list_add(&results->changed, transaction->changed.keys[i]);
    for (Task *task = batch, *next; task; task = next) {
        next = task->next;
        task->committed = committed;
        if (task->awaited)
            task->awaited = false;
        else
            enqueue(&writer->finished, task);
    }
    pthread_cond_broadcast(&writer->work_done);
    writer->wake(writer->wake_data);
}

static void await_work(Writer *writer) {
    ttt_time due = writer->timekeeper.due;
    if (due == TTT_NEVER)
        pthread_cond_wait(&writer->work_came, &writer->lock);
    else
        pthread_cond_timedwait(&writer->work_came, &writer->lock,
                               &(struct timespec){due / 1000, due % 1000 * 1000000});
}

static void *serve(void *data) {
    Writer *writer = data;
    pthread_mutex_lock(&writer->lock);
    while (writer->waiting.first || !writer->stopping) {
        Task *batch = writer->waiting.first;
        Transaction transaction = {.database = writer->database, .began = os_now()};
        if (!batch && transaction.began < writer->timekeeper.due) {
            await_work(writer);
            continue;
        }
        writer->waiting = (Queue){0};
        pthread_mutex_unlock(&writer->lock);
        bool committed = run_batch(writer, batch, &transaction);
        pthread_mutex_lock(&writer->lock);
        hand_back(writer, batch, &transaction, committed);
        free(transaction.changed.keys);
    }
    pthread_mutex_unlock(&writer->lock);
    return NULL;
}

Writer *writer_start(Database *database, void (*wake)(void *data), void *data) {
    Writer *writer = malloc(sizeof *writer);
    if (!writer) return NULL;
    *writer = (Writer){.database = database,
                       .wake = wake,
                       .wake_data = data,
                       .lock = PTHREAD_MUTEX_INITIALIZER,
                       .work_done = PTHREAD_COND_INITIALIZER};
    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&writer->work_came, &monotonic);
    pthread_condattr_destroy(&monotonic);
    if (pthread_create(&writer->thread, NULL, serve, writer) == 0) return writer;
    free(writer);
    return NULL;
}

void writer_stop(Writer *writer) {
    if (!writer) return;
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_signal(&writer->work_came);
    pthread_mutex_unlock(&writer->lock);
    pthread_join(writer->thread, NULL);
    free(writer->results.changed.keys);
    free(writer);
}

void writer_dismiss_timekeeper(Writer *writer) {
    writer->timekeeper.dismissed = true;
}

void writer_submit(Writer *writer, Task *task) {
    pthread_mutex_lock(&writer->lock);
    task->arrived = os_now();
    enqueue(&writer->waiting, task);
    pthread_cond_signal(&writer->work_came);
    pthread_mutex_unlock(&writer->lock);
}

Results writer_collect(Writer *writer) {
    pthread_mutex_lock(&writer->lock);
    Results results = writer->results;
    results.finished = writer->finished.first;
    writer->results = (Results){0};
    writer->finished = (Queue){0};
    pthread_mutex_unlock(&writer->lock);
    return results;
}

bool writer_run(Writer *writer, void (*work)(Transaction *transaction, void *data), void *data) {
    Task task = {.work = work, .data = data, .awaited = true};
    writer_submit(writer, &task);
    pthread_mutex_lock(&writer->lock);
    while (task.awaited) pthread_cond_wait(&writer->work_done, &writer->lock);
    pthread_mutex_unlock(&writer->lock);
    return task.committed;
}
