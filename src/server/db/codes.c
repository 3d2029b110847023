#include "server/db/codes.h"

#include <sodium.h>

static int64_t game_with(Database *database, JoinCode code) {
    return database_integer(database, "SELECT id FROM games WHERE code = ?",
                            VALUES(sql_text(code.text)));
}

JoinCode codes_fresh(Database *database) {
    JoinCode code = {""};
    do {
        for (int i = 0; i < CODE_LENGTH; i++)
            code.text[i] = CODE_ALPHABET[randombytes_uniform(sizeof CODE_ALPHABET - 1)];
    } while (game_with(database, code));
    return code;
}

bool codes_find(Database *database, JoinCode code, Game *game) {
    return games_load(database, game_with(database, code), game);
}

GameKey codes_newest_invitation(Database *database) {
    GameKey key = {""};
    Query query = database_query(database,
                                 "SELECT key FROM games WHERE invited_at NOT NULL AND NOT over "
                                 "ORDER BY invited_at DESC, id DESC LIMIT 1",
                                 NO_VALUES);
    return query_next(query) && key_parse(query_text(query, 0), &key) ? key : (GameKey){""};
}

void codes_fill(Database *database) {
    /* Sorted first, because the update changes an index. */
    Query query = database_query(database,
                                 "SELECT id FROM games INDEXED BY invitations WHERE invited_at "
                                 "NOT NULL AND NOT over AND code IS NULL ORDER BY +id",
                                 NO_VALUES);
    while (query_next(query))
        database_run(
            database, "UPDATE games SET code = ? WHERE id = ?",
            VALUES(sql_text(codes_fresh(database).text), sql_integer(query_integer(query, 0))));
}
