#include "server/play/deletion.h"

#include "server/play/referee.h"

static void leave(Transaction *transaction, Game *game, int64_t user) {
    if (game->both_moved) {
        referee_resign(transaction, game, game->players[0].id == user ? 0 : 1);
    } else {
        game->cancelled = true;
        games_save(transaction, game);
    }
}

/* Asked afresh for each game, because ending one changes the indexes. 0 after the last. */
static int64_t next_active_game(Database *database, int64_t user, int64_t after) {
    return database_integer(
        database,
        "SELECT id FROM games WHERE user1 = ?1 AND over = 0 AND id > ?2 UNION ALL "
        "SELECT id FROM games WHERE user2 = ?1 AND over = 0 AND id > ?2 ORDER BY id LIMIT 1",
        VALUES(sql_integer(user), sql_integer(after)));
}

static void leave_active_games(Transaction *transaction, int64_t user) {
    Game game;
    for (int64_t id = 0; (id = next_active_game(transaction->database, user, id));)
        if (games_load(transaction->database, id, &game)) leave(transaction, &game, user);
}

/* Every game of theirs now shows another name, so caches and watchers must hear of it. */
static void revise_games(Transaction *transaction, int64_t user) {
    Database *database = transaction->database;
    database_run(database,
                 "UPDATE games SET revision = revision + 1 WHERE user1 = ?1 OR user2 = ?1",
                 VALUES(sql_integer(user)));
    Query query = database_query(database, "SELECT key FROM games WHERE user1 = ?1 OR user2 = ?1",
                                 VALUES(sql_integer(user)));
    for (GameKey key; query_next(query);)
        if (key_parse(query_text(query, 0), &key))
            transaction->incomplete |= !key_list_add(&transaction->changed, key);
}

void delete_account(Transaction *transaction, int64_t user) {
    static const char *const STEPS[] = {
        "DELETE FROM notices WHERE user = ?", "DELETE FROM mailboxes WHERE user = ?",
        ("UPDATE users SET name = 'Deleted user', key = NULL, email = NULL, password = NULL "
         "WHERE id = ?"),
        "DELETE FROM tokens WHERE user = ?", /* which sweeps the row away if no game names it */
    };
    leave_active_games(transaction, user);
    revise_games(transaction, user);
    for (int i = 0; i < TTT_COUNT(STEPS); i++)
        database_run(transaction->database, STEPS[i], VALUES(sql_integer(user)));
}
