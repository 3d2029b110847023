/* Removes invitations that nobody took, guests who have no game and tokens that have expired. It
 * belongs to the thread that reads requests. `now` is os_now's. */
#ifndef TTT_SERVER_SWEEPER_H
#define TTT_SERVER_SWEEPER_H

#include "server/db/writer.h"

typedef struct {
    ttt_time period, due;
    Task task;
    bool unfinished; /* the task left some for later, so as not to hold up moves */
} Sweeper;

/* `expire_after` is in milliseconds. */
Sweeper sweeper_new(int64_t expire_after, ttt_time now);

/* A task for the writer, or NULL before it is due. */
Task *sweeper_task(Sweeper *sweeper, ttt_time now);

#endif
