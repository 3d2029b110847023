#include <string.h>

#include "core/variant.h"
#include "support/player.h"
#include "support/test.h"

static void open_form(void) {
    open_game();
    open_options();
}

static void start_and_wait(void) {
    click("start");
    wait_ms(3000);
}

TEST(a_mark_that_the_new_board_cannot_have_is_refused) {
    open_game();
    game.app.table.seats[0].mark[0] = '#';
    click("new-game");
    click("board.gomoku");
    assert_string_equal(widget("start")->refusal, ttt_refusal_text(TTT_MARK_IN_USE));
    click("board.classic");
    assert_true(is_enabled("start"));
}

TEST(a_clock_of_a_day_has_a_full_dial) {
    open_game();
    game.app.table.match.move_ms = 86400000;
    click("mode");
    assert_int_equal(widget("timer")->look.level, 1000);
}

TEST(a_custom_board_stays_within_the_rules) {
    open_form();
    click("board.custom");
    for (int i = 0; i < 20; i++) click("k.next");
    assert_string_equal(label("k"), "6 in a row");
    for (int i = 0; i < 20; i++) click("width.prev");
    assert_false(is_enabled("width.prev"));
    click("start");
    assert_string_equal(label("subtitle"), "3×5, 5 in a row · two players");
    assert_int_equal(strlen(board_text()), 15);
}

TEST(bigger_boards_get_longer_clocks_unless_told) {
    open_form();
    click("board.gomoku");
    click("start");
    click("mode");
    assert_string_equal(label("timer"), "15.0");
    open_options();
    assert_true(widget("seconds.15")->look.flags & LOOK_CHOSEN);
    click("seconds.60");
    start_and_wait();
    assert_string_equal(label("timer"), "60.0");
}

TEST(the_clock_that_is_picked_sets_the_mode) {
    open_form();
    assert_true(widget("seconds.none")->look.flags & LOOK_CHOSEN);
    click("seconds.5");
    start_and_wait();
    assert_string_equal(label("timer"), "5.0");
    open_options();
    click("seconds.none");
    click("start");
    assert_string_equal(label("mode"), "Mode: Peaceful");
    click("mode");
    assert_string_equal(label("timer"), "5.0");
}

TEST(an_empty_board_for_two_offers_the_computer) {
    open_game();
    click_cells("4");
    assert_null(screen_find(&game.screen, "play-computer"));
    click("start-over");
    click("play-computer");
    click("start");
    assert_string_equal(label("subtitle"), "Classic · against Medium");
    assert_null(screen_find(&game.screen, "play-computer"));
}

TEST(going_back_leaves_the_game_as_it_was) {
    open_game();
    click_cells("4");
    click("new-game");
    click("board.ultimate");
    click("back");
    assert_string_equal(board_text(), "....O....");
}

TEST(a_double_click_on_start_presses_nothing_on_the_next_page) {
    open_form();
    Rect button = widget("start")->rect;
    Point start = {button.x + button.w - 9, rect_centre(button).y};
    click_at(start, 1000);
    assert_string_equal(screen_hit(&game.screen, start)->id, "mute");
    click_at(start, 1150);
    assert_false(game.app.settings.muted);
    click_at(start, 2000);
    assert_true(game.app.settings.muted);
}

TEST(a_competitive_game_counts_down_but_the_mode_button_does_not) {
    open_form();
    click("seconds.2");
    click("start");
    for (char second[] = "3"; *second > '0'; --*second, wait_ms(1000))
        assert_string_equal(label("countdown"), second);
    assert_string_equal(label("timer"), "2.0");
    wait_ms(2000);
    assert_string_equal(label("status"), "X wins on time");
    click("play-again");
    assert_string_equal(label("countdown"), "3");
    click("mode");
    click("mode");
    assert_string_equal(label("timer"), "2.0");
}

TEST(a_move_made_in_the_countdown_starts_the_clock) {
    open_form();
    click("seconds.2");
    click("start");
    click_cells("4");
    assert_string_equal(label("timer"), "2.0");
}

TEST(both_sides_may_have_discs) {
    open_form();
    click("seat.0.mark.2");
    click("seat.1.mark.2");
    assert_true(widget("seat.0.mark.2")->look.flags & widget("seat.1.mark.2")->look.flags &
                LOOK_CHOSEN);
    click("start");
    click_cells("01");
    assert_string_equal(label("cell.0"), "●");
    assert_string_equal(label("cell.1"), "○");
    assert_string_equal(label("status"), "Disc to move");
    assert_string_equal(label("tally.1.name"), "Ring");
}

TEST(a_friend_by_link_is_invited_to_the_chosen_game) {
    open_form();
    click("board.ultimate");
    click("friend");
    click("seconds.15");
    click("best-of.5");
    retype("seat.0.name", "Ann");
    click("use-server");
    assert_string_equal(label("name"), "Ann");
    assert_string_equal(label("board"), "Ultimate");
    assert_string_equal(label("clock"), "Competitive, 15 s");
    assert_string_equal(label("series"), "Best of 5");
}

TEST(taking_the_other_mark_swaps_them) {
    open_form();
    click("seat.0.mark.1");
    click("start");
    click_cells("01");
    assert_string_equal(board_text(), "XO.......");
}

TEST(a_name_is_edited_by_whole_characters) {
    open_form();
    click("seat.0.name");
    type_text("Zoe\u0308y");
    press_key(KEY_LEFT);
    press_key(KEY_BACKSPACE);
    press_key('m');
    assert_false(game.app.settings.muted);
    assert_string_equal(label("seat.0.name"), "Zoy");
    press_ctrl('a');
    type_text("Ann\r\n");
    press_key(KEY_ENTER);
    assert_string_equal(label("status"), "Ann to move");
}

TEST(an_input_method_shows_its_text_before_it_commits) {
    open_form();
    click("seat.0.name");
    controller_edit(&game, (Edit){.kind = EDIT_COMPOSE, .text = "たろう"});
    press_key(KEY_ENTER);
    assert_string_equal(label("seat.0.name"), "たろう");
    type_text("太郎");
    assert_string_equal(label("seat.0.name"), "太郎");
}

TEST(bad_names_are_refused_with_the_reason) {
    open_form();
    click("seat.0.name");
    type_text("ann");
    type_text("abcdefghijklmnopqrstuvwxyz0123");
    assert_string_equal(label("notice"), "A name has at most 32 characters");
    type_text("\xff");
    assert_string_equal(label("seat.0.name"), "ann");
    click("seat.1.name");
    type_text(" ANN ");
    assert_string_equal(widget("start")->refusal, "The players need different names");
}

TEST(chosen_seconds_outlast_a_choice_of_board) {
    open_form();
    click("seconds.60");
    click("board.gomoku");
    start_and_wait();
    assert_string_equal(label("timer"), "60.0");
    click("new-game");
    click("board.gomoku");
    start_and_wait();
    assert_string_equal(label("timer"), "60.0");
}

TEST(a_custom_board_has_sides_to_20_and_each_rule_that_suits_any_size) {
    open_form();
    click("board.custom");
    for (int i = 0; i < 20; i++) click("width.next");
    for (ttt_kind kind = 0; ttt_variant_of(kind); kind++) {
        if (ttt_variant_of(kind)->one_size) continue;
        assert_string_equal(label("rule"), ttt_variant_of(kind)->title);
        click("rule.next");
    }
    assert_string_equal(label("rule"), "Freestyle");
    click("rule.next");
    click("start");
    assert_string_equal(label("subtitle"), "20×5, 4 in a row (Gravity) · two players");
    click("new-game");
    assert_string_equal(label("rule"), "Gravity");
}

TEST(the_two_plain_sizes_keep_their_cards) {
    open_form();
    click("board.4x4");
    click("start");
    assert_string_equal(label("subtitle"), "4×4, 4 in a row · two players");
    click("new-game");
    click("board.6x6");
    click("start");
    assert_string_equal(label("subtitle"), "6×6, 4 in a row · two players");
}

TEST(help_tells_of_the_game_that_is_being_chosen) {
    open_form();
    click("board.renju");
    press_key(KEY_F1);
    assert_string_equal(label("game"), "Renju");
    assert_non_null(strstr(label("modes"), "15 seconds"));
}

RUN_TESTS(CASE(a_competitive_game_counts_down_but_the_mode_button_does_not),
          CASE(a_move_made_in_the_countdown_starts_the_clock), CASE(both_sides_may_have_discs),
          CASE(a_friend_by_link_is_invited_to_the_chosen_game),
          CASE(a_custom_board_has_sides_to_20_and_each_rule_that_suits_any_size),
          CASE(the_two_plain_sizes_keep_their_cards),
          CASE(help_tells_of_the_game_that_is_being_chosen),
          CASE(chosen_seconds_outlast_a_choice_of_board),
          CASE(the_clock_that_is_picked_sets_the_mode),
          CASE(an_empty_board_for_two_offers_the_computer),
          CASE(a_mark_that_the_new_board_cannot_have_is_refused),
          CASE(a_clock_of_a_day_has_a_full_dial), CASE(a_custom_board_stays_within_the_rules),
          CASE(bigger_boards_get_longer_clocks_unless_told),
          CASE(going_back_leaves_the_game_as_it_was),
          CASE(a_double_click_on_start_presses_nothing_on_the_next_page),
          CASE(taking_the_other_mark_swaps_them), CASE(a_name_is_edited_by_whole_characters),
          CASE(an_input_method_shows_its_text_before_it_commits),
          CASE(bad_names_are_refused_with_the_reason))
