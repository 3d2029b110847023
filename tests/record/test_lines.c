/* Lines and lists on every board: positions, columns, and squares that are used again. */
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "reading.h"

#define FOUR "four-in-a-row"

static ttt_board board_named(const char *name) {
    ttt_board board;
    assert_true(ttt_board_parse(name, &board));
    return board;
}

static ttt_position after(ttt_board board, const char *line) {
    ttt_match match = ttt_match_new(board, 1);
    char error[RECORD_MESSAGE_SIZE];
    if (!record_read_line(line, &match, error, sizeof error)) fail_msg("%s: %s", line, error);
    return match.position;
}

static void assert_line(const char *board, const char *line, const char *position) {
    ttt_position reached = after(board_named(board), line);
    assert_string_equal(record_position_text(&reached).text, position);
}

static void assert_bad_line(const char *board, const char *line, const char *part_of_error) {
    ttt_match match = ttt_match_new(board_named(board), 1);
    char error[RECORD_MESSAGE_SIZE];
    assert_false(record_read_line(line, &match, error, sizeof error));
    if (!strstr(error, part_of_error)) fail_msg("'%s' lacks '%s'", error, part_of_error);
}

TEST(a_line_may_begin_with_a_position) {
    static const char *const LINES[] = {"x../.o./..x o b1", " X../.O./..X\tO, B1",
                                        "x../.o./..x o 2",  "x../.o./..x o 1... b1",
                                        "xo./.o./..x x",    "Puzzle 4: x../.o./..x o 1. b1"};
    for (int i = 0; i < TTT_COUNT(LINES); i++) assert_line("classic", LINES[i], "xo./.o./..x x");
    assert_line("classic", "oo./.../... o 1... a3 2. b3 c3", "oo./.../oxo x");
    assert_int_equal(after(ttt_board_classic(), "ooo/.../... x").result, TTT_SECOND_WINS);
    assert_line("3,3,3,gravity", ".../.../x.. x 1 a", "o../x../x.. x");
}

TEST(a_bad_position_is_named) {
    assert_bad_line("gomoku", "x../.o./..x o", "height 3, but the board gomoku is 15x15");
    assert_bad_line("classic", "x../.o/..x o", "Row 2 of the position has length 2");
    assert_bad_line("classic", "x../.o./..xxxx o", "Row 3 of the position has length 6");
    assert_bad_line("classic", "x--/-o-/--x o", "x, o and dots, not '-'");
    assert_bad_line("classic", "x../.o./..x", "x or o for the side to move");
    assert_bad_line("classic", "x../.o./..x b1", "x or o for the side to move");
    assert_bad_line("classic", "x../.o./..x o a1", "move 1, 'a1': That square is taken");
    assert_bad_line("classic", "xxx/ooo/... x", "Both sides");
    assert_bad_line("3,3,3,gravity", "x../.../... o", "free square below");
    assert_bad_line("vanishing", "x../.o./..x o", "give its moves");
    assert_bad_line("ultimate", "x../.o./..x o", "give its moves");
}

TEST(a_list_may_begin_with_a_position) {
    assert_games("Club\nx../.o./..x o b1\nc1\n.../.../... o\nb2", "b1 c1 | b2", NULL);
    assert_games("See ../../notes\nb2 a1", "b2 a1", NULL);
    assert_refused("x../.q./..x o\nb1", "not 'q'");
}

static void assert_list(const char *board, const char *text, const char *moves, int games) {
    Records records;
    if (!records_parse(&records, text, strlen(text), board_named(board)))
        fail_msg("%s: %s", text, records.error);
    assert_int_equal(records.count, games);
    for (int i = 0; i < games; i++) assert_moves(records.tables[i], moves);
    records_free(&records);
}

TEST(a_column_is_a_move_where_marks_fall) {
    static const char *const LINES[] = {
        "4453",           "4 4 5 3",       "d d e c",         "D,4,e6,3",        "d6d5e6c6",
        "1. 4 4 2. 5 3",  "1. d d 2. e c", "1.d 2.d 3.e 4.c", "My game: 4453",   "d d e c 1-0",
        "Moves: d d e c", "445 c",         "44 53",           "Ann: d d e c 0-1"};
    for (int i = 0; i < TTT_COUNT(LINES); i++) {
        assert_line(FOUR, LINES[i], "......./......./......./......./...o.../..oxx.. x");
        assert_list(FOUR, LINES[i], "d6 d5 e6 c6", 1);
    }
    assert_list(FOUR, "Club night\nDate: 26 12 2026\nd\nd\ne\nc\n", "d6 d5 e6 c6", 1);
    assert_list(FOUR, "1 d d\n2 e c\n", "d6 d5 e6 c6", 1);
    assert_list(FOUR, "4453\n4453\n1. d d 2. e c\n1. d d\n2. e c", "d6 d5 e6 c6", 4);
    assert_list("12,4,4,gravity", "12 1 l", "l4 a4 l3", 1);
    assert_moves(read_game("Tic-Tac-Toe record 3\nBoard: " FOUR "\nMoves: d d\ne c"),
                 "d6 d5 e6 c6");
}

TEST(a_doubtful_column_is_refused) {
    assert_bad_line(FOUR, "d 6", "one square or two columns");
    assert_bad_line(FOUR, "4453 2", "a solver's score");
    assert_bad_line(FOUR, "1 d6 2 d5", "a column or a move's number");
    assert_bad_line(FOUR, "4483", "move 3, '8': That is not a column; they run from a to g");
    assert_bad_line(FOUR, "4444444", "move 7, '4': That column is full");
    assert_bad_line(FOUR, "d1", "lowest free square");
    assert_bad_line("12,4,4,gravity", "4453", "not on the board");
    assert_bad_line("gomoku", "d", "not a square");
    Records records;
    const char *table = "1 4 4\n2 5 3";
    assert_false(records_parse(&records, table, strlen(table), board_named(FOUR)));
    assert_non_null(strstr(records.error, "a column or a move's number"));
}

/* Prefers moves that do not end the game, so that it is as long as it can easily be. */
static ttt_position play_long(ttt_board board, ttt_random *random, char moves[RECORD_TEXT_SIZE]) {
    ttt_position position = ttt_position_new(board), next;
    for (moves[0] = '\0'; position.result == TTT_ONGOING; position = next) {
        int legal[TTT_MAX_CELLS], count = ttt_position_legal(&position, legal), tries = 30;
        do {
            next = position;
            ttt_position_play(&next, legal[ttt_random_below(random, count)]);
        } while (next.result != TTT_ONGOING && tries--);
        ttt_format(moves + strlen(moves), RECORD_TEXT_SIZE - strlen(moves), "%s%s",
                   position.count ? " " : "", ttt_square_name(board, next.last).text);
    }
    return position;
}

TEST(long_lists_work_for_every_named_game) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    ttt_random random = {1};
    for (int i = 0, count = ttt_named_games(games); i < count; i++) {
        int longest = 0;
        for (int round = 0; round < 20; round++) {
            char moves[RECORD_TEXT_SIZE];
            ttt_position played = play_long(games[i]->board, &random, moves);
            ttt_position read = after(games[i]->board, moves);
            assert_true(ttt_position_equal(&played, &read) && played.result == read.result);
            assert_list(games[i]->name, moves, moves, 1);
            longest = ttt_max(longest, played.count);
        }
        assert_true(longest >= ttt_variant_of(games[i]->board.kind)->most_moves);
    }
}

RUN_TESTS(CASE(a_line_may_begin_with_a_position), CASE(a_bad_position_is_named),
          CASE(a_list_may_begin_with_a_position), CASE(a_column_is_a_move_where_marks_fall),
          CASE(a_doubtful_column_is_refused), CASE(long_lists_work_for_every_named_game))
