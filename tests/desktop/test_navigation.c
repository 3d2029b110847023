/* Going between an online game and the other pages. */
#include <string.h>

#include "support/far_side.h"
#include "support/test.h"

static void assert_on(const char *page) {
    assert_string_equal(game.screen.name, page);
}

TEST(an_online_game_has_themes_and_mute) {
    sit_down();
    click("theme.next");
    click("mute");
    assert_true(game.app.settings.theme == 1 && game.app.settings.muted);
}

TEST(other_pages_say_when_it_is_the_players_move_and_lead_back) {
    static const Size SIZES[] = {{400, 480}, {1120, 660}};
    for (int i = 0; i < TTT_COUNT(SIZES); i++) {
        sit_down();
        controller_resize(&game, SIZES[i]);
        tell_game(3, "'moves':[4]," X_MAY("'resign'"));
        click("games");
        assert_true(!is_shown("online") || strcmp(label("online"), "Online") == 0);
        tell_game(4, "'moves':[4,0]");
        assert_string_equal(label("online"), "Your move");
        click("online");
        assert_on("online-game");
        click("online");
        assert_on("lobby");
    }
}

static void go_back_to_the_game_here(void) {
    for (int i = 0; i < 3; i++) press_key(KEY_ESCAPE);
    assert_on("play");
}

TEST(online_reopens_a_game_that_was_left_unfinished_but_not_one_that_ended) {
    sit_down();
    go_back_to_the_game_here();
    click("online");
    tell_game(3, "'moves':[4,0]");
    assert_string_equal(board_text(), "O...X....");
    tell_game(4, "'moves':[4,0],'winner':'PLAYER_O','ending':'resigned'");
    go_back_to_the_game_here();
    click("online");
    assert_on("online");
}

TEST(escape_leaves_a_question_before_it_leaves_the_game) {
    sit_down();
    click("resign");
    press_key(KEY_ESCAPE);
    assert_true(is_shown("resign"));
    press_key(KEY_ESCAPE);
    assert_on("lobby");
}

TEST(the_focus_goes_to_the_board_when_a_friend_arrives) {
    enter_lobby();
    click("invite");
    answer(200, game_json(1, "'open_seat':'PLAYER_O'"));
    press_key(KEY_DOWN);
    assert_string_equal(game.interaction.focused, "copy-link");
    tell_game(2, "");
    assert_string_equal(game.interaction.focused, "cell.4");
}

TEST(a_clock_here_does_not_run_out_behind_an_online_game) {
    connect_to("example.test");
    click("back");
    click("back");
    click("mode");
    click_cells("4");
    controller_paste(&game, "https://example.test/game/k");
    run_disk_tasks();
    answer(200, "{}");
    wait_ms(5000);
    go_back_to_the_game_here();
    assert_string_equal(label("tally.0"), "0");
    assert_string_equal(label("status"), "O to move");
    close_store();
}

RUN_TESTS(CASE(an_online_game_has_themes_and_mute),
          CASE(other_pages_say_when_it_is_the_players_move_and_lead_back),
          CASE(online_reopens_a_game_that_was_left_unfinished_but_not_one_that_ended),
          CASE(escape_leaves_a_question_before_it_leaves_the_game),
          CASE(the_focus_goes_to_the_board_when_a_friend_arrives),
          CASE(a_clock_here_does_not_run_out_behind_an_online_game))
