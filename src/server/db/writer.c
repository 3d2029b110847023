#include "server/db/writer.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "os/system.h"
#include "os/terminal.h"
#include "os/worker.h"
#include "server/db/log.h"
#include "server/db/soundness.h"

typedef struct {
    Task *first, *last;
} Queue;

struct Writer {
    Worker worker;
    Database *database;
    void (*wake)(void *data);
    void *wake_data;
    _Atomic ttt_time busy_since;
    atomic_bool given_up;
    /* The worker's lock guards the rest. */
    Queue waiting, finished;
    Results results; /* all but its list, which is `finished` */
    bool damaged;
    bool reading_fails; /* the log has said so, and nothing has been committed since */
};

static void enqueue(Queue *queue, Task *task) {
    task->next = NULL;
    *(queue->first ? &queue->last->next : &queue->first) = task;
    queue->last = task;
}

static void mend(Writer *writer) {
    char advice[ADVICE_SIZE];
    if (writer->given_up || store_make_sound(writer->database, advice)) return;
    log_line("%s", advice);
    writer->given_up = database_is_damaged(writer->database);
}

static bool run_batch(Writer *writer, Task *batch, Transaction *transaction) {
    if (writer->given_up) return false;
    server_database_begin(writer->database, DATABASE_WRITE);
    transaction->now = os_wall_ms();
    for (Task *task = batch; task; task = task->next) {
        transaction->clock = task->arrived;
        task->work(transaction, task->data);
    }
    bool committed = database_end(writer->database);
    log_news(writer->database);
    if (database_is_damaged(writer->database)) mend(writer);
    return committed;
}

static void hand_back(Writer *writer, Task *batch, const Changes *changes, bool committed) {
    if (committed) changes_add(&writer->results.changes, changes);
    writer->results.failed |= !committed;
    writer->reading_fails &= !committed;
    for (Task *task = batch, *next; task; task = next) {
        next = task->next;
        task->committed = committed;
        if (task->waiter)
            sem_post(task->waiter);
        else
            enqueue(&writer->finished, task);
    }
}

static int step(void *data) {
    Writer *writer = data;
    Task *batch = writer->waiting.first;
    bool damaged = writer->damaged;
    writer->busy_since = batch || damaged ? os_now() : TTT_NEVER;
    if (!batch && !damaged) return WORKER_IDLE;
    writer->waiting = (Queue){0};
    worker_unlock(&writer->worker);
    if (damaged) mend(writer);
    Transaction transaction = {.database = writer->database};
    bool committed = !batch || run_batch(writer, batch, &transaction);
    worker_lock(&writer->worker);
    if (damaged) writer->damaged = false;
    hand_back(writer, batch, &transaction.changes, committed);
    free(transaction.changes.keys.keys);
    writer->wake(writer->wake_data);
    return WORKER_AGAIN;
}

Writer *writer_start(Database *database, void (*wake)(void *data), void *data) {
    Writer *writer = malloc(sizeof *writer);
    if (!writer) return NULL;
    *writer =
        (Writer){.database = database, .wake = wake, .wake_data = data, .busy_since = TTT_NEVER};
    if (worker_start(&writer->worker, step, writer)) return writer;
    free(writer);
    return NULL;
}

void writer_stop(Writer *writer) {
    if (!writer) return;
    worker_stop(&writer->worker);
    free(writer->results.changes.keys.keys);
    free(writer);
}

void writer_submit(Writer *writer, Task *task) {
    worker_lock(&writer->worker);
    enqueue(&writer->waiting, task);
    worker_signal(&writer->worker);
    worker_unlock(&writer->worker);
}

Results writer_collect(Writer *writer) {
    worker_lock(&writer->worker);
    Results results = writer->results;
    results.finished = writer->finished.first;
    writer->results = (Results){0};
    writer->finished = (Queue){0};
    worker_unlock(&writer->worker);
    return results;
}

bool writer_holds_tasks(Writer *writer) {
    worker_lock(&writer->worker);
    bool holds = writer->waiting.first || writer->finished.first || writer->busy_since != TTT_NEVER;
    worker_unlock(&writer->worker);
    return holds;
}

ttt_time writer_busy_since(const Writer *writer) {
    return writer->busy_since;
}

bool writer_run(Writer *writer, Work *work, void *data) {
    sem_t finished;
    Task task = {.work = work, .data = data, .waiter = &finished};
    sem_init(&finished, 0, 0);
    writer_submit(writer, &task);
    while (sem_wait(&finished) != 0) continue;
    sem_destroy(&finished);
    return task.committed;
}

bool writer_end_reading(Writer *writer, Database *database) {
    if (database_end(database)) return true;
    worker_lock(&writer->worker);
    if (!writer->reading_fails) log_line("Cannot read %s", database_error(database));
    writer->reading_fails = true;
    writer->damaged |= database_is_damaged(database);
    worker_signal(&writer->worker);
    worker_unlock(&writer->worker);
    return false;
}

bool writer_has_given_up(const Writer *writer) {
    return writer->given_up;
}
