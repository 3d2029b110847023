/* The pages that read and change the store, on a real one. */
#include <string.h>

#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

static const char *folder;

static void open_fresh(void) {
    close_store();
    folder = scratch_folder();
    open_stored_game(folder);
}

static bool has(const char *id) {
    return screen_find(&game.screen, id) != NULL;
}

static void ann_beats_bob(void) {
    seat_people("Ann", "Bob");
    click_cells("03142");
}

TEST(it_reopens_on_the_same_game_with_its_stack_tally_and_settings) {
    open_fresh();
    ann_beats_bob();
    click("start-over");
    click_cells("408");
    click("randomize");
    click("theme.prev");
    click("settings");
    click("volume.prev");
    click("coordinates.always");
    open_stored_game(folder);
    assert_string_equal(board_text(), "X...O...O");
    assert_string_equal(label("status"), "Bob to move");
    assert_string_equal(label("tally.0"), "1");
    assert_string_equal(label("theme"), "Theme 15/15");
    assert_true(game.app.table.randomize);
    assert_int_equal(game.app.settings.volume, 70);
    assert_int_equal(game.app.settings.coordinates, COORDINATES_ALWAYS);
    click("withdraw");
    assert_string_equal(board_text(), "X...O....");
}

TEST(a_long_name_in_games_takes_the_room_that_a_short_one_leaves) {
    open_fresh();
    seat_people("Maximiliana Wolfeschlegelstein", "Bob");
    click_cells("03142");
    seat_people("Maximiliana Wolfeschlegelstein", "Bartholomew Featherstonehaugh");
    click_cells("03142");
    click("games");
    assert_string_equal(label("row.0"),
                        "Maximiliana Wolfeschleg… against Bartholomew Featherston…");
    assert_string_equal(label("row.1"), "Maximiliana Wolfeschlegelstein against Bob");
}

static int stored_wins(void) {
    Store *other = store_open(folder);
    Ranking best = {0};
    assert_int_equal(store_rankings(other, (ttt_board){0}, 0, &best, 1, &(int){0}), STORE_OK);
    store_close(other);
    return best.results.wins;
}

static void finish_on_a_full_disk(void) {
    open_fresh();
    click_cells("0314");
    set_disk_full(true);
    click_cells("2");
}

TEST(a_game_that_ended_on_a_full_disk_is_saved_by_itself_when_there_is_room) {
    finish_on_a_full_disk();
    wait_ms(STORE_RETRY_MS);
    set_disk_full(false);
    assert_non_null(strstr(game.app.notice.text, "not being saved"));
    assert_int_equal(stored_wins(), 0);
    assert_true(dispatch_next_wake(&game.app) <= game.app.now + STORE_RETRY_MS);
    wait_ms(STORE_RETRY_MS);
    assert_int_equal(stored_wins(), 1);
    assert_string_equal(game.app.notice.text, "Games are being saved again");
    assert_true(dispatch_next_wake(&game.app) == TTT_NEVER);
}

TEST(a_disk_that_stays_full_does_not_keep_the_window_awake) {
    finish_on_a_full_disk();
    for (int i = 0; i < 1000 && dispatch_next_wake(&game.app) != TTT_NEVER; i++)
        wait_ms(STORE_RETRY_MS);
    set_disk_full(false);
    assert_true(dispatch_next_wake(&game.app) == TTT_NEVER);
    wait_ms(STORE_RETRY_MS); /* as when the pointer comes back to the window */
    assert_int_equal(stored_wins(), 1);
}

TEST(what_a_paste_left_out_stays_in_sight_until_the_next_has_its_say) {
    open_fresh();
    controller_paste(&game, "h8 i9 j7\nthen k6");
    run_disk_tasks();
    wait_ms(60000);
    assert_non_null(strstr(label("notice"), "'then k6' was not read"));
    controller_paste(&game, "h8 i9\nand j7");
    run_disk_tasks();
    controller_paste(&game, "h8 h8");
    run_disk_tasks();
    assert_non_null(strstr(label("notice"), "That square is taken"));
}

TEST(it_never_reopens_on_a_running_clock) {
    open_fresh();
    click("mode");
    click_cells("40");
    open_stored_game(folder);
    assert_string_equal(board_text(), ".........");
    assert_string_equal(label("mode"), "Mode: Peaceful");
    click("games");
    assert_true(has("empty"));
}

TEST(a_loss_on_time_is_kept_although_the_same_key_starts_over) {
    open_fresh();
    click("mode");
    click_cells("4");
    controller_key(&game, (Key){.code = 'n', .ctrl = true}, game.app.now + 2500);
    click("games");
    assert_string_equal(label("row.0.result"), "O won on time");
}

TEST(withdrawing_takes_the_result_out_of_the_rankings_and_marks_the_game) {
    open_fresh();
    ann_beats_bob();
    click("rankings");
    assert_string_equal(label("row.0"), "Ann");
    assert_string_equal(label("row.1.last"), "−1");
    click("back");
    click("withdraw");
    click("rankings");
    assert_true(has("empty"));
    click("back");
    click("games");
    assert_string_equal(label("row.0.details"), "Classic · 4 moves · withdrawals");
}

TEST(a_record_opens_on_the_opponents_most_played_even_if_they_are_people) {
    open_fresh();
    ann_beats_bob();
    click("rankings");
    click("row.1");
    assert_string_equal(label("row.5"), "People");
    assert_string_equal(label("row.5.last"), "1 lost");
    assert_string_equal(label("row.0.last"), "–");
    assert_string_equal(label("plot.title"), "Score against people over the last 1 game");
}

TEST(a_long_unfinished_game_is_kept_and_can_be_continued) {
    open_fresh();
    click_cells("012435");
    click("start-over");
    click_cells("8");
    click("games");
    click("row.1");
    click("continue");
    assert_string_equal(board_text(), "OXOOXX...");
    click_cells("6");
    click("games");
    assert_string_equal(label("row.0.result"), "O won");
    assert_false(has("row.1"));
}

TEST(the_list_turns_its_pages_and_follows_its_filters) {
    open_fresh();
    ann_beats_bob();
    seat_people("Cy", "Di");
    for (int i = 0; i < GAME_ROWS; i++) {
        click("start-over");
        click_cells("03142");
    }
    click("games");
    click("page.next");
    assert_string_equal(label("row.0"), "Ann against Bob");
    assert_false(is_enabled("page.next"));
    click("player");
    click("row.2");
    assert_string_equal(label("row.5"), "Cy against Di");
    assert_false(has("page"));
}

TEST(players_are_renamed_picked_and_deleted) {
    open_fresh();
    ann_beats_bob();
    click("rankings");
    click("players");
    retype("name", "BOB");
    click("rename");
    assert_string_equal(label("notice"), "Another player has that name");
    retype("name", "Zoë");
    click("rename");
    assert_string_equal(game.app.table.seats[0].name, "Zoë");
    click("delete"); /* Bob, who now comes first */
    click("confirm");
    assert_string_equal(label("row.0"), "Zoë");
    click("back");
    click("back");
    open_options();
    click("seat.1.choose");
    click("row.0");
    assert_string_equal(label("seat.1.name"), "Zoë");
}

TEST(history_is_deleted_only_after_a_confirmation) {
    open_fresh();
    ann_beats_bob();
    click("settings");
    click("delete-history");
    press_key(KEY_ESCAPE);
    open_stored_game(folder);
    assert_string_equal(label("status"), "Ann wins");
    click("settings");
    click("delete-history");
    click("confirm");
    open_stored_game(folder);
    assert_string_equal(label("status"), "O to move");
    assert_string_equal(label("tally.0"), "0");
    click("games");
    assert_true(has("empty"));
}

TEST(deleting_the_game_in_play_clears_the_board) {
    open_fresh();
    ann_beats_bob();
    click("games");
    click("delete");
    click("confirm");
    assert_true(has("empty"));
    click("back");
    assert_string_equal(board_text(), ".........");
}

TEST(a_game_goes_out_and_comes_back_as_text_or_a_file) {
    open_fresh();
    click_cells("40");
    press_ctrl('c');
    char text[RECORD_TEXT_SIZE];
    memcpy(text, game.app.effects.copy, sizeof text);
    controller_paste(&game, text);
    run_disk_tasks();
    assert_string_equal(label("notice"), "That game is here already");
    for (int attempt = 0; attempt < 2; attempt++) {
        press_ctrl('s');
        type_text("mine");
        press_key(KEY_ENTER);
    }
    assert_non_null(strstr(label("notice"), "already"));
    click("back");
    click("start-over");
    controller_paste(&game, text);
    run_disk_tasks();
    assert_string_equal(board_text(), "X...O....");
    click("start-over");
    press_ctrl('o');
    assert_string_equal(label("row.0"), "mine.ttt");
    click("row.0");
    assert_string_equal(board_text(), "X...O....");
}

TEST(a_bad_record_names_its_fault_and_changes_nothing) {
    open_fresh();
    click_cells("4");
    controller_paste(&game, "b2\na1\nb2\n");
    run_disk_tasks();
    assert_non_null(strstr(label("notice"), "move 3"));
    assert_string_equal(board_text(), "....O....");
}

TEST(reduced_motion_needs_no_frames) {
    open_fresh();
    click("settings");
    click("motion.reduced");
    click("back");
    click_cells("03142");
    assert_true(controller_next_wake(&game) == TTT_NEVER);
}

TEST(any_clicking_leaves_a_game_that_reopens_the_same) {
    ttt_random random = {6};
    open_fresh();
    for (int round = 0; round < 40; round++) {
        for (int step = 0; step < 150; step++) fidget(&random);
        ttt_match left = game.app.table.match;
        open_stored_game(folder);
        if (left.mode == TTT_COMPETITIVE) continue;
        assert_int_equal(game.app.table.match.position.count, left.position.count);
        assert_memory_equal(game.app.table.match.position.cells, left.position.cells,
                            TTT_MAX_CELLS);
    }
    close_store();
}

RUN_TESTS(CASE(what_a_paste_left_out_stays_in_sight_until_the_next_has_its_say),
          CASE(a_game_that_ended_on_a_full_disk_is_saved_by_itself_when_there_is_room),
          CASE(a_disk_that_stays_full_does_not_keep_the_window_awake),
          CASE(a_long_name_in_games_takes_the_room_that_a_short_one_leaves),
          CASE(a_record_opens_on_the_opponents_most_played_even_if_they_are_people),
          CASE(it_reopens_on_the_same_game_with_its_stack_tally_and_settings),
          CASE(it_never_reopens_on_a_running_clock),
          CASE(a_loss_on_time_is_kept_although_the_same_key_starts_over),
          CASE(withdrawing_takes_the_result_out_of_the_rankings_and_marks_the_game),
          CASE(a_long_unfinished_game_is_kept_and_can_be_continued),
          CASE(the_list_turns_its_pages_and_follows_its_filters),
          CASE(players_are_renamed_picked_and_deleted),
          CASE(history_is_deleted_only_after_a_confirmation),
          CASE(deleting_the_game_in_play_clears_the_board),
          CASE(a_game_goes_out_and_comes_back_as_text_or_a_file),
          CASE(a_bad_record_names_its_fault_and_changes_nothing),
          CASE(reduced_motion_needs_no_frames),
          CASE(any_clicking_leaves_a_game_that_reopens_the_same))
