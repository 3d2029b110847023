#include "server/play/timekeeper.h"

#include "server/play/referee.h"

enum {
    CATCH_UP_MS = 250, /* after a stall, for the moves that were sent during it to be read */
    RETRY_MS = 500,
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

void timekeeper_stop_clocks(Transaction *transaction) {
    rule_on_clocks(transaction, TTT_NEVER, referee_stop_clock);
}

static void stop_clocks(Transaction *transaction, void *data) {
    (void)data;
    timekeeper_stop_clocks(transaction);
}

static void call_time(Transaction *transaction, void *data) {
    (void)data;
    rule_on_clocks(transaction, transaction->clock, referee_call_time);
    changes_add_deadline(&transaction->changes,
                         database_integer(transaction->database,
                                          "SELECT min(deadline) FROM games WHERE deadline NOT NULL",
                                          NO_VALUES));
}

static void finish(void *data) {
    Timekeeper *keeper = data;
    keeper->busy = false;
    if (!keeper->task.committed)
        keeper->stop_at = keeper->clock.ticked_at + RETRY_MS;
    else if (keeper->stopping)
        keeper->stop_at = TTT_NEVER;
}

Timekeeper timekeeper_new(ttt_time now) {
    return (Timekeeper){.clock = game_clock_new(now), .due = TTT_NEVER, .stop_at = TTT_NEVER};
}

static bool is_timing(const Timekeeper *keeper) {
    return keeper->due != TTT_NEVER || keeper->busy;
}

static void note_outage(Timekeeper *keeper) {
    if (keeper->stop_at == TTT_NEVER) keeper->stop_at = keeper->clock.ticked_at + CATCH_UP_MS;
}

void timekeeper_tick(Timekeeper *keeper, ttt_time now, ttt_time writing_since) {
    if (keeper->dismissed || keeper->stop_at != TTT_NEVER)
        game_clock_hold(&keeper->clock, now);
    else if (is_timing(keeper))
        game_clock_tick(&keeper->clock, now, writing_since);
    else
        game_clock_run(&keeper->clock, now);
    if (game_clock_has_had_outage(&keeper->clock)) note_outage(keeper);
}

Task *timekeeper_task(Timekeeper *keeper) {
    bool stopping = keeper->clock.ticked_at >= keeper->stop_at;
    if (keeper->busy || keeper->dismissed || (!stopping && keeper->clock.reading < keeper->due))
        return NULL;
    keeper->busy = true;
    keeper->stopping = stopping;
    keeper->due = TTT_NEVER; /* the results will tell of the next */
    keeper->task = (Task){.work = stopping ? stop_clocks : call_time,
                          .done = finish,
                          .data = keeper,
                          .arrived = keeper->clock.reading};
    return &keeper->task;
}

void timekeeper_hear(Timekeeper *keeper, const Results *results) {
    if (results->failed && is_timing(keeper)) note_outage(keeper);
    if (results->changes.deadline) keeper->due = ttt_sooner(keeper->due, results->changes.deadline);
}

ttt_time timekeeper_next_wake(const Timekeeper *keeper) {
    bool watching = is_timing(keeper) || keeper->stop_at != TTT_NEVER;
    return watching ? keeper->clock.ticked_at + CLOCK_TICK_MS : TTT_NEVER;
}
