#include "coach/top_moves.h"
#include "coach/verdict.h"
#include "coach/winning_line.h"
#include "core/notation.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/solved_game.h"
#include "support/test.h"

#define BEFORE_F11 "e11 f10 g10 g11 e9 e10 f7 d10 c10 e8 e6 d7 g8 d5 h9 i10"

/* Far more than is needed, so that no test depends on the machine's speed. */
static const ttt_budget AMPLE = {.time_ms = 600000};

static ttt_review review;

static ttt_match random_game(ttt_board board, ttt_random *random, int most) {
    ttt_match match = ttt_match_new(board, 1);
    for (int moves[TTT_MAX_CELLS], count;
         most-- > 0 && (count = ttt_position_legal(&match.position, moves));)
        assert_false(ttt_match_apply(
            &match, (ttt_action){TTT_PLACE, moves[ttt_random_below(random, count)]}, 0));
    return match;
}

static ttt_fault check_verdict(const SolvedGame *game, int move) {
    ttt_position before = ttt_match_position_at(&review.match, move - 1);
    int best = solved_score(game, &before),
        played = solved_score_of_move(game, &before, review.match.moves[move - 1]);
    ttt_verdict verdict = ttt_verdict_on(&review, move);
    assert_true(verdict.proved);
    assert_int_equal(verdict.fault, best > 0 && played <= 0   ? TTT_MISSED_WIN
                                    : best == 0 && played < 0 ? TTT_BLUNDER
                                                              : TTT_FINE);
    if (verdict.fault)
        assert_int_equal(value_of_score(solved_score_of_move(game, &before, verdict.better)),
                         value_of_score(best));
    else
        assert_int_equal(verdict.better, TTT_NO_CELL);
    return verdict.fault;
}

TEST(on_3x3_every_verdict_is_proved_and_exact) {
    static const char *const BOARDS[] = {"classic", "misere", "vanishing"};
    ttt_random random = {1};
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        SolvedGame game = solve_game(board_named(BOARDS[i]));
        int met[TTT_MISSED_WIN + 1] = {0};
        while (met[TTT_BLUNDER] < scaled(3) || met[TTT_MISSED_WIN] < scaled(3)) {
            ttt_match match = random_game(board_named(BOARDS[i]), &random, 12);
            ttt_review_start(&review, &match);
            ttt_review_finish(&review, (ttt_budget){.time_ms = AMPLE.time_ms, .threads = 2});
            for (int move = 1; move <= match.position.count; move++)
                met[check_verdict(&game, move)]++;
        }
        solved_game_free(&game);
    }
}

/* Starts a review of some moves, and hands it a thought on each position in place of the engine. */
static void review_with(const char *moves, const ttt_thought *thoughts) {
    ttt_match match = match_after(ttt_board_gomoku(), moves);
    ttt_review_start(&review, &match);
    for (ttt_review_work work; (work = ttt_review_next(&review)).count > 0;) {
        for (int i = 0; i < work.count; i++) work.items[i].thought = thoughts[work.items[i].moves];
        ttt_review_record(&review, &work);
    }
}

static ttt_verdict verdict_between(ttt_value before, int chances, ttt_value after, int theirs) {
    review_with("h8", (ttt_thought[]){{.value = before, .expectation = chances},
                                      {.value = after, .expectation = theirs}});
    return ttt_verdict_on(&review, 1);
}

TEST(a_verdict_that_rests_on_an_estimate_is_not_proved) {
    static const struct {
        ttt_value before;
        int chances;
        ttt_value after;
        int theirs;
        ttt_fault fault;
    } CASES[] = {
        {TTT_UNPROVED, 600, TTT_UNPROVED, 700, TTT_MISTAKE},
        {TTT_UNPROVED, 600, TTT_UNPROVED, 500, TTT_FINE},
        {TTT_UNPROVED, 400, TTT_PROVED_WIN, 1000, TTT_BLUNDER},
        {TTT_UNPROVED, 20, TTT_PROVED_WIN, 1000, TTT_FINE},
        {TTT_PROVED_WIN, 1000, TTT_UNPROVED, 100, TTT_MISSED_WIN},
        {TTT_PROVED_WIN, 1000, TTT_UNPROVED, 20, TTT_FINE},
    };
    for (int i = 0; i < TTT_COUNT(CASES); i++) {
        ttt_verdict verdict =
            verdict_between(CASES[i].before, CASES[i].chances, CASES[i].after, CASES[i].theirs);
        assert_int_equal(verdict.fault, CASES[i].fault);
        assert_false(verdict.proved);
    }
}

TEST(a_move_into_a_proved_win_proves_the_position_before) {
    assert_true(verdict_between(TTT_UNPROVED, 600, TTT_PROVED_LOSS, 0).proved);
    assert_int_equal(review.thoughts[0].value, TTT_PROVED_WIN);
}

TEST(in_gomoku_f11_lets_a_forced_win_go) {
    ttt_match match = match_after(ttt_board_gomoku(), BEFORE_F11 " f11");
    ttt_review_start(&review, &match);
    ttt_review_work work = ttt_review_next(&review);
    ttt_budget counted = {.time_ms = AMPLE.time_ms, .nodes = 40000};
    for (int i = 0; i < work.count; i++)
        work.items[i].thought = ttt_assess(&work.items[i].position, counted);
    ttt_review_record(&review, &work);
    assert_int_equal(ttt_verdict_on(&review, 17).fault, TTT_MISSED_WIN);
    assert_string_equal(ttt_hint_reason((ttt_hint[]){ttt_better_move(&review, 17)}), "forces-win");
}

TEST(another_line_keeps_only_what_it_shares) {
    review_with("h8 i9 j7", (ttt_thought[4]){{.expectation = 500},
                                             {.expectation = 500},
                                             {.expectation = 500},
                                             {.expectation = 500}});
    ttt_match other = match_after(ttt_board_gomoku(), "h8 a1");
    ttt_review_follow(&review, &other);
    ttt_review_work work = ttt_review_next(&review);
    assert_int_equal(work.count, 1);
    assert_int_equal(work.items[0].moves, 2);
}

static void check_line(ttt_position position, ttt_result winner) {
    ttt_sequence line = ttt_winning_line(&position, ttt_engine_solve(&position, AMPLE), AMPLE);
    for (int i = 0; i < line.count; i++) {
        assert_int_equal(ttt_position_can_play(&position, line.moves[i]), TTT_ALLOWED);
        ttt_position_play(&position, line.moves[i]);
    }
    assert_int_equal(position.result, winner);
}

TEST(a_proved_win_or_loss_is_played_to_its_end_in_every_kind_of_search) {
    check_line(ttt_position_after(ttt_board_classic(), "5 2 1"), TTT_FIRST_WINS);
    check_line(ttt_position_after(board_named("misere"), "1"), TTT_SECOND_WINS);
    check_line(ttt_position_after(board_named("vanishing"), ""), TTT_FIRST_WINS);
    check_line(ttt_position_after(board_named("four-in-a-row"), "d d c c"), TTT_FIRST_WINS);
    check_line(ttt_position_after(ttt_board_gomoku(), BEFORE_F11), TTT_FIRST_WINS);
    ttt_random random = {1};
    for (int decided = 0; decided < 3;) {
        ttt_position position = random_game(ttt_board_ultimate(), &random, 56).position;
        ttt_value value = ttt_engine_solve(&position, AMPLE).value;
        if (position.result || !ttt_is_decided(value)) continue;
        check_line(position, (ttt_result)(value == TTT_PROVED_WIN ? position.turn
                                                                  : ttt_other_side(position.turn)));
        decided++;
    }
}

TEST(the_top_moves_of_classic_are_the_best_three_with_their_true_values) {
    SolvedGame game = solve_game(ttt_board_classic());
    for (int i = 0; i < game.count; i += 7) {
        const ttt_position *position = &game.positions[i];
        ttt_top_moves top = ttt_find_top_moves(position, (ttt_thought){0}, AMPLE);
        int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), better = 0;
        assert_int_equal(top.count, ttt_min(count, TTT_TOP_MOVES));
        for (int rank = 0; rank < top.count; rank++)
            assert_int_equal(top.moves[rank].value, value_of_score(solved_score_of_move(
                                                        &game, position, top.moves[rank].move)));
        int last = solved_score_of_move(&game, position, top.moves[top.count - 1].move);
        while (count-- > 0) better += solved_score_of_move(&game, position, moves[count]) > last;
        assert_true(better < top.count);
    }
    solved_game_free(&game);
}

TEST(the_top_moves_are_legal_and_differ_on_every_board) {
    static const char *const BOARDS[] = {"misere", "vanishing", "four-in-a-row", "ultimate",
                                         "5,5,4",  "7,7,5",     "renju"};
    ttt_random random = {2};
    for (int i = 0; i < 6 * TTT_COUNT(BOARDS); i++) {
        ttt_board board = board_named(BOARDS[i % TTT_COUNT(BOARDS)]);
        ttt_position position =
            random_game(board, &random, ttt_random_below(&random, ttt_board_cells(board) * 2 / 3))
                .position;
        if (position.result) continue;
        ttt_top_moves top = ttt_find_top_moves(&position, (ttt_thought){0},
                                               (ttt_budget){.time_ms = 2, .threads = 2});
        bool seen[TTT_MAX_CELLS] = {0};
        assert_int_equal(top.count, ttt_min(ttt_position_choices(&position), TTT_TOP_MOVES));
        for (int rank = 0; rank < top.count; rank++) {
            assert_int_equal(ttt_position_can_play(&position, top.moves[rank].move), TTT_ALLOWED);
            assert_false(seen[top.moves[rank].move]);
            seen[top.moves[rank].move] = true;
        }
    }
}

TEST(the_key_move_is_the_one_that_lost_or_the_winners_last_fault) {
    /* The second move loses, the third lets the win go, and the eighth loses again. */
    static const int MOVES[] = {0, 1, 2, 4, 7, 5, 3, 8, 6};
    ttt_match match = ttt_match_new(ttt_board_classic(), 1);
    for (int i = 0; i < TTT_COUNT(MOVES); i++)
        assert_false(ttt_match_apply(&match, (ttt_action){TTT_PLACE, MOVES[i]}, 0));
    ttt_review_start(&review, &match);
    assert_int_equal(ttt_key_move(&review, TTT_NO_SEAT), 0);
    ttt_review_finish(&review, AMPLE);
    int winner = ttt_match_winner(&match);
    assert_int_equal(ttt_key_move(&review, TTT_NO_SEAT), 8);
    assert_int_equal(ttt_key_move(&review, 1 - winner), 8);
    assert_int_equal(ttt_key_move(&review, winner), 3);
}

RUN_TESTS(CASE(on_3x3_every_verdict_is_proved_and_exact),
          CASE(a_verdict_that_rests_on_an_estimate_is_not_proved),
          CASE(a_move_into_a_proved_win_proves_the_position_before),
          CASE(in_gomoku_f11_lets_a_forced_win_go), CASE(another_line_keeps_only_what_it_shares),
          CASE(a_proved_win_or_loss_is_played_to_its_end_in_every_kind_of_search),
          CASE(the_top_moves_of_classic_are_the_best_three_with_their_true_values),
          CASE(the_top_moves_are_legal_and_differ_on_every_board),
          CASE(the_key_move_is_the_one_that_lost_or_the_winners_last_fault))
