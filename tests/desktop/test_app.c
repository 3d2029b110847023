#include "support/player.h"
#include "support/test.h"

static Sound take_sound(void) {
    Sound sound = game.app.effects.sound;
    game.app.effects.sound = SOUND_NONE;
    return sound;
}

TEST(it_opens_peaceful_with_o_to_move) {
    open_game();
    assert_string_equal(label("status"), "O to move");
    assert_string_equal(label("mode"), "Mode: Peaceful");
    assert_string_equal(label("randomize"), "Randomize Starting Player: OFF");
    assert_string_equal(label("theme"), "Theme 1/15");
    assert_null(screen_find(&game.screen, "timer"));
    assert_true(controller_next_wake(&game) == TTT_NEVER);
}

TEST(a_win_marks_its_line_and_the_last_move) {
    open_game();
    click_cells("03241");
    assert_string_equal(label("status"), "O wins");
    assert_int_equal(widget("cell.0")->look.flags, LOOK_WON);
    assert_int_equal(widget("cell.1")->look.flags, LOOK_WON | LOOK_LAST);
    assert_int_equal(widget("cell.3")->look.flags, 0);
}

TEST(the_loop_sleeps_once_the_celebration_is_over) {
    open_game();
    click_cells("03241");
    int frames = 0;
    for (ttt_time wake; (wake = controller_next_wake(&game)) != TTT_NEVER && frames < 999; frames++)
        wait_ms((int)(wake - game.app.now));
    assert_in_range(frames, 20, 120);
    assert_in_range(game.app.now, 1000, 2000);
}

TEST(the_clock_counts_down_ticks_three_times_and_ends_the_game) {
    open_game();
    click("mode");
    assert_string_equal(label("timer"), "2.0");
    int ticks = 0;
    for (ttt_time wake; (wake = dispatch_next_wake(&game.app)) != TTT_NEVER;) {
        wait_ms((int)(wake - game.app.now));
        ticks += take_sound() == SOUND_TICK;
    }
    assert_int_equal(game.app.now, 2000);
    assert_int_equal(ticks, 3);
    assert_string_equal(label("timer"), "0.0");
    assert_string_equal(label("status"), "X wins on time");
}

TEST(a_late_click_finds_the_board_locked) {
    open_game();
    click("mode");
    click_at(rect_centre(widget("cell.4")->rect), 2000);
    assert_string_equal(board_text(), ".........");
    assert_string_equal(label("status"), "X wins on time");
}

TEST(starting_over_after_the_deadline_does_not_escape_the_loss) {
    open_game();
    click("mode");
    click_cells("4");
    click_at(rect_centre(widget("start-over")->rect), 2001);
    assert_string_equal(label("tally.0"), "1");
}

TEST(a_press_that_slides_off_does_nothing) {
    open_game();
    controller_press(&game, rect_centre(widget("cell.0")->rect));
    controller_release(&game, rect_centre(widget("cell.1")->rect), 0);
    assert_string_equal(board_text(), ".........");
}

TEST(each_event_has_its_sound_unless_muted) {
    open_game();
    click_cells("0");
    assert_int_equal(take_sound(), SOUND_MOVE_0);
    click_cells("12435768");
    assert_int_equal(take_sound(), SOUND_DRAW);
    click("withdraw");
    assert_int_equal(take_sound(), SOUND_WITHDRAW);
    click("start-over");
    click_cells("03241");
    assert_int_equal(take_sound(), SOUND_WIN);
    click("mute");
    click("withdraw");
    assert_int_equal(take_sound(), SOUND_NONE);
}

RUN_TESTS(CASE(it_opens_peaceful_with_o_to_move), CASE(a_win_marks_its_line_and_the_last_move),
          CASE(the_loop_sleeps_once_the_celebration_is_over),
          CASE(the_clock_counts_down_ticks_three_times_and_ends_the_game),
          CASE(a_late_click_finds_the_board_locked),
          CASE(starting_over_after_the_deadline_does_not_escape_the_loss),
          CASE(a_press_that_slides_off_does_nothing), CASE(each_event_has_its_sound_unless_muted))
