/* Watches the running clocks, on the thread that reads requests. Its tasks go to the writer behind
 * the moves that have been read, so a move that came in time is never overtaken by its timeout.
 * `now` is os_now's. */
#ifndef TTT_SERVER_TIMEKEEPER_H
#define TTT_SERVER_TIMEKEEPER_H

#include "server/db/writer.h"
#include "server/play/game_clock.h"

typedef struct {
    GameClock clock;
    ttt_time due;     /* the earliest deadline, on that clock; or TTT_NEVER */
    ttt_time stop_at; /* after an outage: when to make every clock wait; or TTT_NEVER */
    bool dismissed;   /* the server takes no more moves, so time stands still */
    Task task;
    bool busy;     /* the writer has the task */
    bool stopping; /* the task stops the clocks, instead of calling time */
} Timekeeper;

Timekeeper timekeeper_new(ttt_time now);

/* Before requests are read. */
void timekeeper_tick(Timekeeper *keeper, ttt_time now, ttt_time writing_since);

/* After requests are read: a task for the writer, or NULL. */
Task *timekeeper_task(Timekeeper *keeper);

/* Before the tasks in those results are called done. */
void timekeeper_hear(Timekeeper *keeper, const Results *results);

/* When it must next tick, or TTT_NEVER. */
ttt_time timekeeper_next_wake(const Timekeeper *keeper);

/* Makes every running clock wait for both sides. */
void timekeeper_stop_clocks(Transaction *transaction);

#endif
