/* A board's name on the first line; then a level, square, list of moves, name or mark on each. */
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/format.h"
#include "core/levels.h"
#include "core/notation.h"
#include "fuzz.h"
#include "record/record.h"

static ttt_board check_board(const char *text) {
    ttt_board board = ttt_board_classic(), again;
    if (!ttt_board_parse(text, &board)) REQUIRE(ttt_board_equal(board, ttt_board_classic()));
    REQUIRE(ttt_board_is_valid(board));
    REQUIRE(ttt_board_parse(ttt_board_name(board).text, &again) && ttt_board_equal(board, again));
    return board;
}

static void check_level(const char *text) {
    ttt_level level;
    if (!ttt_level_parse(text, &level)) return;
    char number[TTT_NAME_SIZE];
    ttt_format(number, sizeof number, "%d", ttt_rung_of(level) + 1);
    REQUIRE(ttt_is_word(text, ttt_level_name(level)) || ttt_is_word(text, number));
}

static void check_square(ttt_board board, const char *text) {
    int cell = TTT_NO_CELL, again = TTT_NO_CELL;
    bool found = ttt_square_parse(board, text, strlen(text), &cell) == TTT_SQUARE_FOUND;
    REQUIRE(found ? cell >= 0 && cell < ttt_board_cells(board) : cell == TTT_NO_CELL);
    if (!found) return;
    ttt_name name = ttt_square_name(board, cell);
    REQUIRE(ttt_square_parse(board, name.text, strlen(name.text), &again) == TTT_SQUARE_FOUND);
    REQUIRE(again == cell);
}

static void check_moves(ttt_board board, const char *text) {
    ttt_match match = ttt_match_new(board, 1), again = match;
    char error[RECORD_MESSAGE_SIZE] = "";
    bool played = record_read_line(text, &match, error, sizeof error);
    ttt_position position = match.position;
    REQUIRE(played == !error[0] && is_safe_to_show(error));
    int marks = 0;
    for (int cell = 0; cell < ttt_board_cells(board); cell++)
        marks += position.cells[cell] != TTT_NOBODY;
    REQUIRE(marks == position.marks);
    char line[RECORD_TEXT_SIZE];
    if (record_read_line(record_write_line(&match, line), &again, error, sizeof error))
        REQUIRE(ttt_position_equal(&position, &again.position));
}

static void check_name(const char *text) {
    char name[TTT_NAME_SIZE] = "", again[TTT_NAME_SIZE];
    if (ttt_name_clean(text, name) != TTT_ALLOWED) REQUIRE(!name[0]);
    REQUIRE(is_safe_to_show(name) && ttt_text_characters(name) <= TTT_NAME_CHARACTERS);
    REQUIRE(ttt_name_clean(name, again) == TTT_ALLOWED && is_same_text(name, again));
    REQUIRE(ttt_name_equal(name, again));
    for (size_t at = 0; name[at]; at = ttt_text_next(name, at))
        REQUIRE(ttt_text_previous(name, ttt_text_next(name, at)) == at);
    REQUIRE(ttt_text_fit(name, ttt_text_columns(name)) == strlen(name));
}

static void check_mark(ttt_board board, const char *text) {
    char mark[TTT_MARK_SIZE], again[TTT_MARK_SIZE];
    if (ttt_mark_clean(board, text, mark) != TTT_ALLOWED) return;
    REQUIRE(ttt_text_characters(mark) == 1);
    REQUIRE(ttt_mark_clean(board, mark, again) == TTT_ALLOWED && is_same_text(mark, again));
}

static bool is_utf8(const char *text) {
    return utf8proc_decompose((const uint8_t *)text, 0, NULL, 0, UTF8PROC_NULLTERM) >= 0;
}

static void check_line(ttt_board board, char *line) {
    check_level(line);
    check_square(board, line);
    check_name(line);
    check_mark(board, line);
    if (is_utf8(line)) check_moves(board, line);
    ttt_text_make_safe(line);
    REQUIRE(is_safe_to_show(line));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = fuzz_text(bytes, size), *rest = text;
    ttt_board board = check_board(fuzz_cut(&rest, '\n'));
    while (*rest) check_line(board, fuzz_cut(&rest, '\n'));
    free(text);
    return 0;
}
