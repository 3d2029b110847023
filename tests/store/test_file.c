/* What the file may hold: other versions, damage, bad rows and what was deleted. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/format.h"
#include "store/audit.h"
#include "store/database.h"
#include "store/fixture.h"
#include "store/progress.h"

enum { PAGE_BYTES = 4096 };

typedef struct {
    size_t size;
    char bytes[1 << 19];
} Content;

static Content content_of(const char *path, const char *suffix) {
    char name[OS_PATH_SIZE];
    Content content = {0};
    FILE *file = fopen(ttt_format(name, sizeof name, "%s%s", path, suffix), "rb");
    if (!file) return content;
    content.size = fread(content.bytes, 1, sizeof content.bytes, file);
    fclose(file);
    assert_true(content.size < sizeof content.bytes);
    return content;
}

static void assert_content(const char *path, const char *suffix, const Content *expected) {
    Content found = content_of(path, suffix);
    assert_true(expected->size > 0);
    assert_memory_equal(&found, expected, sizeof found);
}

static void scribble(const char *path, long offset, long size) {
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    fseek(file, offset, SEEK_SET);
    while (size-- > 0) fputc('x', file);
    fclose(file);
}

static void keep_one_game(Fixture *at) {
    ttt_table table = table_of("Annabel", "Bob");
    play(at->store, &table, FIRST_WINS);
    store_close(at->store);
    at->store = NULL;
}

static void load_sample(Fixture *at, const char *name) {
    assert_true(os_make_folders(at->folder));
    Content sample = content_of(TTT_STORE_SAMPLES, name);
    run_sql(at->file, sample.bytes);
}

STORE_TEST(version_1_opens_whole) {
    load_sample(at, "/version_1.sql");
    ttt_table table = resumed(at->store);
    assert_string_equal(table.seats[1].name, "Zoë");
    assert_true(table.seats[0].computer && table.seats[0].level == TTT_HARD && table.randomize);
    assert_int_equal(table.match.position.count, 2);
    assert_int_equal(table.earlier.wins[1], 1);
    assert_int_equal(listed(at->store), 4);
    assert_int_equal(count_games(at->store, (StoreFilter){.player = player_id(at->store, "zoë")}),
                     4);
    Results zoe = results_of(at->store, "Zoë");
    assert_memory_equal(&zoe, (&(Results){.wins = 1, .losses = 1, .aided = 1}), sizeof zoe);
    int volume;
    assert_ok(store_setting(at->store, "volume", &volume));
    assert_int_equal(volume, 40);
    play(at->store, &table, "253");
    assert_int_equal(results_of(at->store, "Zoë").losses, 2);
    assert_true(audit_store(at->file));
}

STORE_TEST(version_1_is_read_as_it_is_until_a_write_succeeds) {
    load_sample(at, "/version_1.sql");
    Content before = content_of(at->file, "");
    set_disk_full(true);
    StoreStatus status = store_set_setting(at->store, "volume", 1);
    int games = listed(at->store);
    set_disk_full(false);
    assert_int_equal(status, STORE_FAILED);
    assert_int_equal(games, 4);
    assert_content(at->file, "", &before);
    assert_ok(store_set_setting(at->store, "volume", 1));
    assert_int_equal(run_sql(at->file, "PRAGMA user_version"), 5);
}

STORE_TEST(a_game_that_version_1_imported_is_still_known) {
    load_sample(at, "/version_1.sql");
    StoredGame game;
    int added = 1;
    assert_ok(store_game(at->store, 2, &game));
    assert_ok(store_import(at->store, &game.table, NULL, 1, &added));
    assert_int_equal(added, 0);
}

STORE_TEST(version_2_opens_whole) {
    static const struct {
        const char *board;
        int set_up, count, last;
    } GAMES[] = {{"vanishing", 0, 9, 5},
                 {"four-in-a-row", 0, 3, 39},
                 {"20,20,5,exact", 0, 3, 399},
                 {"renju", 3, 1, 0}};
    load_sample(at, "/version_2.sql");
    assert_int_equal(listed(at->store), TTT_COUNT(GAMES));
    for (int i = 0; i < TTT_COUNT(GAMES); i++) {
        StoredGame game;
        assert_ok(store_game(at->store, i + 1, &game));
        const ttt_match *match = &game.table.match;
        assert_string_equal(ttt_board_name(match->position.board).text, GAMES[i].board);
        assert_int_equal(match->start.marks, GAMES[i].set_up);
        assert_int_equal(match->position.count, GAMES[i].count);
        assert_int_equal(match->position.last, GAMES[i].last);
    }
    assert_int_equal(results_of(at->store, "Zoë").wins, 1);
    assert_true(audit_store(at->file));
}

STORE_TEST(version_3_opens_with_its_variations) {
    static const uint8_t TREE[] = "\0\0\0\0Zoë\0\0\1\0\4\0\0\2\0\0\0\0\2\0\1loses";
    load_sample(at, "/version_3.sql");
    StoredGame game = newest(at->store);
    ttt_study_code study;
    assert_int_equal(game.table.notes, TTT_ANALYSIS);
    assert_ok(store_study(at->store, &game.table, &study));
    assert_int_equal(study.size, sizeof TREE);
    assert_memory_equal(study.bytes, TREE, sizeof TREE);
    ttt_study read;
    assert_true(ttt_study_start(&read, &game.table.match) &&
                ttt_study_merge(&read, &game.table.match.start, study));
    assert_string_equal(read.nodes[3].comment, "loses");
    ttt_study_free(&read);
    free(study.bytes);
}

STORE_TEST(games_of_version_1_are_rated_and_asking_does_not_change_the_file) {
    load_sample(at, "/version_1.sql");
    StoredPlayer zoe = {.name = "Zoë"};
    ttt_table table = resumed(at->store);
    Standing standing;
    Progress progress;
    run_sql(at->file, "UPDATE seats SET aided = 0, opponent = 3 WHERE outcome NOT NULL");
    assert_ok(store_standing(at->store, &zoe, table.match.start.board, &standing));
    assert_true(standing.standing.games > 0 && !standing.is_new);
    assert_ok(store_progress(at->store, &zoe, (ttt_local_day){0}, &progress));
    assert_int_equal(progress.player.id, standing.player.id);
    assert_int_equal(store_next_mistake(at->store, &zoe, 0, &(StoredMistake){0}), STORE_NOT_FOUND);
    assert_int_equal(run_sql(at->file, "PRAGMA user_version"), 1);
}

STORE_TEST(version_4_opens_with_its_progress) {
    load_sample(at, "/version_4.sql");
    StoredPlayer zoe = {.name = "Zoë"};
    Progress progress;
    StoredMistake next;
    assert_string_equal(ttt_level_name(newest(at->store).table.seats[1].level), "frog");
    assert_ok(
        store_progress(at->store, &zoe, (ttt_local_day){ttt_day_of(2026, 12, 31), 0}, &progress));
    assert_int_equal(progress.streak, 1);
    assert_int_equal(progress.puzzlers[ttt_pack_of(ttt_board_classic())].solved, 1);
    assert_int_equal(progress.steps[ttt_lesson_for(ttt_board_classic())], 2);
    assert_ok(store_next_mistake(at->store, &zoe, 0, &next));
    assert_int_equal(next.mistake.puzzle.match.position.count, 4);
    assert_int_equal(next.mistake.played, 8);
    assert_true(audit_store(at->file));
}

STORE_TEST(version_5_opens_with_its_openings) {
    load_sample(at, "/version_5.sql");
    StoredGame even, chosen, choosing;
    assert_ok(store_game(at->store, 3, &even));
    assert_ok(store_game(at->store, 4, &chosen));
    assert_ok(store_game(at->store, 5, &choosing));
    assert_true(even.table.match.opening == TTT_EVEN_START && even.table.match.position.marks == 5);
    assert_true(chosen.table.match.opening == TTT_SWAP2 && chosen.table.match.swapped);
    assert_int_equal(chosen.table.match.start.marks, 3);
    assert_true(choosing.table.match.swapping && ttt_match_turn(&choosing.table.match) == 1);
    assert_true(audit_store(at->file));
}

STORE_TEST(an_older_file_has_no_variations_and_is_not_changed_by_asking) {
    load_sample(at, "/version_2.sql");
    StoredGame game = newest(at->store);
    ttt_study_code study;
    assert_ok(store_study(at->store, &game.table, &study));
    assert_null(study.bytes);
    assert_int_equal(run_sql(at->file, "PRAGMA user_version"), 2);
}

static int64_t read_with(Fixture *at, const char *const *migrations, int version) {
    Schema schema = {"games.db", 7, migrations, .version = version};
    Database *database = database_open(at->folder, &schema);
    database_begin(database, version == 1 ? DATABASE_WRITE : DATABASE_READ);
    int64_t value = database_integer(database, "SELECT n FROM t", NO_VALUES);
    if (!database_end(database)) value = -1;
    database_close(database);
    return value;
}

STORE_TEST(migrations_run_once_and_all_or_none) {
    const char *const steps[] = {"CREATE TABLE t AS SELECT 1 n", "UPDATE t SET n = n * 5", "oops"};
    assert_int_equal(read_with(at, steps, 1), 1);
    assert_int_equal(read_with(at, steps, 3), -1);
    assert_int_equal(read_with(at, steps, 1), 1);
    assert_int_equal(read_with(at, steps, 2), 5);
    assert_int_equal(read_with(at, steps, 2), 5);
}

STORE_TEST(a_migration_that_is_killed_leaves_the_old_version_whole) {
    const char *const steps[] = {"CREATE TABLE t AS SELECT 1 n",
                                 "UPDATE t SET n = 5; WITH RECURSIVE endless (n) AS (SELECT 1 "
                                 "UNION ALL SELECT n FROM endless)"
                                 " INSERT INTO t SELECT zeroblob(9999) FROM endless"};
    assert_int_equal(read_with(at, steps, 1), 1);
    pid_t child = fork();
    if (child == 0) _exit((int)read_with(at, steps, 2));
    char log[OS_PATH_SIZE];
    ttt_format(log, sizeof log, "%s-wal", at->file);
    while (os_file_size(log) < 1 << 20) assert_int_equal(waitpid(child, NULL, WNOHANG), 0);
    kill(child, SIGKILL);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_int_equal(read_with(at, steps, 1), 1);
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM t"), 1);
}

STORE_TEST(a_newer_store_and_its_log_are_untouched) {
    keep_one_game(at);
    leave_in_log(at->file, "PRAGMA user_version = 99; PRAGMA writable_schema = ON;"
                           "UPDATE sqlite_schema SET sql = 'CREATE MARVEL' WHERE name = 'games'");
    Content file = content_of(at->file, ""), log = content_of(at->file, "-wal");
    reopen(at);
    assert_news(at->store, "newer release");
    ttt_table table = table_of("", "");
    assert_int_equal(store_resume(at->store, DESK_WINDOW, &table), STORE_FAILED);
    assert_int_equal(store_save(at->store, DESK_WINDOW, &table), STORE_FAILED);
    assert_int_equal(store_delete_history(at->store), STORE_FAILED);
    assert_null(store_take_news(at->store));
    reopen(at);
    assert_content(at->file, "", &file);
    assert_content(at->file, "-wal", &log);
}

STORE_TEST(an_upgrade_by_another_program_stops_this_one) {
    ttt_table table = table_of("", "");
    play(at->store, &table, "1");
    run_sql(at->file, "PRAGMA user_version = 99");
    Content file = content_of(at->file, "");
    assert_int_equal(store_set_setting(at->store, "volume", 1), STORE_FAILED);
    assert_news(at->store, "newer release");
    assert_content(at->file, "", &file);
}

STORE_TEST(damaged_and_foreign_files_are_kept_aside) {
    keep_one_game(at);
    scribble(at->file, 0, 50);
    Content damaged = content_of(at->file, "");
    reopen(at);
    assert_news(at->store, "games.db.damaged-1");
    leave_in_log(at->file, "PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    Content foreign = content_of(at->file, ""), log = content_of(at->file, "-wal");
    reopen(at);
    assert_news(at->store, "games.db.damaged-2");
    keep_one_game(at);
    assert_content(at->file, ".damaged-1", &damaged);
    assert_content(at->file, ".damaged-2", &foreign);
    assert_content(at->file, ".damaged-2-wal", &log);
}

STORE_TEST(damage_found_later_loses_no_game_in_play) {
    keep_one_game(at);
    long page = run_sql(at->file, "SELECT rootpage FROM sqlite_schema WHERE name = 'totals'");
    scribble(at->file, (page - 1) * PAGE_BYTES, PAGE_BYTES);
    reopen(at);
    Store *second = store_open(at->folder);
    ttt_table one = resumed(at->store), other = table_of("Cy", "Di");
    play(second, &other, "5");
    assert_null(store_take_news(at->store));
    play_next(at->store, &one, DRAWN);
    assert_news(at->store, "games.db.damaged-1");
    play(second, &other, "1");
    store_close(second);
    assert_int_equal(listed(at->store), 3);
    assert_string_equal(resumed(at->store).seats[0].name, "Cy");
    assert_int_equal(resumed(at->store).match.position.count, 2);
    assert_int_equal(results_of(at->store, "Annabel").wins, 1);
    assert_int_equal(results_of(at->store, "Bob").draws, 1);
    assert_true(audit_store(at->file));
}

STORE_TEST(a_file_that_is_cut_to_nothing_is_damaged_and_not_new) {
    for (int size = 0; size < 2; size++) {
        reopen(at);
        keep_one_game(at);
        assert_int_equal(truncate(at->file, size), 0);
        reopen(at);
        assert_news(at->store, size ? "damaged-2" : "damaged-1");
    }
}

enum { MANY_GAMES = 400 };

static void keep_many_games(Fixture *at) {
    ttt_table table = table_of("Annabel", "Bob");
    for (int i = 0; i < MANY_GAMES; i++) play_next(at->store, &table, i % 2 ? DRAWN : FIRST_WINS);
    assert_ok(store_set_setting(at->store, "volume", 3));
    store_close(at->store);
    at->store = NULL;
}

static void damage_root_of(const Fixture *at, const char *table) {
    char sql[128];
    ttt_format(sql, sizeof sql, "SELECT rootpage FROM sqlite_schema WHERE name = '%s'", table);
    scribble(at->file, (run_sql(at->file, sql) - 1) * PAGE_BYTES, PAGE_BYTES);
}

STORE_TEST(damaged_settings_cost_no_game) {
    keep_many_games(at);
    damage_root_of(at, "settings");
    Content damaged = content_of(at->file, "");
    reopen(at);
    assert_int_equal(store_setting(at->store, "volume", &(int){0}), STORE_NOT_FOUND);
    assert_news(at->store, "400 games could be read");
    assert_int_equal(listed(at->store), MANY_GAMES);
    assert_int_equal(results_of(at->store, "Annabel").draws, MANY_GAMES / 2);
    assert_int_equal(resumed(at->store).earlier.draws, MANY_GAMES / 2 - 1);
    assert_content(at->file, ".damaged-1", &damaged);
    assert_true(audit_store(at->file));
}

STORE_TEST(a_file_that_is_cut_inside_a_page_is_damaged) {
    keep_many_games(at);
    assert_int_equal(truncate(at->file, os_file_size(at->file) - 100), 0);
    reopen(at);
    assert_news(at->store, "could be read");
    assert_in_range(listed(at->store), MANY_GAMES * 2 / 3, MANY_GAMES);
    assert_true(audit_store(at->file));
}

STORE_TEST(damage_on_a_full_disk_is_mended_once_there_is_room) {
    keep_one_game(at);
    damage_root_of(at, "settings");
    reopen(at);
    set_disk_full(true);
    StoreStatus status = store_setting(at->store, "volume", &(int){0});
    set_disk_full(false);
    assert_int_equal(status, STORE_FAILED);
    assert_ok(store_set_setting(at->store, "volume", 1));
    assert_news(at->store, "1 game could be read");
}

static void write_content(const char *path, const Content *content) {
    FILE *file = fopen(path, "wb");
    assert_int_equal(fwrite(content->bytes, 1, content->size, file), content->size);
    fclose(file);
}

static bool defines_games(const char *page) {
    static const char WORDS[] = "CREATE TABLE games";
    for (size_t at = 0; at + sizeof WORDS < PAGE_BYTES; at++)
        if (memcmp(page + at, WORDS, sizeof WORDS - 1) == 0) return true;
    return false;
}

/* After the first page, all games hang on the one that defines their table, and on its root. */
STORE_TEST(a_damaged_page_below_the_root_costs_only_its_own_games) {
    keep_many_games(at);
    long root = run_sql(at->file, "SELECT rootpage FROM sqlite_schema WHERE name = 'games'");
    long settings = run_sql(at->file, "SELECT rootpage FROM sqlite_schema WHERE name = 'settings'");
    Content whole = content_of(at->file, "");
    int losses = 0;
    for (long page = 2; page <= (long)whole.size / PAGE_BYTES; page++) {
        if (page == root || defines_games(whole.bytes + (page - 1) * PAGE_BYTES)) continue;
        write_content(at->file, &whole);
        scribble(at->file, (page - 1) * PAGE_BYTES, PAGE_BYTES);
        scribble(at->file, (settings - 1) * PAGE_BYTES, PAGE_BYTES); /* so that it is noticed */
        reopen(at);
        assert_ok(store_set_setting(at->store, "volume", 1));
        assert_news(at->store, "could be read");
        int kept = listed(at->store);
        assert_in_range(kept, MANY_GAMES * 2 / 3, MANY_GAMES);
        losses += MANY_GAMES - kept;
        store_close(at->store);
        at->store = NULL;
        assert_true(audit_store(at->file));
    }
    assert_int_equal(losses, MANY_GAMES);
}

static void look_at_everything(Store *store) {
    StoredGame games[4];
    Ranking rankings[4];
    LevelRecord records[OPPONENT_KINDS];
    int count;
    if (store_games(store, (StoreFilter){.player = 1}, 0, games, 4, &count) == STORE_OK)
        for (int i = 0; i < count; i++)
            assert_true(ttt_board_is_valid(games[i].table.match.position.board));
    if (store_rankings(store, (ttt_board){0}, 0, rankings, 4, &count) == STORE_OK)
        for (int i = 0; i < count; i++) assert_false(ttt_text_check(rankings[i].player.name));
    if (store_level_records(store, (StoreFilter){.player = 1}, records) == STORE_OK)
        assert_in_range(records[TTT_HARD].recent_count, 0, STORE_RECENT_GAMES);
}

STORE_TEST(random_damage_is_survived_and_never_silent) {
    keep_one_game(at);
    Content whole = content_of(at->file, "");
    ttt_random random = {3};
    for (int round = 0; round < 150; round++) {
        Content broken = whole;
        for (int i = 0; i < 6; i++) {
            /* A page has its header at the start and its rows at the end. */
            int page = ttt_random_below(&random, (int)whole.size / PAGE_BYTES);
            int offset = ttt_wrap(ttt_random_below(&random, 72) - 60, PAGE_BYTES);
            broken.bytes[page * PAGE_BYTES + offset] = (char)ttt_random_next(&random);
        }
        write_content(at->file, &broken);
        Store *store = store_open(at->folder);
        look_at_everything(store);
        ttt_table table = table_of("Annabel", "Bob");
        place_all(&table, DRAWN);
        assert_true(store_save(store, DESK_WINDOW, &table) == STORE_OK || store_take_news(store));
        store_close(store);
        char log[OS_PATH_SIZE];
        remove(ttt_format(log, sizeof log, "%s-wal", at->file));
    }
}

STORE_TEST(bad_rows_are_skipped) {
    const char *changes[] = {
        "games SET board = 9030370",  "games SET board = -1",      "games SET moves = x'0000'",
        "games SET moves = x'ff'",    "games SET starter = 2",     "games SET mode = 'x'",
        "games SET forfeit = 1",      "games SET forfeiter = -1",  "games SET notes = 1024",
        "games SET move_ms = 1e30",   "seats SET mark = ''",       "seats SET mark = 'X'",
        "seats SET level = 10",       "seats SET seat = seat + 2", "players SET name = x'ff'",
        "players SET name = char(27)"};
    ttt_table table = table_of("Ann", "Bob");
    for (int i = 0; i < TTT_COUNT(changes); i++) {
        play_next(at->store, &table, FIRST_WINS);
        assert_int_equal(listed(at->store), 1);
        char sql[128];
        run_sql(at->file, ttt_format(sql, sizeof sql, "UPDATE %s", changes[i]));
        assert_int_equal(listed(at->store), 0);
        assert_int_equal(store_resume(at->store, DESK_WINDOW, &table), STORE_NOT_FOUND);
        assert_ok(store_delete_history(at->store));
    }
}

static bool mentions(const char *path, const char *suffix, const char *word) {
    Content content = content_of(path, suffix);
    for (size_t i = 0; i < content.size; i++)
        if (strncmp(&content.bytes[i], word, strlen(word)) == 0) return true;
    return false;
}

STORE_TEST(deleted_history_leaves_no_trace) {
    keep_one_game(at);
    reopen(at);
    ttt_table table = resumed(at->store);
    play_next(at->store, &table, DRAWN);
    assert_ok(store_set_setting(at->store, "volume", 3));
    assert_true(mentions(at->file, "", "Annabel"));
    assert_ok(store_delete_history(at->store));
    play(at->store, &table, "");
    assert_false(mentions(at->file, "", "nnabel") || mentions(at->file, "-wal", "nnabel"));
    assert_int_equal(listed(at->store), 0);
    int volume;
    assert_ok(store_setting(at->store, "volume", &volume));
}

RUN_TESTS(STORE_CASE(version_1_opens_whole),
          STORE_CASE(version_1_is_read_as_it_is_until_a_write_succeeds),
          STORE_CASE(a_game_that_version_1_imported_is_still_known),
          STORE_CASE(version_2_opens_whole), STORE_CASE(version_3_opens_with_its_variations),
          STORE_CASE(games_of_version_1_are_rated_and_asking_does_not_change_the_file),
          STORE_CASE(version_4_opens_with_its_progress),
          STORE_CASE(version_5_opens_with_its_openings),
          STORE_CASE(an_older_file_has_no_variations_and_is_not_changed_by_asking),
          STORE_CASE(migrations_run_once_and_all_or_none),
          STORE_CASE(a_migration_that_is_killed_leaves_the_old_version_whole),
          STORE_CASE(a_newer_store_and_its_log_are_untouched),
          STORE_CASE(an_upgrade_by_another_program_stops_this_one),
          STORE_CASE(damaged_and_foreign_files_are_kept_aside),
          STORE_CASE(damage_found_later_loses_no_game_in_play),
          STORE_CASE(a_file_that_is_cut_to_nothing_is_damaged_and_not_new),
          STORE_CASE(damaged_settings_cost_no_game),
          STORE_CASE(a_file_that_is_cut_inside_a_page_is_damaged),
          STORE_CASE(damage_on_a_full_disk_is_mended_once_there_is_room),
          STORE_CASE(a_damaged_page_below_the_root_costs_only_its_own_games),
          STORE_CASE(random_damage_is_survived_and_never_silent), STORE_CASE(bad_rows_are_skipped),
          STORE_CASE(deleted_history_leaves_no_trace))
