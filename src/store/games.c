/* Past games: listing, importing and deleting them. */
#include <string.h>

#include "store/parts.h"

static bool read_listed(Store *store, int64_t id, StoredGame *game) {
    if (!database_integer(store->database, "SELECT listed FROM games WHERE id = ?",
                          VALUES(sql_integer(id))) ||
        !game_row_read(store->database, id, game))
        return false;
    for (int desk = 0; desk < DESKS; desk++) {
        ttt_origin saved = store->saved[desk].origin;
        if (saved.id == id && saved.version == game->table.origin.version) game->in_play = true;
    }
    return true;
}

/* A player's games are those they sat at, and imported ones that bear their name. */
#define GAMES_OF_PLAYER(and_board)                                                                 \
    "SELECT game FROM seats WHERE player = ?2 AND game < ?1" and_board                             \
    " UNION SELECT game FROM seats WHERE key = (SELECT key FROM players WHERE id = ?2)"            \
    " AND game < ?1" and_board " ORDER BY 1 DESC"

static Query find_named(Database *database, const char *name, Value below, Value board) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    return database_query(database,
                          "SELECT DISTINCT game FROM seats WHERE key = ? AND game < ?"
                          " AND ? IN (0, board) ORDER BY game DESC",
                          VALUES(sql_text(key), below, board));
}

static Query find_games(Database *database, StoreFilter filter, int64_t before) {
    Value below = sql_integer(before ? before : INT64_MAX), player = sql_integer(filter.player);
    Value board = sql_integer(ttt_board_encode(filter.board));
    if (filter.name) return find_named(database, filter.name, below, board);
    if (filter.player && board.number)
        return database_query(database, GAMES_OF_PLAYER(" AND board = ?3"),
                              VALUES(below, player, board));
    if (filter.player) return database_query(database, GAMES_OF_PLAYER(""), VALUES(below, player));
    if (board.number)
        return database_query(
            database, "SELECT id FROM games WHERE id < ? AND board = ? AND listed ORDER BY id DESC",
            VALUES(below, board));
    return database_query(database, "SELECT id FROM games WHERE id < ? ORDER BY id DESC",
                          VALUES(below));
}

StoreStatus store_games(Store *store, StoreFilter filter, int64_t before, StoredGame *games,
                        int most, int *count) {
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = find_games(store->database, filter, before);
        for (*count = 0; *count < most && query_next(query);)
            if (read_listed(store, query_integer(query, 0), &games[*count])) ++*count;
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

StoreStatus store_game(Store *store, int64_t id, StoredGame *game) {
    bool found;
    do {
        database_begin(store->database, DATABASE_READ);
        found = read_listed(store, id, game);
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}

StoreStatus store_delete_game(Store *store, int64_t id) {
    int deleted;
    do {
        database_begin(store->database, DATABASE_WRITE);
        deleted = database_run(store->database, "DELETE FROM games WHERE id = ?",
                               VALUES(sql_integer(id)));
    } while (!store_end(store));
    return store_status(store, deleted ? STORE_OK : STORE_NOT_FOUND);
}

StoreStatus store_boards(Store *store, ttt_board *boards, int most, int *count) {
    do {
        database_begin(store->database, DATABASE_READ);
        int64_t code = 0;
        for (*count = 0; *count < most;) {
            int64_t next = database_integer(
                store->database, "SELECT min(board) FROM games WHERE listed AND board > ?",
                VALUES(sql_integer(code)));
            if (next <= code) break;
            code = next;
            if (ttt_board_decode(code, &boards[*count])) ++*count;
        }
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

StoreStatus store_delete_history(Store *store) {
    Database *database = store->database;
    do {
        database_begin(database, DATABASE_WRITE);
        database_run(database, "DELETE FROM games", NO_VALUES);
        database_run(database, "DELETE FROM totals", NO_VALUES);
        database_run(database, "DELETE FROM players", NO_VALUES);
        player_delete_progress(database, 0);
    } while (!store_end(store));
    if (store->failed) return STORE_FAILED;
    backlog_drop_games(store);
    return database_scrub(database) ? STORE_OK : STORE_FAILED;
}

static const uint64_t HASH_START = 0xcbf29ce484222325;

/* FNV-1a. */
static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3;
    return hash;
}

/* It only narrows the search: games with one fingerprint are still compared. */
static int64_t fingerprint_of(const ttt_table *table) {
    ttt_play_code play;
    ttt_play_encode(&table->match, &play);
    uint64_t hash = hash_bytes(HASH_START, play.bytes, play.size);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        hash = hash_bytes(hash, table->seats[seat].name, strlen(table->seats[seat].name) + 1);
    return (int64_t)(hash >> 1);
}

static bool is_same_seat(const ttt_seat *a, const ttt_seat *b) {
    return strcmp(a->name, b->name) == 0 && strcmp(a->mark, b->mark) == 0 &&
           a->computer == b->computer && (!a->computer || a->level == b->level);
}

static ttt_origin find_copy(Database *database, const ttt_table *table, int64_t fingerprint) {
    Query query = database_query(database, "SELECT id FROM games WHERE fingerprint = ?",
                                 VALUES(sql_integer(fingerprint)));
    for (StoredGame game; query_next(query);)
        if (game_row_read(database, query_integer(query, 0), &game) &&
            game_same_play(table, &game.table) &&
            is_same_seat(&table->seats[0], &game.table.seats[0]) &&
            is_same_seat(&table->seats[1], &game.table.seats[1]))
            return game.table.origin;
    return (ttt_origin){0};
}

static ttt_origin add_with_fingerprint(Database *database, const ttt_table *table,
                                       int64_t fingerprint) {
    ttt_origin row = game_row_add(database, table, (ttt_origin){0});
    database_run(database, "UPDATE games SET fingerprint = ? WHERE id = ?",
                 VALUES(sql_integer(fingerprint), sql_integer(row.id)));
    return row;
}

/* Returns whether the game was new. */
static bool import_one(Database *database, ttt_table *table) {
    table->notes |= TTT_IMPORTED;
    if (!ttt_match_is_over(&table->match)) table->match.mode = TTT_PEACEFUL;
    int64_t fingerprint = fingerprint_of(table);
    table->origin = find_copy(database, table, fingerprint);
    if (table->origin.id) return false;
    table->origin = add_with_fingerprint(database, table, fingerprint);
    return true;
}

/* The key alone names the game, since a player may have changed their name since it was kept. */
StoreStatus store_keep_online_game(Store *store, const ttt_table *table, const char *key) {
    int64_t fingerprint = (int64_t)(hash_bytes(HASH_START, key, strlen(key)) >> 1);
    do {
        database_begin(store->database, DATABASE_WRITE);
        if (!database_integer(store->database, "SELECT id FROM games WHERE fingerprint = ?",
                              VALUES(sql_integer(fingerprint))))
            add_with_fingerprint(store->database, table, fingerprint);
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

StoreStatus store_import(Store *store, ttt_table *tables, const ttt_study_code *studies, int count,
                         int *added) {
    do {
        database_begin(store->database, DATABASE_WRITE);
        *added = 0;
        for (int i = 0; i < count; i++) {
            *added += import_one(store->database, &tables[i]);
            if (studies && studies[i].bytes)
                study_row_merge(store->database, tables[i].origin.id, &tables[i].match, studies[i]);
        }
    } while (!store_end(store));
    if (!store->failed) return STORE_OK;
    *added = 0;
    for (int i = 0; i < count; i++) tables[i].origin = (ttt_origin){0};
    return STORE_FAILED;
}
