/* Boards on which marks fall. */
#include <string.h>

#include "desktop/input/narration.h"
#include "support/far_side.h"
#include "support/test.h"

static const ttt_position *const position = &game.app.table.match.position;

static void open_columns(void) {
    open_table("four-in-a-row", PERSON);
}

TEST(any_part_of_a_column_plays_its_lowest_free_square) {
    open_columns();
    click_squares("d1 d6");
    Rect above = square("d2")->rect;
    click_at((Point){above.x + 9, above.y + above.h}, 1000); /* between two squares */
    controller_press(&game, rect_centre(square("d1")->rect));
    controller_release(&game, rect_centre(square("d2")->rect), 2000);
    assert_string_equal(board_text(), "......."
                                      "......."
                                      "...X..."
                                      "...O..."
                                      "...X..."
                                      "...O...");
    controller_press(&game, rect_centre(square("d1")->rect));
    controller_release(&game, rect_centre(square("e1")->rect), 3000);
    assert_int_equal(position->count, 4);
}

TEST(pointing_shows_only_where_the_mark_would_land) {
    open_columns();
    click_squares("c");
    controller_point(&game, rect_centre(square("c2")->rect));
    assert_true(square("c5")->look.flags & LOOK_AIMED);
    assert_string_equal(square("c5")->ghost, "X");
    assert_null(square("c2")->ghost);
    assert_false(square("d6")->look.flags & LOOK_AIMED);
    controller_leave(&game);
    assert_false(square("c5")->look.flags & LOOK_AIMED);
}

TEST(a_full_column_says_so) {
    open_columns();
    click_squares("a a a a a a a3");
    assert_int_equal(position->count, 6);
    assert_string_equal(label("notice"), "That column is full");
}

TEST(the_line_follows_the_fall_and_then_the_window_sleeps) {
    open_columns();
    click_squares("a a b b c c d");
    Motion fall = square("d6")->motion;
    assert_true(fall.start == game.app.now && fall.length > 0);
    assert_int_equal(first_of_kind(WIDGET_LINE)->motion.start, fall.start + fall.length);
    wait_ms(2000);
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
}

TEST(with_reduced_motion_a_mark_is_there_at_once) {
    open_columns();
    game.app.settings.reduced_motion = true;
    click_squares("d");
    assert_true(motion_progress(square("d6")->motion, game.app.now) == 1);
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
}

TEST(the_arrows_and_digits_pick_columns) {
    open_columns();
    static const int KEYS[] = {KEY_LEFT,  KEY_ENTER, KEY_RIGHT,     KEY_ENTER,
                               KEY_ENTER, '1',       KEY_PAD_1 + 6, '8'};
    for (int i = 0; i < TTT_COUNT(KEYS); i++) press_key(KEYS[i]);
    assert_string_equal(board_text() + 28, "....O.."
                                           "X..OX.O");
    press_key(KEY_DOWN);
    assert_int_equal(interaction_focused(&game.interaction, &game.screen)->kind, WIDGET_BUTTON);
    open_table("12,6,4,gravity", PERSON);
    press_key('1');
    assert_int_equal(position->count, 0);
}

TEST(speech_names_the_column_and_where_a_mark_lands) {
    Narration said = {0};
    Speech speech;
    open_columns();
    click_squares("e e e e e e d");
    press_key(KEY_LEFT);
    narration_follow(&said, &game.screen, &game.interaction, &speech);
    press_key(KEY_RIGHT);
    narration_follow(&said, &game.screen, &game.interaction, &speech);
    assert_string_equal(speech.sight, "Column e, full");
    press_key(KEY_LEFT);
    narration_follow(&said, &game.screen, &game.interaction, &speech);
    assert_string_equal(speech.sight, "Column d, lands on d5");
    press_key(KEY_ENTER);
    narration_follow(&said, &game.screen, &game.interaction, &speech);
    assert_string_equal(speech.news, "X on d5\nO to move");
    assert_string_equal(speech.sight, "");
}

TEST(online_a_column_sends_its_square_and_the_answer_falls) {
    sit_down();
    tell_game(3, "'board_type':'four-in-a-row'");
    click_squares("d1");
    assert_non_null(strstr(last_request.body, "\"position\":38"));
    wait_ms(1000);
    tell_game(5, "'board_type':'four-in-a-row','moves':[38,31]");
    assert_int_equal(square("d5")->motion.start, game.app.now);
    assert_true(motion_progress(square("d6")->motion, game.app.now) == 1);
    close_store();
}

RUN_TESTS(CASE(any_part_of_a_column_plays_its_lowest_free_square),
          CASE(pointing_shows_only_where_the_mark_would_land), CASE(a_full_column_says_so),
          CASE(the_line_follows_the_fall_and_then_the_window_sleeps),
          CASE(with_reduced_motion_a_mark_is_there_at_once),
          CASE(the_arrows_and_digits_pick_columns),
          CASE(speech_names_the_column_and_where_a_mark_lands),
          CASE(online_a_column_sends_its_square_and_the_answer_falls))
