/* Each lesson, against the rules. */
#include <stdlib.h>
#include <string.h>

#include "coach/puzzles/attempt.h"
#include "coach/puzzles/lessons.h"
#include "coach/threats.h"
#include "core/notation.h"
#include "support/test.h"

enum { MOST_ANSWERS = 14 };

static int words_in(const char *text) {
    int count = 1;
    for (; *text; text++) count += *text == ' ';
    return count;
}

static void check_step(int lesson, int step) {
    ttt_puzzle puzzle = ttt_lesson_puzzle(lesson, step);
    const ttt_position *position = &puzzle.match.position;
    assert_int_equal(position->count, words_in(ttt_lessons[lesson].steps[step].moves));
    assert_int_equal(position->result, TTT_ONGOING);
    ttt_within *within = ttt_within_new((ttt_budget){.time_ms = 600000});
    int answers[TTT_MAX_CELLS],
        count = ttt_find_answers(within, position, puzzle.task, MOST_ANSWERS, answers);
    assert_in_range(count, 1, ttt_min(MOST_ANSWERS, ttt_position_choices(position) - 1));
    int quickest = ttt_quickest_win(within, position, position->turn,
                                    puzzle.task.aim == TTT_TO_WIN ? puzzle.task.turns : 1);
    assert_int_equal(quickest, puzzle.task.aim == TTT_TO_WIN ? puzzle.task.turns : TTT_NO_WIN);
    for (int i = 0; i < count; i++)
        assert_in_range(ttt_rule_on_move(position, puzzle.task, answers[i], (ttt_budget){0}).ruling,
                        TTT_SOLVED, TTT_GOES_ON);
    free(within);
}

TEST(each_step_is_legal_has_right_and_wrong_moves_and_hides_no_quicker_win) {
    for (int lesson = 0; lesson < TTT_LESSONS; lesson++) {
        assert_int_equal(ttt_lesson_for(ttt_lesson_board(lesson)), lesson);
        assert_in_range(ttt_lesson_length(lesson), 3, TTT_MOST_STEPS);
        for (int step = 0; step < ttt_lesson_length(lesson); step++) check_step(lesson, step);
    }
}

static ttt_puzzle step_of(const char *game, int step) {
    ttt_board board;
    assert_true(ttt_board_parse(game, &board));
    return ttt_lesson_puzzle(ttt_lesson_for(board), step);
}

static ttt_refusal refusal_at(const char *game, int step, int cell) {
    ttt_puzzle puzzle = step_of(game, step);
    return ttt_position_can_play(&puzzle.match.position, cell);
}

static ttt_sequence answer_to(const char *game, int step) {
    ttt_puzzle puzzle = step_of(game, step);
    return ttt_show_answer(&puzzle.match.position, puzzle.task, (ttt_budget){0});
}

TEST(renjus_steps_show_the_fouls_that_they_speak_of) {
    enum { H8 = 112 };
    assert_int_equal(refusal_at("renju", 0, H8), TTT_DOUBLE_THREE);
    assert_int_equal(refusal_at("renju", 1, H8), TTT_OVERLINE);
    ttt_sequence trap = answer_to("renju", 2);
    assert_true(trap.count == 3 && trap.moves[2] == H8);
}

TEST(the_stacked_threats_end_one_above_the_other) {
    for (int step = 2; step < 4; step++) {
        ttt_sequence line = answer_to("four-in-a-row", step);
        assert_int_equal(line.moves[line.count - 1], line.moves[line.count - 2] - 7);
    }
}

TEST(in_vanishing_the_top_left_mark_is_the_one_that_goes) {
    for (int step = 1; step < 3; step++) {
        ttt_puzzle puzzle = step_of("vanishing", step);
        ttt_position next =
            ttt_position_with(&puzzle.match.position, answer_to("vanishing", step).moves[0]);
        assert_int_equal(ttt_position_sign(&next, 0), TTT_SIGN_FADING);
    }
}

TEST(the_win_by_fours_is_all_fours) {
    ttt_position position = step_of("gomoku", 4).match.position;
    ttt_sequence line = answer_to("gomoku", 4);
    for (int i = 0; i + 1 < line.count; i++) {
        ttt_position_play(&position, line.moves[i]);
        ttt_position again = ttt_passed(&position);
        assert_int_equal(ttt_can_win_at_once(&again), i % 2 == 0);
    }
}

RUN_TESTS(CASE(each_step_is_legal_has_right_and_wrong_moves_and_hides_no_quicker_win),
          CASE(renjus_steps_show_the_fouls_that_they_speak_of),
          CASE(the_stacked_threats_end_one_above_the_other),
          CASE(in_vanishing_the_top_left_mark_is_the_one_that_goes),
          CASE(the_win_by_fours_is_all_fours))
