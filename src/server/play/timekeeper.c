#include "server/play/timekeeper.h"

#include "server/play/referee.h"

enum {
    LONGEST_STALL_MS = 1500, /* a commit or a waking that takes longer counts as an outage */
    RETRY_MS = 1000,
};

/* Lets `rule` take each game with a deadline by `time` off the clock. */
static void rule_on_clocks(Transaction *transaction, ttt_time time,
                           void (*rule)(Transaction *, Game *)) {
    Database *database = transaction->database;
    for (int64_t id;
         (id = database_integer(database, "SELECT id FROM games WHERE deadline <= ? LIMIT 1",
                                VALUES(sql_integer(time))));) {
        Game game;
        if (games_load(database, id, &game)) rule(transaction, &game);
        /* A row that cannot be read or ruled on must not come up again. */
        database_run(database,
                     "UPDATE games SET deadline = NULL WHERE id = ? AND deadline NOT NULL",
                     VALUES(sql_integer(id)));
    }
}

static ttt_time next_deadline(Database *database) {
    Query query = database_query(
        database, "SELECT deadline FROM games WHERE deadline NOT NULL ORDER BY deadline LIMIT 1",
        NO_VALUES);
    return query_next(query) ? query_integer(query, 0) : TTT_NEVER;
}

void timekeeper_begin(Timekeeper *keeper, Transaction *transaction) {
    if (!keeper->trusted || transaction->began - LONGEST_STALL_MS > keeper->due)
        rule_on_clocks(transaction, TTT_NEVER, referee_stop_clock);
}

void timekeeper_call_time(Timekeeper *keeper, Transaction *transaction) {
    if (transaction->arrived >= keeper->due && !keeper->dismissed)
        rule_on_clocks(transaction, transaction->arrived, referee_call_time);
}

void timekeeper_finish(Timekeeper *keeper, Transaction *transaction) {
    transaction->arrived = transaction->began;
    timekeeper_call_time(keeper, transaction);
    keeper->due = keeper->dismissed ? TTT_NEVER : next_deadline(transaction->database);
}

void timekeeper_hear_outcome(Timekeeper *keeper, const Transaction *transaction, bool committed,
                             ttt_time now) {
    keeper->trusted = committed && now - transaction->began <= LONGEST_STALL_MS;
    if (!keeper->trusted) keeper->due = committed ? now : now + RETRY_MS;
}
