#include <string.h>

#include "support/player.h"
#include "support/scratch.h"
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
    assert_string_equal(label("progress"), "Analysing… 8%");
    assert_false(is_enabled("losing-move"));
    let_it_think();
    click("losing-move");
    assert_string_equal(label("move"), "Move 2 of 7: X played b1");
    assert_string_equal(label("verdict"), "Proved: this move lost the game. Better was b2.");
    assert_int_equal(widget("cell.4")->look.flags, LOOK_SUGGESTED);
    assert_string_equal(label("reason"), "Why b2: it keeps at least a draw.");
    assert_string_equal(label("move.2"), "b1 Blunder ●");
    assert_int_equal(((const GraphPoint *)widget("graph")->data)[2].fault, POINT_SURE);
}

TEST(estimates_are_not_called_proofs) {
    open_game();
    click_cells("0148");
    assert_false(ttt_match_apply(&game.app.table.match, (ttt_action){TTT_RESIGN, 1}, 0));
    press_key('r');
    static const int EXPECTATIONS[] = {500, 500, 480, 520, 900}; /* for the side to move */
    for (Job job; (job = job_wanted(&game.app)).key.kind != JOB_NONE;) {
        Answer answer = {.key = job.key};
        if (job.key.kind == JOB_REVIEW) answer.review = job.review;
        for (int i = 0; i < job.review.count; i++)
            answer.review.items[i].thought =
                (ttt_thought){.move = 7, .expectation = EXPECTATIONS[job.review.items[i].moves]};
        controller_answer(&game, &answer);
    }
    click("losing-move");
    assert_string_equal(label("move"), "Move 4 of 4: X played c3");
    assert_string_equal(label("verdict"),
                        "Estimate: this move probably lost the game. Better was b3.");
    assert_string_equal(label("move.4"), "c3 Mistake ○");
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

TEST(try_it_yourself_starts_before_the_mistake_against_best) {
    review_a_win();
    let_it_think();
    click("next-mistake");
    click("try-it");
    assert_string_equal(board_text(), "O........");
    assert_string_equal(label("status"), "Your move");
    assert_true(game.app.table.seats[0].computer && game.app.table.seats[0].level == TTT_BEST);
    assert_int_equal(game.app.table.notes, TTT_PRACTICE);
    assert_string_equal(label("summary"), "Find a better move than b1");
    click_cells("4");
    assert_string_equal(label("summary"), "That was the better move. Play on.");
    click("try-again");
    click_cells("8");
    let_it_think();
    click("try-again");
    assert_string_equal(board_text(), "O........");
    click("start-over");
    click_cells("4");
    assert_false(is_shown("try-again") || game.app.table.notes);
}

TEST(a_proved_win_is_numbered_to_its_end_and_can_be_stepped_through) {
    review_a_win();
    click("move.2");
    let_it_think();
    assert_false(is_shown("number.6"));
    click("show-win");
    int numbers = 0;
    for (int i = 0; i < game.screen.count; i++)
        numbers += strncmp(game.screen.widgets[i].id, "number.", 7) == 0;
    assert_int_equal(numbers, 5);
    click("step-win");
    click("last");
    assert_string_equal(label("verdict"), "O has won.");
}

TEST(a_proved_win_is_played_out_from_the_winning_side) {
    review_a_win();
    click("move.3");
    let_it_think();
    click("play-best");
    assert_true(ttt_table_awaits_computer(&game.app.table));
    assert_true(game.app.table.seats[1].computer);
}

TEST(the_top_moves_show_their_values_and_then_the_window_rests) {
    review_a_win();
    click("move.1");
    let_it_think();
    assert_string_equal(label("top.1"), "b2 draws");
    assert_non_null(strstr(label("top.3"), " loses"));
    assert_false(is_shown("deepening"));
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
    click("top.1");
    assert_string_equal(board_text(), "O...X....");
}

TEST(variations_are_walked_and_deleted_with_the_keys) {
    review_a_win();
    click("move.1");
    press_key('5');
    press_key('9');
    press_key(KEY_LEFT);
    press_key(KEY_UP);
    assert_string_equal(board_text(), "OX.......");
    assert_string_equal(label("variation.8"), "b2 c3");
    press_key(KEY_DELETE);
    assert_string_equal(label("notice"), "This move was played in the game");
    press_key(KEY_DOWN);
    press_key(KEY_END);
    assert_string_equal(board_text(), "O...X...O");
    click("variation.8");
    press_key(KEY_DELETE);
    assert_string_equal(board_text(), "O........");
    assert_false(is_shown("variation.8"));
}

static void open_analysis(const char *board) {
    open_table(board, TTT_EASY);
    click("new-game");
    click("analyse");
}

TEST(on_the_board_the_arrows_pick_a_square) {
    open_analysis("gomoku");
    for (int tabs = 0; strcmp(game.interaction.focused, "cell.112") != 0; tabs++) {
        assert_in_range(tabs, 0, 30);
        press_key(KEY_TAB);
    }
    press_key(KEY_RIGHT);
    press_key(KEY_ENTER);
    assert_string_equal(label("move.1"), "i8");
}

TEST(marks_can_show_their_numbers) {
    open_analysis("vanishing");
    click_cells("0123578");
    assert_false(is_shown("number.8"));
    click("numbers");
    assert_string_equal(label("number.8"), "7");
    assert_false(is_shown("number.0"));
}

TEST(a_position_is_copied_as_a_line_of_input) {
    open_analysis("classic");
    click_cells("40");
    click("copy-position");
    assert_string_equal(game.app.effects.copy, "o../.x./... x");
    open_analysis("ultimate");
    click_squares("e5 d4");
    click("copy-position");
    assert_string_equal(game.app.effects.copy, "e5 d4");
    assert_false(is_enabled("set-up"));
}

TEST(a_position_is_set_up_and_analysed_or_played) {
    open_analysis("classic");
    click("set-up");
    click_cells("012");
    assert_string_equal(widget("analyse")->refusal, "The game is already over in this position");
    click_cells("2");
    click("brush.second");
    click_cells("4");
    click("turn.second");
    click("back");
    click("set-up");
    click("analyse");
    let_it_think();
    assert_string_equal(board_text(), "OO..X....");
    assert_string_equal(label("top.1"), "c1 draws");
    click("set-up");
    click("play-best");
    assert_string_equal(board_text(), "OO..X....");
    assert_string_equal(label("status"), "Your move");
}

TEST(marks_that_are_set_up_fall) {
    open_analysis("four-in-a-row");
    click("set-up");
    click("cell.0");
    click("brush.second");
    click("cell.0");
    assert_string_equal(label("cell.28"), "X");
    click("brush.erase");
    click("cell.35");
    assert_string_equal(label("cell.35"), "X");
    assert_string_equal(label("cell.28"), "");
}

static void review_newest_after_restart(const char *folder) {
    open_stored_game(folder);
    click("games");
    click("review");
}

TEST(variations_and_analyses_are_there_after_a_restart) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    click_cells("0148632");
    click("review");
    click("move.1");
    click_cells("48");
    review_newest_after_restart(folder);
    assert_string_equal(label("variation.8"), "b2 c3");
    click("new-game");
    click("analyse");
    click_cells("40");
    click("previous");
    click_cells("1");
    review_newest_after_restart(folder);
    assert_string_equal(label("title"), "Analysis board");
    assert_string_equal(label("variation.3"), "b1");
    close_store();
}

static void paste(const char *text) {
    controller_paste(&game, text);
    run_disk_tasks();
}

TEST(a_pasted_tree_or_position_opens_on_the_analysis_board) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    paste("(;GM[4];B[hh](;W[ih]C[Solid.])(;W[ii]))");
    assert_string_equal(label("comment"), "Solid.");
    assert_string_equal(label("variation.3"), "i9");
    paste("x../.o./..x o");
    assert_string_equal(game.screen.name, "review");
    assert_string_equal(board_text(), "O...X...O");
    close_store();
}

TEST(a_hint_draws_both_lines_of_a_fork) {
    open_game();
    click_cells("0148");
    click("hint");
    let_it_think();
    assert_true(is_shown("stroke.0.6"));
    assert_true(is_shown("stroke.2.6") || is_shown("stroke.3.5"));
    click_cells("6");
    assert_false(is_shown("stroke.0.6"));
}

TEST(threats_are_marked_on_request_and_count_as_a_hint) {
    open_game();
    click_cells("041");
    assert_false(is_shown("threat.2") || game.app.table.notes);
    click("settings");
    click("threats.on");
    click("back");
    assert_true(is_shown("threat.2"));
    click_cells("2");
    assert_true(game.app.table.notes & TTT_HINTED);
    click("start-over");
    click("mode");
    click_cells("041");
    assert_false(is_shown("threat.2") || game.app.table.notes);
}

TEST(it_leads_to_the_move_that_lost_unless_the_reader_has_moved) {
    review_a_win();
    let_it_think();
    assert_string_equal(label("move"), "Move 2 of 7: X played b1");
    review_a_win();
    click("previous");
    let_it_think();
    assert_string_equal(label("move"), "Move 6 of 7: X played a2");
}

RUN_TESTS(CASE(it_finds_the_move_that_lost_and_the_better_one),
          CASE(estimates_are_not_called_proofs), CASE(a_draw_has_no_losing_move),
          CASE(buttons_keys_and_the_graph_all_step), CASE(leaving_stops_the_analysis),
          CASE(playing_on_starts_from_the_move_shown_and_keeps_the_result),
          CASE(try_it_yourself_starts_before_the_mistake_against_best),
          CASE(a_proved_win_is_numbered_to_its_end_and_can_be_stepped_through),
          CASE(a_proved_win_is_played_out_from_the_winning_side),
          CASE(the_top_moves_show_their_values_and_then_the_window_rests),
          CASE(variations_are_walked_and_deleted_with_the_keys),
          CASE(on_the_board_the_arrows_pick_a_square), CASE(marks_can_show_their_numbers),
          CASE(a_position_is_copied_as_a_line_of_input),
          CASE(a_position_is_set_up_and_analysed_or_played), CASE(marks_that_are_set_up_fall),
          CASE(variations_and_analyses_are_there_after_a_restart),
          CASE(a_pasted_tree_or_position_opens_on_the_analysis_board),
          CASE(a_hint_draws_both_lines_of_a_fork),
          CASE(threats_are_marked_on_request_and_count_as_a_hint),
          CASE(it_leads_to_the_move_that_lost_unless_the_reader_has_moved))
