#include "store/fixture.h"

#include <dirent.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"

enum { MOST_GAMES = 512, MOST_PLAYERS = 16 };

int fixture_start(void **state) {
    Fixture *at = *state = calloc(1, sizeof *at);
    if (!at || !mkdtemp(ttt_copy(at->root, sizeof at->root, "/tmp/ttt-store-XXXXXX"))) return -1;
    ttt_format(at->folder, sizeof at->folder, "%s/data ?#%%41", at->root);
    ttt_format(at->file, sizeof at->file, "%s/games.db", at->folder);
    reopen(at);
    return 0;
}

int fixture_end(void **state) {
    Fixture *at = *state;
    store_close(at->store);
    DIR *folder = opendir(at->folder);
    char path[OS_PATH_SIZE];
    for (struct dirent *entry; folder && (entry = readdir(folder));)
        remove(ttt_format(path, sizeof path, "%s/%s", at->folder, entry->d_name));
    if (folder) closedir(folder);
    remove(at->folder);
    int result = remove(at->root);
    free(at);
    return result;
}

void reopen(Fixture *at) {
    store_close(at->store);
    at->store = store_open(at->folder);
    assert_non_null(at->store);
}

ttt_table table_of(const char *first, const char *second) {
    ttt_setup setup = ttt_setup_usual(ttt_board_classic());
    ttt_copy(setup.seats[0].name, TTT_NAME_SIZE, first);
    ttt_copy(setup.seats[1].name, TTT_NAME_SIZE, second);
    return ttt_table_new(&setup, 1);
}

void act(ttt_table *table, ttt_verb verb, int value) {
    assert_int_equal(ttt_table_apply(table, (ttt_action){verb, value}, 0), TTT_ALLOWED);
}

void place_all(ttt_table *table, const char *moves) {
    for (; *moves; moves++)
        assert_int_equal(ttt_match_apply(&table->match, (ttt_action){TTT_PLACE, *moves - '1'}, 0),
                         TTT_ALLOWED);
}

void play(Store *store, ttt_table *table, const char *moves) {
    place_all(table, moves);
    if (store_save(store, DESK_WINDOW, table) != STORE_OK) fail_msg("%s", store_error(store));
}

void play_next(Store *store, ttt_table *table, const char *moves) {
    act(table, TTT_START_OVER, 0);
    play(store, table, moves);
}

ttt_table resumed(Store *store) {
    ttt_table table = table_of("Nobody", "Yet");
    assert_ok(store_resume(store, DESK_WINDOW, &table));
    return table;
}

int count_games(Store *store, StoreFilter filter) {
    StoredGame page[7];
    int total = 0, count = 0;
    do {
        int64_t before = total ? page[count - 1].table.origin.id : 0;
        assert_ok(store_games(store, filter, before, page, TTT_COUNT(page), &count));
        total += count;
        assert_true(total < MOST_GAMES);
    } while (count > 0);
    return total;
}

int listed(Store *store) {
    return count_games(store, (StoreFilter){0});
}

StoredGame newest(Store *store) {
    StoredGame game;
    int count;
    assert_ok(store_games(store, (StoreFilter){0}, 0, &game, 1, &count));
    assert_int_equal(count, 1);
    return game;
}

int64_t player_id(Store *store, const char *name) {
    StoredPlayer player;
    return store_find_player(store, name, &player) == STORE_OK ? player.id : 0;
}

Results results_of(Store *store, const char *name) {
    Ranking rankings[MOST_PLAYERS];
    int count;
    assert_ok(store_rankings(store, (ttt_board){0}, 0, rankings, MOST_PLAYERS, &count));
    for (int i = 0; i < count; i++)
        if (strcmp(rankings[i].player.name, name) == 0) return rankings[i].results;
    return (Results){0};
}

void assert_news(Store *store, const char *part) {
    const char *news = store_take_news(store);
    if (!news || !strstr(news, part)) fail_msg("expected %s, got %s", part, news ? news : "none");
    assert_null(store_take_news(store));
}

static int keep_first(void *out, int columns, char **values, char **names) {
    (void)names;
    if (columns > 0 && values[0]) *(int64_t *)out = strtoll(values[0], NULL, 10);
    return 0;
}

int64_t run_sql(const char *file, const char *sql) {
    sqlite3 *connection;
    int64_t value = 0;
    assert_int_equal(sqlite3_open(file, &connection), SQLITE_OK);
    if (sqlite3_exec(connection, sql, keep_first, &value, NULL) != SQLITE_OK)
        fail_msg("%s: %s", sql, sqlite3_errmsg(connection));
    sqlite3_close(connection);
    return value;
}

void leave_in_log(const char *file, const char *sql) {
    sqlite3 *connection;
    assert_int_equal(sqlite3_open(file, &connection), SQLITE_OK);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}
