/* The solver for four in a row with gravity, and its book. */
#include "core/notation.h"
#include "engine/gravity/book.h"
#include "engine/gravity/gravity.h"
#include "engine/gravity/pairing.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/test.h"

enum { AMPLE_MS = 600000 };

static ttt_value value_by_rules(const ttt_position *position) {
    ttt_budget budget = {.time_ms = AMPLE_MS, .table_bytes = 1 << 18};
    ttt_limit limit = ttt_limit_start(budget);
    return ttt_generic_solve(position, (ttt_exact_player){.search = ttt_search_by_rules}, budget,
                             &limit)
        .value;
}

/* Boards of odd and even sides, on which pairs fall differently. */
static ttt_position sample_position(int number, ttt_random *random) {
    static const char *const BOARDS[] = {"four-in-a-row", "5,5,4,gravity", "6,5,4,gravity",
                                         "5,4,4,gravity", "4,7,4,gravity"};
    return random_position(board_named(BOARDS[number % TTT_COUNT(BOARDS)]), 6 + number % 7, random);
}

TEST(it_solves_as_the_search_by_the_rules_does_and_its_move_keeps_the_value) {
    ttt_random random = {1};
    ttt_budget budget = {.time_ms = AMPLE_MS, .table_bytes = 1 << 16};
    for (int i = 0; i < scaled(140); i++) {
        ttt_position position = sample_position(i, &random);
        ttt_thought thought = ttt_engine_solve(&position, budget);
        assert_int_equal(thought.value, value_by_rules(&position));
        ttt_position next = ttt_position_with(&position, thought.move);
        assert_int_equal(ttt_engine_solve(&next, budget).expectation, 1000 - thought.expectation);
    }
}

TEST(what_pairing_promises_is_true) {
    ttt_random random = {2};
    int seen[PAIRING_WINS + 1] = {0}, wins[TTT_MAX_CELLS];
    for (int i = 0; i < scaled(700); i++) {
        ttt_position position = sample_position(i, &random);
        ttt_frame frame = frame_of(position.board);
        ttt_marks marks = marks_of(&position);
        uint64_t threats = winning_cells(&frame, marks.own ^ marks.all, marks.all);
        if (threats & playable(&frame, marks) || ttt_position_winning_moves(&position, wins))
            continue;
        ttt_pairing pairing = pairing_of(&frame, marks, threats);
        seen[pairing]++;
        if (pairing == PAIRING_HOLDS)
            assert_int_not_equal(value_by_rules(&position), TTT_PROVED_WIN);
        if (pairing == PAIRING_WINS) assert_int_equal(value_by_rules(&position), TTT_PROVED_LOSS);
    }
    for (int i = 0; i < TTT_COUNT(seen); i++) assert_true(seen[i] > 20);
}

TEST(the_book_opens_in_the_middle_and_answers_a_mirror_image_alike) {
    ttt_position empty = ttt_position_new(BOOK_BOARD);
    assert_string_equal(ttt_square_name(BOOK_BOARD, ttt_book_move(&empty)).text, "d6");
    ttt_position left = ttt_position_after(BOOK_BOARD, "d c"),
                 right = ttt_position_after(BOOK_BOARD, "d e");
    assert_int_not_equal(ttt_book_move(&left), TTT_NO_CELL);
    assert_int_equal(ttt_book_move(&left) % BOOK_BOARD.width +
                         ttt_book_move(&right) % BOOK_BOARD.width,
                     BOOK_BOARD.width - 1);
    empty = ttt_position_new(board_named("7,5,4,gravity"));
    assert_int_equal(ttt_book_move(&empty), TTT_NO_CELL);
}

TEST(moving_first_against_hard_best_has_a_proved_win_at_every_move) {
    for (int game = 0; game < scaled(3); game++) {
        ttt_position position = ttt_position_new(BOOK_BOARD);
        while (position.result == TTT_ONGOING) {
            ttt_budget budget = {.seed = 100 * game + position.count, .time_ms = AMPLE_MS};
            ttt_thought thought = ttt_engine_move(
                &position, position.turn == TTT_FIRST ? TTT_BEST : TTT_HARD, budget);
            if (position.turn == TTT_FIRST) assert_int_equal(thought.value, TTT_PROVED_WIN);
            ttt_position_play(&position, thought.move);
        }
        assert_int_equal(position.result, TTT_FIRST_WINS);
    }
}

RUN_TESTS(CASE(it_solves_as_the_search_by_the_rules_does_and_its_move_keeps_the_value),
          CASE(what_pairing_promises_is_true),
          CASE(the_book_opens_in_the_middle_and_answers_a_mirror_image_alike),
          CASE(moving_first_against_hard_best_has_a_proved_win_at_every_move))
