/* Writes the project's own format, leaving out the lines that would say nothing. */
#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "record/native.h"
#include "record/writing.h"

enum { MOVES_A_LINE = 16 };

static void write_field(char *out, Key key, const char *value) {
    record_append(out, "%s: %s\n", KEY_NAMES[key], value);
}

static void write_seat(char *out, const ttt_seat *seat, int index) {
    if (seat->computer)
        write_field(out, COMPUTER + index, ttt_level_name(seat->level));
    else if (seat->name[0])
        write_field(out, PLAYER + index, seat->name);
    write_field(out, MARK + index, seat->mark);
}

static void write_seconds(char *out, int ms) {
    char seconds[16];
    if (ms % 1000)
        ttt_format(seconds, sizeof seconds, "%d.%03d", ms / 1000, ms % 1000);
    else
        ttt_format(seconds, sizeof seconds, "%d", ms / 1000);
    write_field(out, SECONDS, seconds);
}

static void write_moves(char *out, const ttt_match *match) {
    if (ttt_match_is_set_up(match))
        write_field(out, POSITION, record_position_text(&match->start).text);
    record_append(out, "%s:", KEY_NAMES[MOVES]);
    for (int i = 0; i < match->position.count; i++)
        record_append(out, "%c%s", i > 0 && i % MOVES_A_LINE == 0 ? '\n' : ' ',
                      ttt_square_name(match->position.board, match->moves[i]).text);
    record_append(out, "\n");
}

static int oldest_version_for(const ttt_table *table) {
    for (const ttt_seat *seat = table->seats; seat < table->seats + TTT_SEATS; seat++)
        if (seat->computer && (int)seat->level >= TTT_PUBLIC_LEVELS) return LADDER_VERSION;
    const ttt_match *match = &table->match;
    ttt_board board = match->position.board;
    if (ttt_match_is_set_up(match) || (int)board.kind >= OLD_KINDS ||
        ttt_max(board.width, board.height) > OLD_MAX_SIDE)
        return VARIANT_VERSION;
    return match->forfeit == TTT_AGREED_DRAW ? DRAW_VERSION : FIRST_VERSION;
}

char *record_write(const ttt_table *table, char out[RECORD_TEXT_SIZE]) {
    const ttt_match *match = &table->match;
    bool agreed = match->forfeit == TTT_AGREED_DRAW;
    ttt_format(out, RECORD_TEXT_SIZE, "%s %d\n", HEADER, oldest_version_for(table));
    write_field(out, BOARD, ttt_board_name(match->position.board).text);
    for (int seat = 0; seat < TTT_SEATS; seat++) write_seat(out, &table->seats[seat], seat);
    write_field(out, STARTER, SEATS[match->starter]);
    write_field(out, MODE, MODES[match->mode]);
    write_seconds(out, match->move_ms);
    if (table->notes & TTT_HINTED) write_field(out, HINTS, ANSWERS[true]);
    if (table->notes & TTT_WITHDREW) write_field(out, WITHDRAWALS, ANSWERS[true]);
    if (agreed)
        write_field(out, AGREED_DRAW, ANSWERS[true]);
    else if (match->forfeit != TTT_NO_FORFEIT)
        write_field(out, match->forfeit == TTT_RESIGNED ? RESIGNED : OUT_OF_TIME,
                    SEATS[match->forfeiter]);
    write_moves(out, match);
    return out;
}

char *record_write_squares(ttt_board board, const ttt_move *moves, int count,
                           char out[RECORD_TEXT_SIZE]) {
    out[0] = '\0';
    for (int i = 0; i < count; i++)
        record_append(out, "%s%s", i > 0 ? " " : "", ttt_square_name(board, moves[i]).text);
    return out;
}

char *record_write_line(const ttt_match *match, char out[RECORD_TEXT_SIZE]) {
    ttt_board board = match->position.board;
    if (!ttt_variant_of(board.kind)->needs_moves)
        return ttt_copy(out, RECORD_TEXT_SIZE, record_position_text(&match->position).text);
    return record_write_squares(board, match->moves, match->position.count, out);
}
