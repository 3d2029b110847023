#include "support/pictures.h"

#include <string.h>

#include "core/notation.h"
#include "support/test.h"

/* Plays the side's next mark in the picture, its capital last. False when it has none left. */
static bool play_next(ttt_position *position, char *cells) {
    bool first = ttt_position_turn(position) == TTT_FIRST;
    char *mark = strchr(cells, first ? 'x' : 'o');
    if (!mark) mark = strchr(cells, first ? 'X' : 'O');
    if (!mark) return false;
    *mark = '.';
    assert_int_equal(ttt_position_can_play(position, (int)(mark - cells)), TTT_ALLOWED);
    ttt_position_play(position, (int)(mark - cells));
    return true;
}

ttt_position picture(int k, const char *rows) {
    char cells[TTT_MAX_CELLS + 1] = "";
    int count = 0, height = 1;
    for (; *rows; rows++) {
        if (*rows == '/')
            height++;
        else if (*rows != ' ')
            cells[count++] = *rows;
    }
    assert_int_equal(count % height, 0);
    ttt_board board = {.width = count / height, .height = height, .k = k};
    ttt_position position = ttt_position_new(board);
    while (play_next(&position, cells)) continue;
    assert_int_equal(strspn(cells, "."), count);
    return position;
}

ttt_board board_named(const char *name) {
    ttt_board board = {0};
    assert_true(ttt_board_parse(name, &board));
    return board;
}

ttt_match match_after(ttt_board board, const char *moves) {
    ttt_match match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS);
    for (size_t length; (length = strcspn(moves, " ")); moves += length + (moves[length] == ' ')) {
        int cell = TTT_NO_CELL;
        assert_int_equal(ttt_move_parse(&match.position, moves, length, &cell), TTT_SQUARE_FOUND);
        assert_int_equal(ttt_match_apply(&match, (ttt_action){TTT_PLACE, cell}, 0), TTT_ALLOWED);
    }
    return match;
}
