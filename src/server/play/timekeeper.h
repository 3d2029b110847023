/* Watches the running clocks for the writer. It works between the writer's tasks, in the order in
 * which they arrived, so a move that came in time is never overtaken by its own timeout. */
#ifndef TTT_SERVER_TIMEKEEPER_H
#define TTT_SERVER_TIMEKEEPER_H

#include <stdatomic.h>

#include "server/db/transaction.h"

/* Starts as zero, which is how an outage leaves it. */
typedef struct {
    bool trusted;          /* nothing has kept anyone from moving since the clocks were started */
    ttt_time due;          /* when it needs a transaction, even one without tasks; or TTT_NEVER */
    atomic_bool dismissed; /* any thread may set it; from then on nobody loses on time */
} Timekeeper;

/* First in a transaction: after an outage, stops every clock. */
void timekeeper_begin(Timekeeper *keeper, Transaction *transaction);

/* Before each task: ends the games whose time had run out when it arrived. */
void timekeeper_call_time(Timekeeper *keeper, Transaction *transaction);

/* Last in a transaction. Every task that arrived before the transaction began has run. */
void timekeeper_finish(Timekeeper *keeper, Transaction *transaction);

/* After the transaction, which ended at `now`. */
void timekeeper_hear_outcome(Timekeeper *keeper, const Transaction *transaction, bool committed,
                             ttt_time now);

#endif
