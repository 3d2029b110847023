#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "store/fixture.h"

/* Saves a study in which each of some squares, by number, is another first move. */
static StoreStatus save(Store *store, const ttt_table *game, const char *firsts) {
    ttt_study study;
    assert_true(ttt_study_start(&study, &game->match));
    for (; *firsts; firsts++) ttt_study_add(&study, TTT_ROOT, *firsts - '1');
    ttt_study_code code = ttt_study_encode(&study);
    StoreStatus status = store_save_study(store, game, code);
    free(code.bytes);
    ttt_study_free(&study);
    return status;
}

static const char *first_moves(Store *store, const ttt_table *game) {
    static char firsts[10];
    ttt_study_code code;
    ttt_study study;
    assert_ok(store_study(store, game, &code));
    assert_true(ttt_study_start(&study, &game->match) &&
                ttt_study_merge(&study, &game->match.start, code));
    char *at = firsts;
    for (int node = study.nodes->first_child; node != TTT_NO_NODE;
         node = study.nodes[node].next_sibling)
        *at++ = (char)('1' + study.nodes[node].move);
    *at = '\0';
    free(code.bytes);
    ttt_study_free(&study);
    return firsts;
}

STORE_TEST(a_study_stays_with_its_game_and_goes_with_it) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, FIRST_WINS);
    assert_ok(save(at->store, &table, "59"));
    assert_ok(save(at->store, &table, "5"));
    reopen(at);
    StoredGame game = newest(at->store);
    assert_int_equal(listed(at->store), 1);
    assert_string_equal(first_moves(at->store, &game.table), "15");
    assert_ok(store_delete_game(at->store, game.table.origin.id));
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM studies"), 0);
}

STORE_TEST(a_short_game_with_a_study_is_kept_when_it_is_left) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, "1");
    assert_ok(save(at->store, &table, "5"));
    play_next(at->store, &table, FIRST_WINS);
    assert_int_equal(listed(at->store), 2);
}

STORE_TEST(an_analysis_is_one_unranked_game_that_follows_its_first_line) {
    ttt_table table = table_of("Ann", "Bob");
    table.notes = TTT_ANALYSIS;
    place_all(&table, "1");
    assert_ok(save(at->store, &table, ""));
    place_all(&table, "4253");
    assert_ok(save(at->store, &table, "9"));
    assert_int_equal(listed(at->store), 1);
    assert_int_equal(newest(at->store).table.match.position.count, 5);
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM players"), 0);
    table.random.state += 2;
    assert_ok(save(at->store, &table, ""));
    assert_int_equal(listed(at->store), 2);
}

STORE_TEST(a_game_that_is_not_stored_is_added_once_and_not_ranked) {
    ttt_table table = table_of("Ann", "Bob");
    place_all(&table, FIRST_WINS);
    table.origin.id = 7;
    assert_ok(save(at->store, &table, "5"));
    assert_ok(save(at->store, &table, "56"));
    assert_int_equal(listed(at->store), 1);
    assert_int_equal(run_sql(at->file, "SELECT count(*) FROM players"), 0);
}

STORE_TEST(two_windows_lose_none_of_each_others_variations) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, FIRST_WINS);
    Store *other = store_open(at->folder);
    assert_string_equal(first_moves(other, &table), "1");
    assert_ok(save(at->store, &table, "5"));
    assert_ok(save(other, &table, "7"));
    assert_ok(save(other, &table, "78"));
    assert_ok(save(at->store, &table, "56"));
    store_close(other);
    assert_string_equal(first_moves(at->store, &table), "15678");
}

STORE_TEST(a_study_that_the_disk_refuses_waits_and_can_be_read_meanwhile) {
    ttt_table table = table_of("Ann", "Bob");
    play(at->store, &table, FIRST_WINS);
    set_disk_full(true);
    StoreStatus statuses[] = {save(at->store, &table, "5"), save(at->store, &table, "56")};
    char meanwhile[10];
    ttt_copy(meanwhile, sizeof meanwhile, first_moves(at->store, &table));
    set_disk_full(false);
    assert_true(statuses[0] == STORE_FAILED && statuses[1] == STORE_FAILED);
    assert_string_equal(meanwhile, "156");
    reopen(at);
    assert_string_equal(first_moves(at->store, &table), "156");
}

STORE_TEST(importing_a_game_again_adds_its_new_variations) {
    ttt_table table = table_of("Ann", "Bob");
    place_all(&table, "1");
    for (uint8_t cell = 4; cell < 6; cell++) {
        ttt_study_code code = {(uint8_t[]){0, 1, 0, cell, 0}, 5};
        assert_ok(store_import(at->store, &table, &code, 1, &(int){0}));
    }
    assert_int_equal(listed(at->store), 1);
    assert_string_equal(first_moves(at->store, &table), "165");
}

RUN_TESTS(STORE_CASE(a_study_stays_with_its_game_and_goes_with_it),
          STORE_CASE(a_short_game_with_a_study_is_kept_when_it_is_left),
          STORE_CASE(an_analysis_is_one_unranked_game_that_follows_its_first_line),
          STORE_CASE(a_game_that_is_not_stored_is_added_once_and_not_ranked),
          STORE_CASE(two_windows_lose_none_of_each_others_variations),
          STORE_CASE(a_study_that_the_disk_refuses_waits_and_can_be_read_meanwhile),
          STORE_CASE(importing_a_game_again_adds_its_new_variations))
