/* Writes what SGF says of a game of five in a row as a whole. The first side is Black. */
#include <string.h>

#include "core/notation.h"
#include "record/rules.h"
#include "record/writing.h"

static const char ESCAPED[] = "]\\";
static const char *const COLOURS[] = {[TTT_FIRST] = "B", [TTT_SECOND] = "W"};

bool record_fits_sgf(const ttt_table *table) {
    return rule_word_of(table->match.position.board) != NULL;
}

static void write_point(char *out, ttt_board board, int cell) {
    record_append(out, "[%c%c]", 'a' + cell % board.width, 'a' + cell / board.width);
}

static void write_board(char *out, ttt_board board) {
    record_append(out, "SZ[%d", board.width);
    if (board.height != board.width) record_append(out, ":%d", board.height);
    record_append(out, "]RU[%s]\n", rule_word_of(board));
}

static void write_player(char *out, const ttt_table *table, ttt_side side) {
    const ttt_seat *seat = &table->seats[ttt_match_seat_of(&table->match, side)];
    if (seat->computer) {
        record_append(out, "P%s[Computer (%s)]\n", COLOURS[side], ttt_level_title(seat->level));
    } else if (seat->name[0]) {
        record_append(out, "P%s[", COLOURS[side]);
        for (const char *at = seat->name; *at;) {
            if (strchr(ESCAPED, *at)) record_append(out, "\\");
            int length = 1 + (int)strcspn(at + 1, ESCAPED);
            record_append(out, "%.*s", length, at);
            at += length;
        }
        record_append(out, "]\n");
    }
}

static void write_result(char *out, const ttt_match *match) {
    ttt_result result = ttt_match_result(match);
    if (result == TTT_DRAW)
        record_append(out, "RE[0]\n");
    else if (result != TTT_ONGOING)
        record_append(out, "RE[%s+%s]\n", COLOURS[result],
                      match->forfeit == TTT_RESIGNED       ? "R"
                      : match->forfeit == TTT_LOST_ON_TIME ? "T"
                                                           : "");
}

static void write_stones(char *out, const ttt_position *start, ttt_side side) {
    int count = 0;
    for (int cell = 0; cell < ttt_board_cells(start->board); cell++) {
        if (start->cells[cell] != side) continue;
        if (count++ == 0) record_append(out, "A%s", COLOURS[side]);
        write_point(out, start->board, cell);
    }
    if (count > 0) record_append(out, "\n");
}

void record_write_sgf_root(const ttt_table *table, char out[RECORD_TEXT_SIZE]) {
    assert(record_fits_sgf(table));
    const ttt_match *match = &table->match;
    out[0] = '\0';
    record_append(out, "(;FF[4]GM[4]CA[UTF-8]");
    write_board(out, match->position.board);
    for (ttt_side side = TTT_FIRST; side <= TTT_SECOND; side++) write_player(out, table, side);
    write_result(out, match);
    for (ttt_side side = TTT_FIRST; side <= TTT_SECOND; side++)
        write_stones(out, &match->start, side);
    if (ttt_match_is_set_up(match)) record_append(out, "PL[%s]\n", COLOURS[match->start.turn]);
}
