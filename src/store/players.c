/* Players. Seats refer to them by id, so renaming or deleting one changes a single row. */
#include "core/format.h"
#include "store/parts.h"

/* These are not translated, so that a change of language does not split anyone's record. */
static const char *const STAND_INS[TTT_SEATS] = {"Player 1", "Player 2"};

int store_stand_in_seat(const char *name) {
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (ttt_name_equal(name, STAND_INS[seat])) return seat;
    return TTT_NO_SEAT;
}

static const char *playing_name(const ttt_table *table, int seat) {
    if (table->seats[seat].name[0]) return table->seats[seat].name;
    const ttt_seat *opponent = &table->seats[1 - seat];
    int usual = opponent->computer ? 0 : seat;
    return STAND_INS[ttt_name_equal(opponent->name, STAND_INS[usual]) ? 1 - usual : usual];
}

static Query find_key(Database *database, const char *key) {
    return database_query(database, "SELECT id, name FROM players WHERE key = ?",
                          VALUES(sql_text(key)));
}

StoredPlayer player_find(Database *database, const StoredPlayer *player) {
    StoredPlayer found = {0}, known;
    char key[TTT_NAME_KEY_SIZE];
    ttt_copy(found.name, sizeof found.name, player->name[0] ? player->name : STAND_INS[0]);
    ttt_name_key(found.name, key);
    Query query = database_query(database,
                                 "SELECT id, name FROM players WHERE (id = ?1 AND key NOT NULL)"
                                 " OR key = ?2 ORDER BY id != ?1",
                                 VALUES(sql_integer(player->id), sql_text(key)));
    if (!query_next(query)) return found;
    if (player_read(query, &known)) return known;
    found.id = known.id; /* only the stored name is damaged */
    return found;
}

int64_t player_find_or_add(Database *database, const StoredPlayer *player) {
    StoredPlayer found = player_find(database, player);
    char key[TTT_NAME_KEY_SIZE];
    if (found.id) return found.id;
    ttt_name_key(found.name, key);
    return database_integer(database, "INSERT INTO players VALUES (NULL, ?, ?) RETURNING id",
                            VALUES(sql_text(found.name), sql_text(key)));
}

int64_t player_for_seat(Database *database, const ttt_table *table, int seat) {
    StoredPlayer player = {0};
    ttt_copy(player.name, sizeof player.name, playing_name(table, seat));
    return player_find_or_add(database, &player);
}

bool players_any_named(Database *database) {
    return database_integer(database, "SELECT 1 FROM players WHERE name NOT IN (?, ?)",
                            VALUES(sql_text(STAND_INS[0]), sql_text(STAND_INS[1])));
}

StoreStatus store_stand_in_opponents(Store *store, Opponents *opponents) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(STAND_INS[0], key);
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = database_query(store->database,
                                     "SELECT max(opponent = ?2), max(opponent != ?2) FROM totals"
                                     " WHERE player = (SELECT id FROM players WHERE key = ?1)"
                                     " AND wins + losses + draws > 0",
                                     VALUES(sql_text(key), sql_integer(A_PERSON)));
        bool found = query_next(query);
        *opponents =
            (Opponents){found && query_integer(query, 0), found && query_integer(query, 1)};
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

bool player_read(Query query, StoredPlayer *player) {
    player->id = query_integer(query, 0);
    return ttt_name_clean(query_text(query, 1), player->name) == TTT_ALLOWED && player->name[0];
}

StoreStatus store_players(Store *store, int skip, StoredPlayer *players, int most, int *count) {
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = database_query(
            store->database,
            "SELECT id, name FROM players WHERE key NOT NULL ORDER BY key LIMIT ?, -1",
            VALUES(sql_integer(skip)));
        for (*count = 0; *count < most && query_next(query);)
            if (player_read(query, &players[*count])) ++*count;
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

StoreStatus store_find_player(Store *store, const char *name, StoredPlayer *player) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    bool found;
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = find_key(store->database, key);
        found = query_next(query) && player_read(query, player);
    } while (!store_end(store));
    return store_status(store, found ? STORE_OK : STORE_NOT_FOUND);
}

static StoreStatus set_name(Database *database, int64_t id, const char *name, const char *key) {
    int changed =
        database_run(database, "UPDATE players SET name = ?, key = ? WHERE id = ? AND key NOT NULL",
                     VALUES(sql_text(name), sql_text(key), sql_integer(id)));
    return changed ? STORE_OK : STORE_NOT_FOUND;
}

StoreStatus store_rename_player(Store *store, int64_t id, const char *name) {
    char key[TTT_NAME_KEY_SIZE];
    ttt_name_key(name, key);
    StoreStatus status;
    do {
        database_begin(store->database, DATABASE_WRITE);
        Query owner = find_key(store->database, key);
        bool taken = query_next(owner) && query_integer(owner, 0) != id;
        status = taken ? STORE_NAME_TAKEN : set_name(store->database, id, name, key);
    } while (!store_end(store));
    return store_status(store, status);
}

void player_delete_progress(Database *database, int64_t player) {
    static const char *const DELETIONS[] = {"DELETE FROM attempts WHERE ? IN (0, player)",
                                            "DELETE FROM dailies WHERE ? IN (0, player)",
                                            "DELETE FROM lessons WHERE ? IN (0, player)",
                                            "DELETE FROM mistakes WHERE ? IN (0, player)"};
    for (int i = 0; i < TTT_COUNT(DELETIONS); i++)
        database_run(database, DELETIONS[i], VALUES(sql_integer(player)));
}

StoreStatus store_delete_player(Store *store, int64_t id) {
    StoreStatus status;
    do {
        database_begin(store->database, DATABASE_WRITE);
        status = set_name(store->database, id, NULL, NULL);
        if (status == STORE_OK) player_delete_progress(store->database, id);
    } while (!store_end(store));
    return store_status(store, status);
}
