#include "server/play/sweeper.h"

#include "os/terminal.h"
#include "server/db/games.h"
#include "server/db/tokens.h"

enum { MOST_AT_ONCE = 100, SHORTEST_PERIOD_MS = 100, LONGEST_PERIOD_MS = 10 * 60 * 1000 };

/* Its maker may now have nothing left. */
static bool remove_invitation(Transaction *transaction, int64_t made_by) {
    Database *database = transaction->database;
    Query query = database_query(database,
                                 "DELETE FROM games WHERE id = "
                                 "(SELECT id FROM games WHERE invited_at <= ?) "
                                 "RETURNING key, ifnull(user1, user2)",
                                 VALUES(sql_integer(made_by)));
    int64_t maker = 0;
    for (GameKey key; query_next(query); maker = query_integer(query, 1))
        if (key_parse(query_text(query, 0), &key)) changes_add_key(&transaction->changes, key);
    if (!maker) return false;
    changes_add_key(&transaction->changes, key_of_user(maker));
    database_run(database, "UPDATE users SET idle_since = 0 WHERE id = ? AND key IS NULL",
                 VALUES(sql_integer(maker)));
    return true;
}

static bool judge_guest(Transaction *transaction, int64_t idle_by) {
    Database *database = transaction->database;
    Value guest = sql_integer(database_integer(
        database, "SELECT id FROM users WHERE idle_since <= ?", VALUES(sql_integer(idle_by))));
    if (!guest.number) return false;
    database_run(database, "UPDATE users SET idle_since = NULL WHERE id = ?", VALUES(guest));
    if (database_integer(database, "SELECT 1 FROM games WHERE user1 = ?1 OR user2 = ?1",
                         VALUES(guest)))
        return true;
    database_run(database, "DELETE FROM tokens WHERE user = ?", VALUES(guest));
    database_run(database, "DELETE FROM users WHERE id = ?", VALUES(guest));
    return true;
}

static void sweep(Transaction *transaction, void *data) {
    Sweeper *sweeper = data;
    int64_t limit = transaction->now - games_terms(transaction->database).expire_after;
    int count = 0;
    while (count < MOST_AT_ONCE &&
           (remove_invitation(transaction, limit) || judge_guest(transaction, limit)))
        count++;
    sweeper->unfinished = tokens_sweep(transaction) || count == MOST_AT_ONCE;
}

static void finish(void *data) {
    Sweeper *sweeper = data;
    sweeper->due =
        os_now() + (sweeper->unfinished && sweeper->task.committed ? 0 : sweeper->period);
}

Sweeper sweeper_new(int64_t expire_after, ttt_time now) {
    ttt_time period = SHORTEST_PERIOD_MS + ttt_sooner(expire_after / 10, LONGEST_PERIOD_MS);
    return (Sweeper){.period = period, .due = now};
}

Task *sweeper_task(Sweeper *sweeper, ttt_time now) {
    if (now < sweeper->due) return NULL;
    sweeper->due = TTT_NEVER;
    sweeper->task = (Task){.work = sweep, .done = finish, .data = sweeper};
    return &sweeper->task;
}
