/* Each reason is checked here with the plain rules, and with none of the coach's own helpers. */
#include <stdlib.h>
#include <string.h>

#include "coach/hint.h"
#include "coach/threats.h"
#include "core/notation.h"
#include "core/variant.h"
#include "support/exhaustive.h"
#include "support/pictures.h"
#include "support/solved_game.h"
#include "support/test.h"

static const char *as_it_is(const char *text) {
    return text;
}

static ttt_position with_turn_passed(ttt_position position) {
    ttt_position_pass(&position);
    return position;
}

static int ways_to_win(ttt_position position) {
    int moves[TTT_MAX_CELLS], ways = 0;
    for (int i = ttt_position_legal(&position, moves); i-- > 0;)
        ways += wins_at_once(&position, moves[i]);
    return ways;
}

static int threats_by(const ttt_position *position, int move) {
    return ways_to_win(with_turn_passed(ttt_position_with(position, move)));
}

static bool forks(const ttt_position *position, int move) {
    if (threats_by(position, move) < 2) return false;
    ttt_position next = ttt_position_with(position, move);
    int replies[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(&next, replies); i-- > 0;)
        if (ways_to_win(ttt_position_with(&next, replies[i])) == 0) return false;
    return true;
}

static bool can_fork(ttt_position position) {
    int moves[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(&position, moves); i-- > 0;)
        if (forks(&position, moves[i])) return true;
    return false;
}

static int safe_moves(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], safe = 0;
    for (int i = ttt_position_legal(position, moves); i-- > 0;) {
        ttt_position next = ttt_position_with(position, moves[i]);
        safe += next.result != (ttt_result)next.turn && ways_to_win(next) == 0;
    }
    return safe;
}

/* The marks of a stroke's side on it, with the move; -1 if the other side has any there. */
static int marks_on(const ttt_position *position, ttt_stroke stroke, int move) {
    int marks = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        if (!ttt_stroke_holds(position->board, stroke, cell)) continue;
        if (position->cells[cell] == ttt_other_side(stroke.side)) return -1;
        marks += cell == move || position->cells[cell] == stroke.side;
    }
    return marks;
}

static int strokes_with(const ttt_position *position, const ttt_hint *hint, bool own, int marks) {
    int count = 0;
    for (const ttt_stroke *stroke = hint->diagram.strokes;
         stroke < hint->diagram.strokes + hint->diagram.count; stroke++)
        count += (stroke->side == position->turn) == own &&
                 marks_on(position, *stroke, hint->move) >= marks;
    return count;
}

static bool is_true(const ttt_position *at, const ttt_hint *hint) {
    ttt_position next = ttt_position_with(at, hint->move), theirs = with_turn_passed(*at);
    int k = at->board.k, small = ttt_small_board_of(hint->move), move = hint->move;
    bool lost = hint->value == TTT_PROVED_LOSS, by_boards = ttt_board_has_small_boards(at->board);
    if (hint->deed && !lost && ways_to_win(next) > 0) return false;
    switch (hint->deed) {
    case TTT_IT_IS_QUIET: return !wins_at_once(at, move);
    case TTT_IT_WINS:
        return wins_at_once(at, move) && (by_boards || strokes_with(at, hint, true, k));
    case TTT_IT_BLOCKS:
        return wins_at_once(&theirs, move) && (by_boards || strokes_with(at, hint, false, k));
    case TTT_IT_FORKS: return forks(at, move) && strokes_with(at, hint, true, k - 1) >= 2;
    case TTT_IT_MAKES_AN_OPEN_FOUR: return forks(at, move) && strokes_with(at, hint, true, 4) >= 2;
    case TTT_IT_STOPS_A_FORK:
    case TTT_IT_STOPS_AN_OPEN_THREE:
        return can_fork(theirs) && !can_fork(next) && strokes_with(at, hint, false, k - 2) >= 2;
    case TTT_IT_THREATENS:
    case TTT_IT_MAKES_A_FOUR:
        return threats_by(at, move) > 0 && strokes_with(at, hint, true, k - 1);
    case TTT_IT_MAKES_A_FOUR_AND_A_THREE:
        return threats_by(at, move) > 0 && strokes_with(at, hint, true, 3) >= 2;
    case TTT_IT_IS_THE_ONLY_MOVE: return safe_moves(at) == 1;
    case TTT_IT_MAKES_TWO_THREES:
        return can_fork(with_turn_passed(next)) && strokes_with(at, hint, true, 3) >= 2;
    case TTT_IT_MAKES_A_THREE:
        return can_fork(with_turn_passed(next)) && strokes_with(at, hint, true, 3) == 1;
    case TTT_IT_PREPARES_A_FORK:
        return can_fork(with_turn_passed(next)) && hint->diagram.count >= 2;
    case TTT_IT_LEAVES_A_THREAT:
        return threats_by(at, move) == 0 && strokes_with(at, hint, true, k - 1);
    case TTT_IT_BUILDS_AND_CUTS:
        return strokes_with(at, hint, true, 2) && strokes_with(at, hint, false, 3);
    case TTT_IT_BUILDS_TWO: return strokes_with(at, hint, true, 2) >= 2;
    case TTT_IT_BUILDS: return strokes_with(at, hint, true, 3) == 1;
    case TTT_IT_CUTS: return strokes_with(at, hint, false, 3);
    case TTT_IT_IS_ON_MOST_LINES: return at->marks <= 2 && move % at->board.width > 0;
    case TTT_IT_TAKES_A_BOARD: return next.small_boards[small] == at->turn;
    case TTT_IT_SAVES_A_BOARD:
        return ttt_position_with(&theirs, move).small_boards[small] == theirs.turn;
    case TTT_IT_THREATENS_A_BOARD:
        return !next.small_boards[small] && strokes_with(at, hint, true, 2);
    }
    return false;
}

static bool can_take_board(const ttt_position *position) {
    int moves[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(position, moves); i-- > 0;)
        if (ttt_position_with(position, moves[i]).small_boards[ttt_small_board_of(moves[i])] ==
            position->turn)
            return true;
    return false;
}

static int moves_that_give_a_board(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], count = 0;
    for (int i = ttt_position_legal(position, moves); i-- > 0;) {
        ttt_position next = ttt_position_with(position, moves[i]);
        count += can_take_board(&next);
    }
    return count;
}

static bool sends_truly(const ttt_position *at, const ttt_hint *hint) {
    ttt_position next = ttt_position_with(at, hint->move);
    unsigned open = ttt_position_open_boards(&next);
    if (hint->sending <= TTT_SENDS_ANYWHERE) return hint->sending ? open & (open - 1) : !open;
    if (hint->diagram.sent_to != open || open & (open - 1)) return false;
    if (hint->sending == TTT_SENDS_INTO_A_TRAP)
        return moves_that_give_a_board(&next) == ttt_position_choices(&next);
    if (hint->sending == TTT_SENDS_AWAY_FROM_A_WIN && moves_that_give_a_board(at) == 0)
        return false;
    return hint->sending == TTT_SENDS_TO_A_BOARD || !can_take_board(&next);
}

static void check_reason(const ttt_position *position, const ttt_hint *hint) {
    const char *reason = ttt_hint_reason(hint);
    if (!is_true(position, hint) || !sends_truly(position, hint))
        fail_msg("%s, move %d, %s: %s", ttt_board_name(position->board).text, position->count + 1,
                 ttt_square_name(position->board, hint->move).text,
                 ttt_hint_text(hint, false, as_it_is).text);
    assert_int_equal(strcmp(reason, "lost") == 0, hint->value == TTT_PROVED_LOSS);
    if (strcmp(reason, "forces-win") == 0) assert_int_equal(hint->value, TTT_PROVED_WIN);
    if (strcmp(reason, "holds-draw") == 0) assert_int_equal(hint->value, TTT_PROVED_DRAW);
    if (hint->value) assert_string_not_equal(reason, "best-guess");
}

static int fewest_ways_left(const SolvedGame *game, const ttt_position *position, int score) {
    int moves[TTT_MAX_CELLS], fewest = TTT_MAX_CELLS;
    for (int i = ttt_position_legal(position, moves); i-- > 0;)
        if (solved_score_of_move(game, position, moves[i]) == score)
            fewest = ttt_min(fewest, ways_to_win(ttt_position_with(position, moves[i])));
    return fewest;
}

static void check_hint(const SolvedGame *game, const ttt_position *position) {
    ttt_hint hint = ttt_hint_for(position, (ttt_budget){.seed = position->count, .time_ms = 60000});
    int score = solved_score(game, position),
        kept = solved_score_of_move(game, position, hint.move);
    check_reason(position, &hint);
    assert_int_equal(hint.value, value_of_score(score));
    assert_int_equal(kept, score); /* the quickest win, or the longest defence */
    if (score < 0)
        assert_int_equal(ways_to_win(ttt_position_with(position, hint.move)),
                         fewest_ways_left(game, position, score));
}

/* Every position has one of its best moves explained. The engine is asked in one of `stride`. */
static void check_whole_game(const char *name, int positions, int stride) {
    SolvedGame game = solve_game(board_named(name));
    assert_int_equal(game.count, positions);
    for (int i = 0; i < game.count; i++) {
        const ttt_position *position = &game.positions[i];
        int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), at = i;
        int score = solved_score(&game, position);
        while (solved_score_of_move(&game, position, moves[at % count]) != score) at++;
        ttt_hint hint = ttt_explain(position, moves[at % count], value_of_score(score));
        check_reason(position, &hint);
        if (i % ttt_max(1, stride / scaled(1)) == 0) check_hint(&game, position);
    }
    solved_game_free(&game);
}

TEST(every_open_position_of_classic_gets_a_best_move_and_a_true_reason) {
    check_whole_game("classic", OPEN_CLASSIC_POSITIONS, 1);
}

TEST(reasons_are_true_in_every_open_position_of_misere) {
    check_whole_game("misere", OPEN_CLASSIC_POSITIONS, 20);
}

TEST(reasons_are_true_in_every_open_position_of_vanishing) {
    check_whole_game("vanishing", 116074, 2000);
}

/* Moves of a weak player lie close enough together to make shapes. */
static void explain_a_game(ttt_board board, ttt_random *random, int met[]) {
    for (ttt_position position = ttt_position_new(board); !position.result;) {
        ttt_budget budget = {.seed = ttt_random_next(random)};
        int move = ttt_engine_move_with(&position, (ttt_skill){.care = 270}, budget).move;
        ttt_hint hint = ttt_explain(&position, move, TTT_UNPROVED);
        check_reason(&position, &hint);
        met[hint.deed]++;
        ttt_position_play(&position, move);
    }
}

TEST(reasons_are_true_in_seeded_games_on_other_boards) {
    static const struct {
        const char *name;
        int games;
    } BOARDS[] = {{"four-in-a-row", 8}, {"ultimate", 8},     {"11,11,5", 16}, {"9,9,5,exact", 3},
                  {"renju", 1},         {"5,4,3,misere", 2}, {"6,6,4", 6},    {"5,5,3,exact", 4}};
    ttt_random random = {1};
    int met[TTT_IT_THREATENS_A_BOARD + 1] = {0};
    for (int i = 0; i < TTT_COUNT(BOARDS); i++)
        for (int game = 0; game < scaled(BOARDS[i].games); game++)
            explain_a_game(board_named(BOARDS[i].name), &random, met);
    for (int deed = 0; deed < TTT_COUNT(met); deed++)
        if (!met[deed]) fail_msg("deed %d was never met", deed);
}

TEST(with_two_lines_against_it_best_blocks_one_and_the_hint_says_it_is_lost) {
    ttt_position position = ttt_position_after(ttt_board_classic(), "5 2 1 9 7");
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt_hint hint = ttt_hint_for(&position, (ttt_budget){.seed = seed});
        assert_in_range(hint.move, 2, 3);
        assert_in_range(ttt_engine_move(&position, TTT_BEST, (ttt_budget){.seed = seed}).move, 2,
                        3);
        assert_string_equal(ttt_hint_reason(&hint), "lost");
        assert_int_equal(hint.diagram.count, 2);
    }
}

static ttt_hint explained(const char *board, const char *moves, const char *square) {
    ttt_position position = ttt_position_after(board_named(board), moves);
    int cell = TTT_NO_CELL;
    assert_int_equal(ttt_move_parse(&position, square, strlen(square), &cell), TTT_SQUARE_FOUND);
    return ttt_explain(&position, cell, TTT_UNPROVED);
}

TEST(five_in_a_row_has_its_own_words) {
    const char *three = "g8 a1 h8 c1 i8";
    assert_int_equal(explained("gomoku", "g8 a1 h8 c1", "i8").deed, TTT_IT_MAKES_A_THREE);
    assert_int_equal(explained("gomoku", "g8 f8 h8 c1", "i8").deed, TTT_IT_BUILDS);
    assert_int_equal(explained("gomoku", three, "j8").deed, TTT_IT_STOPS_AN_OPEN_THREE);
    assert_int_equal(explained("gomoku", three, "o15").deed, TTT_IT_IS_QUIET);
    assert_int_equal(explained("gomoku", "g8 a1 h8 c1 i8 e1", "j8").deed,
                     TTT_IT_MAKES_AN_OPEN_FOUR);
    assert_int_equal(explained("gomoku", "g8 f8 h8 a1 i8 c1 j6 e1 j7 o1", "j8").deed,
                     TTT_IT_MAKES_A_FOUR_AND_A_THREE);
}

TEST(a_four_that_only_puts_off_a_fork_is_not_said_to_stop_it) {
    assert_int_equal(explained("gomoku", "g8 a1 h8 a2 o1 a3 i8", "a4").deed, TTT_IT_MAKES_A_FOUR);
}

TEST(in_ultimate_the_words_name_the_board_as_it_is_drawn) {
    ttt_hint hint = explained("ultimate", "", "d4");
    assert_non_null(strstr(ttt_hint_text(&hint, false, as_it_is).text, "to the top left board"));
    assert_non_null(strstr(ttt_hint_text(&hint, true, as_it_is).text, "to the bottom left board"));
    assert_string_equal(ttt_hint_reason(&hint), "best-guess");
}

TEST(in_vanishing_a_line_through_the_mark_that_goes_is_no_threat) {
    ttt_position doomed = ttt_position_after(board_named("vanishing"), "b2 a1 c3 b1 a2 b3");
    ttt_position lasting = ttt_position_after(board_named("vanishing"), "b2 b3 c3 b1 a2 a1");
    assert_int_equal(ttt_threats(&doomed).keys[2], TTT_NOBODY);
    assert_int_equal(ttt_threats(&lasting).keys[2], TTT_SECOND);
}

RUN_TESTS(CASE(every_open_position_of_classic_gets_a_best_move_and_a_true_reason),
          CASE(reasons_are_true_in_every_open_position_of_misere),
          CASE(reasons_are_true_in_every_open_position_of_vanishing),
          CASE(reasons_are_true_in_seeded_games_on_other_boards),
          CASE(with_two_lines_against_it_best_blocks_one_and_the_hint_says_it_is_lost),
          CASE(five_in_a_row_has_its_own_words),
          CASE(a_four_that_only_puts_off_a_fork_is_not_said_to_stop_it),
          CASE(in_ultimate_the_words_name_the_board_as_it_is_drawn),
          CASE(in_vanishing_a_line_through_the_mark_that_goes_is_no_threat))
