#include "support/player.h"
#include "support/test.h"

/* X's answer to the corner is already lost. */
static void review_a_win(void) {
    open_game();
    click_cells("0148632");
    assert_string_equal(label("status"), "O wins");
    click("review");
}

TEST(it_finds_the_move_that_lost_and_the_better_one) {
    review_a_win();
    assert_string_equal(label("progress"), "Analysing… 12%");
    assert_false(is_enabled("losing-move"));
    let_it_think();
    click("losing-move");
    assert_string_equal(label("move"), "Move 2 of 7: X played b1");
    assert_string_equal(label("verdict"), "Proved: this move lost the game. Better was b2.");
    assert_int_equal(widget("cell.4")->look.flags, LOOK_SUGGESTED);
}

TEST(estimates_are_not_called_proofs) {
    review_a_win();
    /* For the side to move, from the position after six moves back to the empty board. */
    static const int EXPECTATIONS[] = {950, 100, 900, 520, 480, 500, 500};
    for (int i = 0; i < TTT_COUNT(EXPECTATIONS); i++)
        controller_answer(&game, &(Answer){.key = job_wanted(&game.app).key,
                                           .thought = {.move = 7, .expectation = EXPECTATIONS[i]}});
    click("losing-move");
    assert_string_equal(label("move"), "Move 4 of 7: X played c3");
    assert_string_equal(label("verdict"),
                        "Estimate: this move probably lost the game. Better was b3.");
}

TEST(a_draw_has_no_losing_move) {
    open_game();
    click_cells("402635718");
    click("review");
    let_it_think();
    assert_string_equal(label("verdict"), "The game is drawn.");
    assert_false(is_enabled("losing-move"));
}

TEST(buttons_keys_and_the_graph_all_step) {
    review_a_win();
    click("previous");
    press_key(KEY_LEFT);
    assert_string_equal(board_text(), "OX..O.O.X");
    Rect graph = widget("graph")->rect;
    click_at((Point){graph.x + graph.w / 7, graph.y}, 0);
    assert_string_equal(board_text(), "O........");
}

TEST(leaving_stops_the_analysis) {
    review_a_win();
    assert_int_equal(job_wanted(&game.app).key.kind, JOB_REVIEW);
    click("back");
    assert_int_equal(job_wanted(&game.app).key.kind, JOB_NONE);
}

TEST(playing_on_starts_from_the_move_shown_and_keeps_the_result) {
    review_a_win();
    click("first");
    click("next");
    click("play-on");
    assert_string_equal(board_text(), "O........");
    assert_string_equal(label("status"), "X to move");
    assert_string_equal(label("tally.0"), "1");
}

RUN_TESTS(CASE(it_finds_the_move_that_lost_and_the_better_one),
          CASE(estimates_are_not_called_proofs), CASE(a_draw_has_no_losing_move),
          CASE(buttons_keys_and_the_graph_all_step), CASE(leaving_stops_the_analysis),
          CASE(playing_on_starts_from_the_move_shown_and_keeps_the_result))
