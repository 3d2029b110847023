/* The one thread that changes the server's database. It runs every task that is waiting in one
 * transaction, so that many changes share one wait for the disk. */
#ifndef TTT_SERVER_WRITER_H
#define TTT_SERVER_WRITER_H

#include <semaphore.h>

#include "server/db/transaction.h"

typedef struct Writer Writer;

/* Runs on the writer's thread, in a transaction that other tasks share. It must be quick, and must
 * change nothing before it knows that it will not refuse. */
typedef void Work(Transaction *transaction, void *data);

typedef struct Task {
    Work *work;
    void (*done)(void *data); /* for whoever collects the task to call */
    void *data;
    ttt_time arrived; /* on the game clock */
    bool committed;   /* afterwards: whether the work is on disk */
    sem_t *waiter;    /* the writer's own */
    struct Task *next;
} Task;

/* What the loop has yet to hear of. */
typedef struct {
    Task *finished;  /* a list, oldest first */
    Changes changes; /* whose keys are for the caller to free */
    bool failed;     /* a transaction was not committed */
} Results;

/* `database` is for its use alone. It calls `wake(data)` when there are results. NULL on failure.
 */
Writer *writer_start(Database *database, void (*wake)(void *data), void *data);

/* Finishes every task first. Takes NULL too. */
void writer_stop(Writer *writer);

/* For the loop: returns at once, and the task comes back from writer_collect. */
void writer_submit(Writer *writer, Task *task);
Results writer_collect(Writer *writer);

/* Whether a submitted task has yet to be collected. */
bool writer_holds_tasks(Writer *writer);

/* When, by os_now, it began what it is doing; TTT_NEVER while it rests. */
ttt_time writer_busy_since(const Writer *writer);

/* For any other thread: waits, and says whether the work is on disk. */
TTT_MUST_USE bool writer_run(Writer *writer, Work *work, void *data);

/* database_end for every other connection. A failure is logged, and the writer mends any damage. */
bool writer_end_reading(Writer *writer, Database *database);

/* Whether the store is damaged past mending. Nothing more is written to it then. */
bool writer_has_given_up(const Writer *writer);

#endif
