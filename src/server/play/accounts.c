#include "server/play/accounts.h"

#include "server/play/referee.h"

static void leave(Transaction *transaction, Game *game, int64_t user) {
    if (game->both_moved)
        referee_resign(transaction, game, game_seat_of(game, user));
    else
        referee_cancel(transaction, game);
}

/* Sorted first, because changing a game changes the indexes that find them. */
static Query games_of(Database *database, int64_t user) {
    return database_query(database,
                          "SELECT id FROM games WHERE user1 = ?1 OR user2 = ?1 ORDER BY +id",
                          VALUES(sql_integer(user)));
}

void account_delete(Transaction *transaction, int64_t user) {
    static const char *const STEPS[] = {
        "DELETE FROM ratings WHERE user = ?",
        "DELETE FROM notices WHERE user = ?",
        "DELETE FROM mailboxes WHERE user = ?",
        ("UPDATE users SET name = '" DELETED_NAME "', key = NULL, plain_key = NULL, email = NULL, "
         "password = NULL, gone = 2 WHERE id = ?"),
        "DELETE FROM tokens WHERE user = ?", /* which sweeps the row away if no game names it */
    };
    Database *database = transaction->database;
    Query games = games_of(database, user);
    for (Game game; query_next(games);)
        if (games_load(database, query_integer(games, 0), &game) && !game_is_over(&game))
            leave(transaction, &game, user);
    games_revise_all(transaction, user);
    for (int i = 0; i < TTT_COUNT(STEPS); i++)
        database_run(database, STEPS[i], VALUES(sql_integer(user)));
}

static void adopt(Transaction *transaction, Game *game, int seat, const User *user) {
    Database *database = transaction->database;
    if (game->settled) games_score(database, game, seat, -1);
    game->players[seat] = *user;
    if (game->settled) games_score(database, game, seat, 1);
    database_run(database,
                 seat == 0 ? "UPDATE games SET user1 = ? WHERE id = ?"
                           : "UPDATE games SET user2 = ? WHERE id = ?",
                 VALUES(sql_integer(user->id), sql_integer(game->id)));
    games_save(transaction, game);
}

void account_adopt_games(Transaction *transaction, const User *user, int64_t guest) {
    Database *database = transaction->database;
    Query games = games_of(database, guest);
    for (Game game; query_next(games);) {
        if (!games_load(database, query_integer(games, 0), &game)) continue;
        if (game_seat_of(&game, user->id) == TTT_NO_SEAT)
            adopt(transaction, &game, game_seat_of(&game, guest), user);
        else if (!game_is_over(&game)) /* nobody would be left to play the guest's side */
            referee_cancel(transaction, &game);
    }
    database_run(database, "UPDATE users SET idle_since = ? WHERE id = ?",
                 VALUES(sql_integer(transaction->now), sql_integer(guest)));
}
