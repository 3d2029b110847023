#include "server/mail/outbox.h"

#include "core/format.h"

int outbox_due(Database *database, int64_t now, int64_t begun_by, bool confirmed_only,
               int64_t *users, int most) {
    Query query = database_query(
        database,
        "SELECT DISTINCT user FROM notices INDEXED BY notices_by_age"
        " CROSS JOIN mailboxes USING (user)"
        " WHERE since <= ? AND quiet_until <= ? AND confirmed >= ?",
        VALUES(sql_integer(begun_by), sql_integer(now), sql_integer(confirmed_only)));
    int count = 0;
    while (count < most && query_next(query)) users[count++] = query_integer(query, 0);
    return count;
}

bool outbox_address(Database *database, int64_t user, Digest *digest) {
    Query query = database_query(database,
                                 "SELECT name, email, token, failures"
                                 " FROM mailboxes JOIN users ON id = user WHERE user = ?",
                                 VALUES(sql_integer(user)));
    if (!query_next(query)) return false;
    digest->user = user;
    ttt_copy(digest->name, sizeof digest->name, query_text(query, 0));
    ttt_copy(digest->address, sizeof digest->address, query_text(query, 1));
    if (!key_parse(query_text(query, 2), &digest->token)) digest->token = key_random();
    digest->failures = (int)query_integer(query, 3);
    digest->count = 0;
    return true;
}

bool outbox_gather(Database *database, int64_t user, int64_t begun_by, Digest *digest) {
    if (!outbox_address(database, user, digest)) return false;
    Query query = database_query(database,
                                 "SELECT game, games.key, name, cancelled FROM notices"
                                 " JOIN games ON games.id = game"
                                 " JOIN users ON users.id = iif(user = user1, user2, user1)"
                                 " WHERE user = ? AND since <= ? ORDER BY since, game",
                                 VALUES(sql_integer(user), sql_integer(begun_by)));
    for (; digest->count < MOST_NOTICES && query_next(query); digest->count++) {
        Notice *notice = &digest->notices[digest->count];
        notice->game = query_integer(query, 0);
        ttt_copy(notice->key.text, sizeof notice->key.text, query_text(query, 1));
        ttt_copy(notice->opponent, sizeof notice->opponent, query_text(query, 2));
        notice->cancelled = query_integer(query, 3);
    }
    return digest->count > 0;
}

void outbox_hold(Database *database, const Digest *digest, int64_t until, int failures) {
    database_run(database,
                 "UPDATE mailboxes SET token = ?, quiet_until = ?, failures = ? WHERE user = "
                 "(SELECT id FROM users WHERE id = ? AND email = ?)",
                 VALUES(sql_text(digest->token.text), sql_integer(until), sql_integer(failures),
                        sql_integer(digest->user), sql_text(digest->address)));
}

static void mark_reminded(Transaction *transaction, int64_t id) {
    Game game;
    if (!games_load(transaction->database, id, &game)) return;
    game.reminded = true;
    games_save(transaction, &game);
}

void outbox_remove(Transaction *transaction, const Digest *digest, bool delivered) {
    for (int i = 0; i < digest->count; i++) {
        const Notice *notice = &digest->notices[i];
        /* A game that was cancelled while its reminder was on the way keeps the new notice. */
        database_run(transaction->database,
                     "DELETE FROM notices WHERE game = ? AND user = ? AND (since = 0) = ?",
                     VALUES(sql_integer(notice->game), sql_integer(digest->user),
                            sql_integer(notice->cancelled)));
        if (delivered && !notice->cancelled) mark_reminded(transaction, notice->game);
    }
}

void outbox_switch(Database *database, bool on) {
    database_run(database, "UPDATE mail_switch SET is_on = ?1 WHERE is_on != ?1",
                 VALUES(sql_integer(on)));
}

bool outbox_is_on(Database *database) {
    return database_integer(database, "SELECT is_on FROM mail_switch", NO_VALUES);
}

int64_t outbox_owner(Database *database, GameKey token) {
    return database_integer(database, "SELECT user FROM mailboxes WHERE token = ?",
                            VALUES(sql_text(token.text)));
}

void outbox_stop(Database *database, int64_t user, MailWish why) {
    database_run(database, "DELETE FROM notices WHERE user = ?", VALUES(sql_integer(user)));
    database_run(database, "UPDATE mailboxes SET stopped = ? WHERE user = ?",
                 VALUES(sql_integer(why), sql_integer(user)));
}

void outbox_resume(Database *database, int64_t user) {
    database_run(database, "UPDATE mailboxes SET stopped = 0 WHERE user = ?",
                 VALUES(sql_integer(user)));
    database_run(database,
                 "INSERT OR IGNORE INTO notices SELECT id, ?1, turn_since FROM games"
                 " WHERE (user1 = ?1 OR user2 = ?1) AND turn_user = ?1 AND NOT reminded",
                 VALUES(sql_integer(user)));
}
