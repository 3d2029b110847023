#include "support/player.h"
#include "support/test.h"

TEST(digits_count_from_the_top_and_the_keypad_from_the_bottom) {
    open_game();
    press_key('1');
    press_key(KEY_PAD_1);
    press_key(KEY_PAD_9);
    assert_string_equal(board_text(), "O.O...X..");
}

TEST(arrows_and_enter_play) {
    open_game();
    press_key(KEY_UP);
    assert_string_equal(game.interaction.focused, "cell.4");
    press_key(KEY_UP);
    press_key(KEY_LEFT);
    press_key(KEY_LEFT);
    press_key(KEY_ENTER);
    assert_string_equal(board_text(), "O........");
}

TEST(tab_takes_the_board_as_one_stop_and_returns_to_its_cell) {
    open_game();
    press_key(KEY_TAB);
    press_key(KEY_RIGHT);
    press_key(KEY_TAB);
    assert_string_equal(game.interaction.focused, "start-over");
    controller_key(&game, (Key){.code = KEY_TAB, .shift = true}, 0);
    assert_string_equal(game.interaction.focused, "cell.5");
}

TEST(a_refused_shortcut_says_why_for_a_moment) {
    open_game();
    press_ctrl('z');
    assert_string_equal(label("notice"), "There is no move to take back");
    wait_ms((int)(dispatch_next_wake(&game.app) - game.app.now));
    assert_null(screen_find(&game.screen, "notice"));
}

TEST(control_keys_withdraw_start_over_and_quit) {
    open_game();
    click_cells("012");
    press_ctrl('z');
    assert_string_equal(board_text(), "OX.......");
    press_ctrl('n');
    assert_string_equal(board_text(), ".........");
    press_ctrl('q');
    assert_true(game.app.effects.quit);
}

TEST(help_shields_the_board) {
    open_game();
    press_key(KEY_F1);
    assert_string_equal(game.screen.name, "help");
    press_key('5');
    press_key(KEY_ESCAPE);
    assert_string_equal(board_text(), ".........");
}

RUN_TESTS(CASE(digits_count_from_the_top_and_the_keypad_from_the_bottom),
          CASE(arrows_and_enter_play),
          CASE(tab_takes_the_board_as_one_stop_and_returns_to_its_cell),
          CASE(a_refused_shortcut_says_why_for_a_moment),
          CASE(control_keys_withdraw_start_over_and_quit), CASE(help_shields_the_board))
