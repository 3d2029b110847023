/* The puzzles that were made from each player's own games. */
#include "store/parts.h"

static bool is_examined(Database *database, int64_t game, int64_t player) {
    return store_has_table(database, "examined") &&
           database_integer(database,
                            "SELECT count(*) FROM examined JOIN games ON id = game"
                            " AND games.version = examined.version WHERE game = ? AND player = ?",
                            VALUES(sql_integer(game), sql_integer(player)));
}

static bool find_unexamined(Database *database, int64_t player, ttt_table *table, ttt_side *side) {
    Query query =
        database_query(database,
                       "SELECT game, seat FROM seats WHERE player = ? AND outcome NOT NULL"
                       " ORDER BY game DESC LIMIT ?",
                       VALUES(sql_integer(player), sql_integer(STORE_EXAMINED_GAMES)));
    for (StoredGame game; query_next(query);) {
        int64_t id = query_integer(query, 0);
        if (is_examined(database, id, player) || !game_row_read(database, id, &game)) continue;
        *table = game.table;
        *side = query_integer(query, 1) == table->match.starter ? TTT_FIRST : TTT_SECOND;
        return true;
    }
    return false;
}

StoreStatus store_unexamined_game(Store *store, const StoredPlayer *player, ttt_table *game,
                                  ttt_side *side) {
    Database *database = store->database;
    bool found;
    do {
        database_begin(database, DATABASE_READ);
        found = find_unexamined(database, player_find(database, player).id, game, side);
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}

/* A mistake that is made again must be solved again. */
static void keep_mistake(Database *database, int64_t player, int64_t game,
                         const ttt_mistake *mistake) {
    ttt_puzzle_code code;
    ttt_puzzle_encode(&mistake->puzzle, &code);
    database_run(database, "REPLACE INTO mistakes VALUES (NULL, ?, ?, ?, ?, ?, 0)",
                 VALUES(sql_integer(player), sql_integer(game),
                        sql_integer(ttt_board_encode(mistake->puzzle.match.start.board)),
                        sql_blob(code.bytes, code.size), sql_integer(mistake->played)));
}

StoreStatus store_keep_mistakes(Store *store, const StoredPlayer *player, ttt_origin game,
                                const ttt_mistakes *found) {
    Database *database = store->database;
    do {
        database_begin(database, DATABASE_WRITE);
        int64_t id = player_find(database, player).id;
        bool kept = id && database_run(database,
                                       "REPLACE INTO examined SELECT id, ?, version FROM games"
                                       " WHERE id = ? AND version = ?",
                                       VALUES(sql_integer(id), sql_integer(game.id),
                                              sql_integer(game.version)));
        for (int i = 0; kept && i < found->count; i++)
            keep_mistake(database, id, game.id, &found->mistakes[i]);
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

static bool read_mistake(Query query, StoredMistake *stored) {
    ttt_mistake *mistake = &stored->mistake;
    ttt_board board;
    int size = 0;
    const uint8_t *bytes = query_blob(query, 2, &size);
    stored->id = query_integer(query, 0);
    return ttt_board_decode(query_integer(query, 1), &board) &&
           ttt_puzzle_decode(board, bytes, (size_t)size, &mistake->puzzle) &&
           query_bounded(query, 3, ttt_board_cells(board) - 1, &mistake->played);
}

static bool find_mistake(Database *database, int64_t player, int64_t before, StoredMistake *next) {
    if (!store_has_table(database, "mistakes")) return false;
    Query query =
        database_query(database,
                       "SELECT id, board, puzzle, played FROM mistakes WHERE player = ?"
                       " AND NOT solved AND id < ? ORDER BY id DESC",
                       VALUES(sql_integer(player), sql_integer(before ? before : INT64_MAX)));
    while (query_next(query))
        if (read_mistake(query, next)) return true;
    return false;
}

StoreStatus store_next_mistake(Store *store, const StoredPlayer *player, int64_t before,
                               StoredMistake *next) {
    Database *database = store->database;
    bool found;
    do {
        database_begin(database, DATABASE_READ);
        found = find_mistake(database, player_find(database, player).id, before, next);
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}
