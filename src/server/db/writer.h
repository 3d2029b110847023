/* The one thread that changes the server's database. It runs every task that is waiting in one
 * transaction, so that many changes share one wait for the disk. It also wakes for the timekeeper.
 */
#ifndef TTT_SERVER_WRITER_H
#define TTT_SERVER_WRITER_H

#include "server/db/games.h"

typedef struct Writer Writer;

typedef struct Task {
    /* Runs on the writer's thread, in a transaction that other tasks share. It must be quick, and
     * must change nothing before it knows that it will not refuse. */
    void (*work)(Transaction *transaction, void *data);
    void *data;
    ttt_time arrived; /* the writer's own */
    bool committed;   /* afterwards: whether the work is on disk */
    bool awaited;     /* the writer's own: a thread is waiting for it */
    struct Task *next;
} Task;

/* What the loop has yet to hear of. */
typedef struct {
    Task *finished;  /* a list, oldest first */
    KeyList changed; /* for the caller to free */
    bool incomplete; /* any game may have changed */
    bool wants_computer;
} Results;

/* `database` is for its use alone. It calls `wake(data)` when there are results. NULL on failure.
 */
Writer *writer_start(Database *database, void (*wake)(void *data), void *data);

/* Finishes every task first. Takes NULL too. */
void writer_stop(Writer *writer);

/* For when no more requests are taken: nobody loses on time from now on. */
void writer_dismiss_timekeeper(Writer *writer);

/* For the loop: returns at once, and the task comes back from writer_collect. */
void writer_submit(Writer *writer, Task *task);
Results writer_collect(Writer *writer);

/* For any other thread: waits, and says whether the work is on disk. */
TTT_MUST_USE bool writer_run(Writer *writer, void (*work)(Transaction *transaction, void *data),
                             void *data);

#endif
