/* The mark that goes next, and forbidden squares. */
#include <string.h>

#include "desktop/input/narration.h"
#include "support/far_side.h"
#include "support/test.h"

#define SIX_MARKS "b2 a1 c1 a3 a2 c2"
#define DOUBLE_THREE ttt_refusal_text(TTT_DOUBLE_THREE)

static int cells_with(int flag) {
    int count = 0;
    for (int i = 0; i < game.screen.count; i++)
        count += (game.screen.widgets[i].look.flags & flag) != 0;
    return count;
}

static const char *news(void) {
    static Speech speech;
    narration_follow(&(Narration){0}, &game.screen, &game.interaction, &speech);
    return speech.news;
}

static void open_after(const char *board, const char *moves) {
    open_table(board, PERSON);
    click_squares(moves);
    wait_ms(1000);
}

TEST(the_oldest_mark_is_dimmed_and_then_fades) {
    open_after("vanishing", SIX_MARKS);
    assert_true(square("b2")->look.flags & LOOK_FADING);
    assert_int_equal(cells_with(LOOK_FADING | LOOK_GONE), 1);
    press_key('2');
    assert_string_equal(board_text(), "XOOO.XX..");
    assert_true(square("a1")->look.flags & LOOK_FADING);
    assert_string_equal(label("gone"), "O");
    assert_memory_equal(&widget("gone")->rect, &square("b2")->rect, sizeof(Rect));
    assert_true(motion_progress(widget("gone")->motion, game.app.now) == 0);
    wait_ms(1000);
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
}

TEST(withdrawing_brings_the_mark_back_and_redoing_takes_it_again) {
    open_after("vanishing", SIX_MARKS " b1");
    click("withdraw");
    assert_string_equal(board_text(), "X.OOOXX..");
    assert_int_equal(square("b2")->motion.start, game.app.now);
    assert_false(is_shown("gone"));
    press_ctrl('y');
    assert_string_equal(board_text(), "XOOO.XX..");
    assert_int_equal(widget("gone")->motion.start, game.app.now);
}

TEST(the_dimmed_mark_says_why_it_cannot_be_played) {
    open_after("vanishing", SIX_MARKS);
    assert_false(is_shown("notice"));
    click_squares("b2");
    assert_string_equal(label("notice"), "That square is free only after this move");
    wait_ms(9000);
    press_key('5');
    assert_string_equal(label("notice"), "That square is free only after this move");
}

TEST(a_square_can_be_played_while_its_old_mark_fades) {
    open_table("vanishing", PERSON);
    click("mode");
    click_squares(SIX_MARKS " b1 b2");
    assert_string_equal(board_text(), ".OOOXXX..");
    assert_string_equal(label("timer"), "2.0");
    wait_ms(2000);
    assert_int_equal(cells_with(LOOK_FADING), 0);
}

TEST(a_forbidden_square_is_marked_on_the_starters_turn_and_says_why) {
    open_after("renju", BEFORE_DOUBLE_THREE);
    assert_int_equal(cells_with(LOOK_FORBIDDEN), 1);
    assert_string_equal(square("h8")->tip, DOUBLE_THREE);
    click_squares("h8");
    assert_string_equal(label("notice"), DOUBLE_THREE);
    click_squares("a1");
    assert_int_equal(cells_with(LOOK_FORBIDDEN), 0);
    click_squares("h8");
    assert_string_equal(square("h8")->label, "X");
}

TEST(in_review_a_forbidden_square_answers_the_pointer_and_the_keys) {
    open_after("renju", BEFORE_DOUBLE_THREE " a1 a15 b1 b15 c1 c15 d1 d15 e1");
    click("review");
    press_key(KEY_LEFT);
    click_squares("h8");
    assert_string_equal(label("notice"), DOUBLE_THREE);
    press_key(KEY_TAB);
    press_key(KEY_TAB);
    assert_ptr_equal(interaction_focused(&game.interaction, &game.screen), square("h8"));
    assert_string_equal(square("h8")->tip, DOUBLE_THREE);
}

TEST(online_a_forbidden_square_is_refused_without_asking_the_server) {
    sit_down();
    tell_game(3, "'board_type':'renju','moves':[110,126,111,98,82,129,97,81]");
    int sent = requests_to("/api/game/k");
    click_squares("h8");
    assert_true(square("h8")->look.flags & LOOK_FORBIDDEN);
    assert_string_equal(label("notice"), DOUBLE_THREE);
    assert_int_equal(requests_to("/api/game/k"), sent);
    close_store();
}

TEST(speech_tells_the_signs_with_the_move) {
    open_after("vanishing", SIX_MARKS " b1");
    assert_string_equal(news(), "O on b1\nO on b2 has gone\nX on a1 goes next\nX to move");
    open_after("renju", BEFORE_DOUBLE_THREE);
    assert_string_equal(news(),
                        "X on g6\nh8\nForbidden: it would make two open threes at once\nO to move");
}

static bool help_pictures(ttt_sign sign) {
    click("help");
    const Picture *picture = widget("picture")->data;
    return memchr(picture->signs, (int)sign, sizeof picture->signs) != NULL;
}

TEST(pictures_show_the_signs) {
    open_table("vanishing", PERSON);
    assert_true(help_pictures(TTT_SIGN_FADING));
    open_table("renju", PERSON);
    assert_true(help_pictures(TTT_SIGN_FORBIDDEN));
}

TEST(a_line_that_loses_is_explained) {
    open_table("misere", PERSON);
    static const char *const CELLS[] = {"cell.0", "cell.4", "cell.1", "cell.8", "cell.2"};
    for (int i = 0; i < TTT_COUNT(CELLS); i++) click(CELLS[i]);
    assert_string_equal(label("status"), "X wins");
    assert_string_equal(label("subtitle"), "Misère · making a line loses");
}

RUN_TESTS(CASE(a_line_that_loses_is_explained), CASE(the_oldest_mark_is_dimmed_and_then_fades),
          CASE(withdrawing_brings_the_mark_back_and_redoing_takes_it_again),
          CASE(the_dimmed_mark_says_why_it_cannot_be_played),
          CASE(a_square_can_be_played_while_its_old_mark_fades),
          CASE(a_forbidden_square_is_marked_on_the_starters_turn_and_says_why),
          CASE(in_review_a_forbidden_square_answers_the_pointer_and_the_keys),
          CASE(online_a_forbidden_square_is_refused_without_asking_the_server),
          CASE(speech_tells_the_signs_with_the_move), CASE(pictures_show_the_signs))
