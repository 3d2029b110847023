/* A full disk, a read-only folder, and other processes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/format.h"
#include "store/audit.h"
#include "store/database.h"
#include "store/fixture.h"

enum { NOBODY = 65534, WRITERS = 3, GAMES_EACH = 25 };

/* Permissions do not bind root. */
static void set_read_only(const Fixture *at, bool read_only) {
    if (getuid() == 0) assert_int_equal(seteuid(0), 0);
    assert_int_equal(chmod(at->root, 0755), 0);
    assert_int_equal(chmod(at->folder, read_only ? 0555 : 0700), 0);
    assert_int_equal(chmod(at->file, 0644), 0);
    if (getuid() == 0 && read_only) assert_int_equal(seteuid(NOBODY), 0);
}

static ttt_table begin_game(Fixture *at) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, "1425");
    return table;
}

static void assert_not_saving(Fixture *at, ttt_table *table) {
    place_all(table, "3");
    assert_int_equal(store_save(at->store, DESK_WINDOW, table), STORE_FAILED);
    assert_news(at->store, "not being saved");
    assert_int_equal(store_save(at->store, DESK_WINDOW, table), STORE_FAILED);
    assert_int_equal(store_set_setting(at->store, "volume", 1), STORE_FAILED);
    assert_null(store_take_news(at->store));
    assert_int_equal(newest(at->store).table.match.position.count, 4);
}

static void assert_recovers(Fixture *at, ttt_table *table) {
    play(at->store, table, "");
    assert_news(at->store, "saved again");
    assert_int_equal(listed(at->store), 1);
    assert_int_equal(results_of(at->store, "Ann").wins, 1);
    assert_true(audit_store(at->file));
}

STORE_TEST(the_disk_fills_during_a_game) {
    ttt_table table = begin_game(at);
    set_disk_full(true);
    assert_not_saving(at, &table);
    set_disk_full(false);
    assert_recovers(at, &table);
}

STORE_TEST(each_time_that_the_disk_fills_is_told) {
    ttt_table table = begin_game(at);
    for (int round = 0; round < 3; round++) {
        set_disk_full(true);
        table.randomize = !table.randomize;
        StoreStatus status = store_save(at->store, DESK_WINDOW, &table);
        set_disk_full(false);
        assert_int_equal(status, STORE_FAILED);
        assert_news(at->store, "not being saved");
        store_catch_up(at->store);
        assert_news(at->store, "saved again");
    }
}

/* Plays two games to their ends and begins a third, on a full disk. */
static void play_on_a_full_disk(Fixture *at) {
    ttt_table table = begin_game(at);
    int failures = 0;
    set_disk_full(true);
    const char *const games[] = {"3", DRAWN, "5"};
    for (int i = 0; i < TTT_COUNT(games); i++) {
        if (i > 0) act(&table, TTT_START_OVER, 0);
        place_all(&table, games[i]);
        failures += store_save(at->store, DESK_WINDOW, &table) == STORE_FAILED;
    }
    failures += store_set_setting(at->store, "volume", 7) == STORE_FAILED;
    failures += store_keep_token(at->store, "http://server", "secret", true) == STORE_FAILED;
    set_disk_full(false);
    assert_int_equal(failures, 5);
    assert_true(store_is_behind(at->store));
}

STORE_TEST(all_that_a_full_disk_refused_is_written_on_closing) {
    play_on_a_full_disk(at);
    reopen(at);
    Results ann = results_of(at->store, "Ann");
    assert_memory_equal(&ann, (&(Results){.wins = 1, .draws = 1}), sizeof ann);
    assert_int_equal(listed(at->store), 3);
    assert_int_equal(resumed(at->store).match.position.count, 1);
    int volume = 0;
    char token[16];
    assert_ok(store_setting(at->store, "volume", &volume));
    assert_ok(store_token(at->store, "http://server", token, sizeof token));
    assert_int_equal(volume, 7);
    assert_string_equal(token, "secret");
}

STORE_TEST(deleted_history_does_not_come_back_from_the_backlog) {
    play_on_a_full_disk(at);
    assert_ok(store_delete_history(at->store));
    reopen(at);
    assert_int_equal(listed(at->store), 0);
    assert_ok(store_setting(at->store, "volume", &(int){0}));
}

STORE_TEST(the_disk_is_full_at_opening) {
    begin_game(at);
    reopen(at);
    set_disk_full(true);
    reopen(at);
    ttt_table table = resumed(at->store);
    assert_not_saving(at, &table);
    set_disk_full(false);
    assert_recovers(at, &table);
}

STORE_TEST(the_disk_is_full_before_there_is_a_store) {
    ttt_table table = table_of("Ann", "Bob");
    place_all(&table, FIRST_WINS);
    set_disk_full(true);
    assert_int_equal(store_save(at->store, DESK_WINDOW, &table), STORE_FAILED);
    assert_news(at->store, "not being saved");
    assert_int_equal(listed(at->store), 0);
    set_disk_full(false);
    assert_recovers(at, &table);
}

STORE_TEST(the_folder_is_read_only) {
    begin_game(at);
    store_close(at->store);
    set_read_only(at, true);
    at->store = store_open(at->folder);
    ttt_table table = resumed(at->store);
    assert_not_saving(at, &table);
    set_read_only(at, false);
    assert_recovers(at, &table);
}

STORE_TEST(what_a_killed_program_saved_is_read_on_a_full_disk) {
    begin_game(at);
    store_close(at->store);
    leave_in_log(at->file, "UPDATE desks SET draws = 9");
    set_disk_full(true);
    at->store = store_open(at->folder);
    ttt_table table = resumed(at->store);
    assert_int_equal(table.earlier.draws, 9);
    assert_not_saving(at, &table);
    set_disk_full(false);
    assert_recovers(at, &table);
}

STORE_TEST(a_read_only_file_saves_again_once_it_is_writable) {
    bool root = getuid() == 0;
    if (root) assert_true(chown(at->root, NOBODY, NOBODY) == 0 && seteuid(NOBODY) == 0);
    begin_game(at);
    store_close(at->store);
    assert_int_equal(chmod(at->file, 0444), 0);
    at->store = store_open(at->folder);
    ttt_table table = resumed(at->store);
    assert_not_saving(at, &table);
    assert_int_equal(chmod(at->file, 0644), 0);
    assert_recovers(at, &table);
    if (root) assert_int_equal(seteuid(0), 0);
}

STORE_TEST(a_file_in_a_read_only_folder_can_be_copied) {
    static const char *const MIGRATIONS[] = {"CREATE TABLE kept (n); INSERT INTO kept VALUES (7)"};
    Schema schema = {strrchr(at->file, '/') + 1, 1, MIGRATIONS, .version = 1};
    Database *database = database_new(at->folder, &schema);
    database_begin(database, DATABASE_WRITE);
    assert_true(database_end(database));
    database_close(database);
    char copy[sizeof at->file];
    ttt_format(copy, sizeof copy, "%s/copy.db", at->root);
    if (getuid() == 0) assert_int_equal(chown(at->root, NOBODY, NOBODY), 0);
    set_read_only(at, true);
    database = database_new(at->folder, &schema);
    assert_true(database_copy(database, copy));
    database_close(database);
    set_read_only(at, false);
    schema.file_name = "copy.db";
    database = database_new(at->root, &schema);
    database_begin(database, DATABASE_READ);
    assert_int_equal(database_integer(database, "SELECT n FROM kept", NO_VALUES), 7);
    assert_true(database_end(database));
    database_close(database);
    assert_int_equal(remove(copy), 0);
}

static bool write_games(const char *folder, Desk desk) {
    Store *store = store_open(folder);
    ttt_table table = table_of("Ann", "Bob");
    bool saved = true;
    for (int game = 0; game < GAMES_EACH; game++) {
        for (const char *move = FIRST_WINS; *move; move++) {
            place_all(&table, (char[]){*move, '\0'});
            saved &= store_save(store, desk, &table) == STORE_OK;
        }
        act(&table, TTT_START_OVER, 0);
    }
    saved &= !store_take_news(store);
    store_close(store);
    return saved;
}

STORE_TEST(three_processes_make_and_fill_one_store) {
    for (int i = 0; i < WRITERS; i++)
        if (fork() == 0) _exit(!write_games(at->folder, i ? DESK_WINDOW : DESK_TERMINAL));
    for (int i = 0, status; i < WRITERS; i++) {
        assert_true(wait(&status) > 0);
        assert_int_equal(status, 0);
    }
    assert_int_equal(listed(at->store), WRITERS * GAMES_EACH);
    assert_int_equal(results_of(at->store, "Ann").wins, WRITERS * GAMES_EACH);
    assert_true(audit_store(at->file));
}

STORE_TEST(the_usual_folder_is_under_xdg_data_home) {
    char folder[OS_PATH_SIZE];
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_true(os_data_folder(folder));
    assert_string_equal(folder, "/data/tictactoe");
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    store_close(at->store);
    at->store = store_open(NULL);
    assert_int_equal(store_set_setting(at->store, "volume", 1), STORE_FAILED);
    assert_news(at->store, "XDG_DATA_HOME");
}

RUN_TESTS(STORE_CASE(each_time_that_the_disk_fills_is_told),
          STORE_CASE(all_that_a_full_disk_refused_is_written_on_closing),
          STORE_CASE(deleted_history_does_not_come_back_from_the_backlog),
          STORE_CASE(the_disk_fills_during_a_game), STORE_CASE(the_disk_is_full_at_opening),
          STORE_CASE(the_disk_is_full_before_there_is_a_store), STORE_CASE(the_folder_is_read_only),
          STORE_CASE(what_a_killed_program_saved_is_read_on_a_full_disk),
          STORE_CASE(a_read_only_file_saves_again_once_it_is_writable),
          STORE_CASE(a_file_in_a_read_only_folder_can_be_copied),
          STORE_CASE(three_processes_make_and_fill_one_store),
          STORE_CASE(the_usual_folder_is_under_xdg_data_home))
