/* The variations and comments of a game, as one row beside it. */
#include <stdlib.h>
#include <string.h>

#include "store/parts.h"

static bool is_analysis(const ttt_table *game) {
    return game->notes & TTT_ANALYSIS;
}

static int64_t fingerprint_of(const ttt_table *analysis) {
    return (int64_t)(analysis->random.state >> 1);
}

bool study_same_game(const ttt_table *a, const ttt_table *b) {
    if (a->origin.id || b->origin.id) return a->origin.id == b->origin.id;
    if (is_analysis(a) || is_analysis(b)) return a->random.state == b->random.state;
    return ttt_match_same_moves(&a->match, &b->match);
}

/* 0 if it is not stored. */
static int64_t find_game(Database *database, const ttt_table *game) {
    if (database_integer(database, "SELECT count(*) FROM games WHERE id = ? AND board = ?",
                         VALUES(sql_integer(game->origin.id),
                                sql_integer(ttt_board_encode(game->match.start.board)))))
        return game->origin.id;
    if (is_analysis(game))
        return database_integer(database, "SELECT id FROM games WHERE fingerprint = ?",
                                VALUES(sql_integer(fingerprint_of(game))));
    ttt_play_code play;
    ttt_play_encode(&game->match, &play);
    return database_integer(
        database, "SELECT id FROM games WHERE board = ? AND listed AND moves = ? ORDER BY id DESC",
        VALUES(sql_integer(ttt_board_encode(game->match.start.board)),
               sql_blob(play.bytes, play.size)));
}

ttt_study_code study_copy(const uint8_t *bytes, int size) {
    uint8_t *copy = size > 0 ? malloc(size) : NULL;
    return copy ? (ttt_study_code){memcpy(copy, bytes, size), size} : (ttt_study_code){0};
}

static int64_t version_of(Database *database, int64_t id) {
    return database_integer(database, "SELECT version FROM studies WHERE game = ?",
                            VALUES(sql_integer(id)));
}

static ttt_study_code read_row(Database *database, int64_t id) {
    Query query = database_query(database, "SELECT tree FROM studies WHERE game = ?",
                                 VALUES(sql_integer(id)));
    int size = 0;
    const uint8_t *bytes = query_next(query) ? query_blob(query, 0, &size) : NULL;
    return study_copy(bytes, size);
}

static void write_row(Database *database, int64_t id, ttt_study_code study) {
    database_run(database,
                 "INSERT INTO studies VALUES (?, 1, ?)"
                 " ON CONFLICT DO UPDATE SET version = version + 1, tree = excluded.tree",
                 VALUES(sql_integer(id), sql_blob(study.bytes, study.size)));
}

/* The new study goes in first, so if the two do not fit together, it is whole. */
void study_row_merge(Database *database, int64_t id, const ttt_match *match, ttt_study_code study) {
    ttt_study_code stored = read_row(database, id), merged = {0};
    ttt_study both = {0};
    if (stored.bytes && ttt_study_start(&both, match) &&
        ttt_study_merge(&both, &match->start, study)) {
        bool whole = ttt_study_merge(&both, &match->start, stored);
        (void)whole;
        merged = ttt_study_encode(&both);
    }
    write_row(database, id, merged.bytes ? merged : study);
    ttt_study_free(&both);
    free(merged.bytes);
    free(stored.bytes);
}

StoreStatus study_read(Store *store, const ttt_table *game, ttt_study_code *study) {
    Database *database = store->database;
    *study = (ttt_study_code){0};
    do {
        database_begin(database, DATABASE_READ);
        int64_t id = store_has_table(database, "studies") ? find_game(database, game) : 0;
        free(study->bytes);
        *study = id ? read_row(database, id) : (ttt_study_code){0};
        if (id) store->study_seen = (ttt_origin){id, version_of(database, id)};
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

/* It was only watched, or has been deleted, so it counts for nobody. */
static int64_t add_game(Database *database, ttt_table game) {
    if (!(game.notes & (TTT_ANALYSIS | TTT_ONLINE))) game.notes |= TTT_IMPORTED;
    return game_row_add(database, &game, (ttt_origin){0}).id;
}

/* A game with a study is kept however short it is. */
static int64_t keep_game(Database *database, const ttt_table *game) {
    int64_t id = find_game(database, game);
    StoredGame stored;
    if (!id)
        id = add_game(database, *game);
    else if (is_analysis(game) && game_row_read(database, id, &stored) &&
             !game_same_play(game, &stored.table) &&
             !game_row_update(database, game, &stored.table.origin))
        return id;
    database_run(database,
                 "UPDATE games SET kept = 1, fingerprint = coalesce(?, fingerprint) WHERE id = ?",
                 VALUES(sql_integer_if(is_analysis(game), fingerprint_of(game)), sql_integer(id)));
    return id;
}

StoreStatus study_write(Store *store, const ttt_table *game, ttt_study_code study) {
    Database *database = store->database;
    ttt_origin seen;
    do {
        database_begin(database, DATABASE_WRITE);
        int64_t id = keep_game(database, game), version = version_of(database, id);
        bool known =
            version == 0 || (store->study_seen.id == id && store->study_seen.version == version);
        if (known)
            write_row(database, id, study);
        else
            study_row_merge(database, id, &game->match, study);
        /* After a merge the caller still lacks a part, so the next save must merge too. */
        seen = (ttt_origin){known ? id : 0, version + 1};
    } while (!store_end(store));
    if (!store->failed) store->study_seen = seen;
    return store_status(store, STORE_OK);
}
