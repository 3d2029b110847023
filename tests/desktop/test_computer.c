#include <string.h>

#include "support/player.h"
#include "support/test.h"

static int moves_made(void) {
    return game.app.table.match.position.count;
}

TEST(its_move_lands_after_a_pause_and_clicks_meanwhile_place_nothing) {
    open_table("classic", TTT_BEST);
    click_cells("01");
    Answer answer = think();
    controller_answer(&game, &answer);
    click_cells("2");
    assert_string_equal(board_text(), "O........");
    wait_ms((int)(dispatch_next_wake(&game.app) - game.app.now));
    assert_string_equal(board_text(), "O...X....");
    assert_int_equal(widget("cell.4")->look.flags, LOOK_LAST);
}

TEST(a_stale_reply_never_lands) {
    static const char *const INTERRUPTIONS[] = {"start-over", "withdraw", "new-game"};
    for (int i = 0; i < 2 * TTT_COUNT(INTERRUPTIONS); i++) {
        bool already_answered = i % 2;
        open_table("classic", TTT_BEST);
        click_cells("0");
        Answer answer = think();
        if (already_answered) controller_answer(&game, &answer);
        click(INTERRUPTIONS[i / 2]);
        if (game.app.place.page == PAGE_NEW_GAME) click("start");
        assert_int_equal(job_wanted(&game.app).key.kind, JOB_NONE);
        click_cells("4"); /* the computer is to move again, after as many moves as before */
        controller_answer(&game, &answer);
        wait_ms(5000);
        assert_string_equal(board_text(), "....O....");
    }
}

TEST(withdrawing_returns_to_the_persons_turn) {
    open_table("classic", TTT_BEST);
    click_cells("0");
    let_it_think();
    click("withdraw");
    assert_string_equal(board_text(), ".........");
    assert_string_equal(label("status"), "Your move");
}

TEST(its_opening_move_does_not_lock_the_buttons) {
    open_table("classic", TTT_BEST);
    click("switch-starter");
    let_it_think();
    assert_int_equal(moves_made(), 1);
    assert_false(is_enabled("withdraw"));
    assert_true(is_enabled("mode"));
    click("switch-starter");
    assert_int_equal(moves_made(), 0);
    assert_string_equal(label("status"), "Your move");
}

TEST(it_never_loses_on_time) {
    open_table("classic", TTT_BEST);
    click("mode");
    click_cells("0");
    wait_ms(60000);
    assert_true(controller_next_wake(&game) > game.app.now);
    let_it_think();
    assert_string_equal(label("status"), "Your move");
    assert_string_equal(label("timer"), "2.0");
}

TEST(two_computers_can_be_watched) {
    open_table("classic", TTT_BEST);
    click("new-game");
    click("change");
    click("seat.0.computer");
    click("seat.0.best");
    click("start");
    for (int move = 0; move < 9; move++) let_it_think();
    assert_string_equal(label("status"), "Draw");
}

TEST(a_hint_marks_a_square_until_the_next_move) {
    open_game();
    click_cells("041");
    click("hint");
    let_it_think();
    assert_int_equal(widget("cell.2")->look.flags, LOOK_SUGGESTED);
    assert_non_null(strstr(label("notice"), "blocks"));
    click_cells("8");
    assert_int_equal(widget("cell.2")->look.flags, 0);
    click("start-over");
    click("mode");
    assert_false(is_enabled("hint"));
}

TEST(ultimate_shows_where_to_play_and_where_a_move_sends) {
    open_table("ultimate", PERSON);
    click("cell.32");
    assert_true(widget("open.2")->look.seat == 1 && is_enabled("cell.6") && !is_enabled("cell.0"));
    controller_point(&game, rect_centre(widget("cell.24")->rect));
    assert_int_equal(widget("sent.6")->look.flags, LOOK_DASHED);
}

TEST(the_keyboard_is_taken_to_a_hint) {
    open_game();
    click_cells("031");
    press_key(KEY_TAB);
    press_key('h');
    let_it_think();
    press_key(KEY_ENTER);
    assert_string_equal(board_text(), "OOXX.....");
}

RUN_TESTS(CASE(the_keyboard_is_taken_to_a_hint),
          CASE(its_move_lands_after_a_pause_and_clicks_meanwhile_place_nothing),
          CASE(a_stale_reply_never_lands), CASE(withdrawing_returns_to_the_persons_turn),
          CASE(its_opening_move_does_not_lock_the_buttons), CASE(it_never_loses_on_time),
          CASE(two_computers_can_be_watched), CASE(a_hint_marks_a_square_until_the_next_move),
          CASE(ultimate_shows_where_to_play_and_where_a_move_sends))
