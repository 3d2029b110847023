/* What the store's files share among themselves. */
#ifndef TTT_STORE_PARTS_H
#define TTT_STORE_PARTS_H

#include "core/codec.h"
#include "store/database.h"
#include "store/progress.h"

enum { DESKS = DESK_TERMINAL + 1 };

/* In an `opponent` column, which otherwise holds a level. */
enum { A_PERSON = -1 };

typedef struct Change Change;

struct Store {
    Database *database;
    bool repeating;      /* the transaction is on its second try */
    bool failed;         /* the latest transaction did */
    Change *backlog;     /* what has not been written yet, oldest first */
    Change *latest;      /* the last of those */
    bool doubted[DESKS]; /* `saved` may have been lost with a damaged file */
    /* Each desk's table as last saved or resumed. Its origin is its row, and is zero until then. */
    ttt_table saved[DESKS];
    ttt_origin
        study_seen; /* the game whose study was last read or saved, and that study's version */
};

extern const Schema STORE_SCHEMA;

/* Ends the transaction. False, once, if it met a damaged file that has now been replaced, so
 * every call has the form: do { begin; work } while (!store_end(store)). */
TTT_MUST_USE bool store_end(Store *store);

/* `status`, unless the transaction that has just ended failed. */
TTT_MUST_USE StoreStatus store_status(const Store *store, StoreStatus status);

/* A file of an older version is read as it is, and lacks the newer tables. */
bool store_has_table(Database *database, const char *name);

/* ---- backlog.c, and the reads and writes that it makes, each a transaction of its own ---- */

void backlog_drop_games(Store *store);
void backlog_free(Store *store);

TTT_MUST_USE StoreStatus progress_read(Store *store, const StoredPlayer *player,
                                       ttt_local_day today, Progress *progress);
TTT_MUST_USE StoreStatus study_read(Store *store, const ttt_table *game, ttt_study_code *study);
TTT_MUST_USE StoreStatus feat_write(Store *store, const Feat *feat);
TTT_MUST_USE StoreStatus desk_write(Store *store, Desk desk, const ttt_table *table);
TTT_MUST_USE StoreStatus study_write(Store *store, const ttt_table *game, ttt_study_code study);
TTT_MUST_USE StoreStatus setting_write(Store *store, const char *name, int value);
TTT_MUST_USE StoreStatus token_write(Store *store, const char *server, const char *token,
                                     bool offered);

/* ---- game_rows.c. These and all below work inside a transaction. ---- */

/* False if there is no such game, or its rows do not describe one. */
TTT_MUST_USE bool game_row_read(Database *database, int64_t id, StoredGame *game);

/* Adds a game. Its players are those of the game `forked_from`, if that exists. */
ttt_origin game_row_add(Database *database, const ttt_table *table, ttt_origin forked_from);

/* Writes over the game at `row` and updates `row`, unless that version of it is gone. */
TTT_MUST_USE bool game_row_update(Database *database, const ttt_table *table, ttt_origin *row);

/* Whether two games went the same way, whoever played them. */
bool game_same_play(const ttt_table *a, const ttt_table *b);

/* ---- studies.c ---- */

/* The caller frees its bytes. */
ttt_study_code study_copy(const uint8_t *bytes, int size);

/* Whether two tables would be found as the same game. */
bool study_same_game(const ttt_table *a, const ttt_table *b);

/* Adds to what the game in row `id` has already. */
void study_row_merge(Database *database, int64_t id, const ttt_match *match, ttt_study_code study);

/* ---- players.c ---- */

/* The id of the person in a seat, who is added if new. */
int64_t player_for_seat(Database *database, const ttt_table *table, int seat);

/* Someone who is given as in progress.h. If they are unknown, their id is 0 or they are added. */
StoredPlayer player_find(Database *database, const StoredPlayer *player);
int64_t player_find_or_add(Database *database, const StoredPlayer *player);

bool players_any_named(Database *database);

/* Everyone's, for player 0. */
void player_delete_progress(Database *database, int64_t player);

/* Reads an id and a name from the first two columns. False if the name is not one. */
TTT_MUST_USE bool player_read(Query query, StoredPlayer *player);

/* ---- rankings.c ---- */

/* Best score first. */
Query rankings_query(Database *database, ttt_board board, int skip);
TTT_MUST_USE bool ranking_read(Query query, Ranking *ranking);

#endif
