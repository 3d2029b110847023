#include "record/game.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "core/format.h"
#include "os/i18n.h"

static const char NAMESAKE[] = " (2)";

TTT_PRINTF(3, 0)
static void write_message(char out[RECORD_MESSAGE_SIZE], int line, const char *format,
                          va_list values) {
    char reason[RECORD_MESSAGE_SIZE];
    ttt_vformat(reason, sizeof reason, format, values);
    if (line == NO_LINE)
        ttt_copy(out, RECORD_MESSAGE_SIZE, reason);
    else
        ttt_format(out, RECORD_MESSAGE_SIZE, _("Line %d: %s"), line, reason);
}

bool record_fail(Records *records, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    write_message(records->error, line, format, values);
    va_end(values);
    return false;
}

void record_note(Records *records, int line, const char *format, ...) {
    if (records->warnings++ > 0) return;
    va_list values;
    va_start(values, format);
    write_message(records->warning, line, format, values);
    va_end(values);
}

void record_leave_out(Records *records, Span text) {
    record_note(records, text.line, _("'%s' was not read as moves"), span_quote(text).text);
}

bool record_refuse(Records *records, int line, ttt_refusal refusal) {
    return record_fail(records, line, "%s", _(ttt_refusal_text(refusal)));
}

bool record_fail_move(Records *records, Span move, const char *reason) {
    int number = record_latest(records)->match.position.count + 1;
    if (move.line == NO_LINE)
        return record_fail(records, NO_LINE, _("move %d, '%s': %s"), number, span_quote(move).text,
                           reason);
    return record_fail(records, NO_LINE, _("Line %d, move %d, '%s': %s"), move.line, number,
                       span_quote(move).text, reason);
}

ttt_table *record_latest(Records *records) {
    return &records->tables[records->count - 1];
}

/* The arrays double whenever their count is a power of two. */
static bool make_room(Records *records) {
    if (records->count & (records->count - 1)) return true;
    int room = ttt_max(1, 2 * records->count);
    ttt_table *tables = realloc(records->tables, room * sizeof *tables);
    if (tables) records->tables = tables;
    ttt_study_code *studies = realloc(records->studies, room * sizeof *studies);
    if (studies) records->studies = studies;
    return tables && studies;
}

bool record_begin(Records *records, ttt_board board) {
    if (records->count == RECORD_MAX_GAMES)
        return record_fail(records, NO_LINE,
                           ngettext("There is more than %d game; split the file",
                                    "There are more than %d games; split the file",
                                    RECORD_MAX_GAMES),
                           RECORD_MAX_GAMES);
    if (!make_room(records)) return record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    ttt_setup setup = ttt_setup_usual(board);
    records->sources[records->count] = RULE_FROM_OWN_FORMAT;
    records->studies[records->count] = (ttt_study_code){0};
    records->tables[records->count++] = ttt_table_new(&setup, 0);
    record_latest(records)->notes = TTT_IMPORTED;
    return true;
}

/* Keeps at most so many characters, in fewer than `size` bytes. */
static void cut(char *name, int characters, size_t size) {
    size_t end = 0;
    for (int i = 0; i < characters && ttt_text_next(name, end) < size; i++)
        end = ttt_text_next(name, end);
    name[end] = '\0';
}

void record_name(Records *records, int seat, Span name) {
    char text[TTT_NAME_SIZE] = "";
    span_skip_blanks(&name);
    for (size_t length = 0; !span_is_empty(name);) {
        char code[5] = "";
        utf8proc_encode_char(span_take_code(&name), (uint8_t *)code);
        const char *safe = ttt_text_check(code) ? " " : code;
        if (length + strlen(safe) >= sizeof text) break;
        length += strlen(ttt_copy(text + length, sizeof text - length, safe));
    }
    char *kept = record_latest(records)->seats[seat].name;
    /* NFC makes a few letters longer, so a name that fits may still have to give way. */
    for (int characters = TTT_NAME_CHARACTERS; characters >= 0; characters--) {
        cut(text, characters, sizeof text);
        if (ttt_name_clean(text, kept) == TTT_ALLOWED) break;
    }
}

void record_part_namesakes(Records *records) {
    ttt_seat *seats = record_latest(records)->seats;
    char *name = seats[1].name, stem[TTT_NAME_SIZE];
    ttt_copy(stem, sizeof stem, name);
    int suffix = (int)strlen(NAMESAKE), characters = TTT_NAME_CHARACTERS - suffix;
    /* A name of full length may end in the suffix already. */
    for (; name[0] && ttt_name_equal(seats[0].name, name); characters--) {
        cut(stem, characters, sizeof stem - suffix);
        ttt_format(name, TTT_NAME_SIZE, "%s%s", stem, stem[0] ? NAMESAKE : "");
    }
}

bool record_set_up(Records *records, int line, const uint8_t *cells, ttt_side turn) {
    ttt_match *match = &record_latest(records)->match;
    ttt_position start;
    const char *fault = ttt_position_set_up(&start, match->position.board, cells, turn);
    if (fault) return record_fail(records, line, "%s", _(fault));
    ttt_match_start_from(match, &start);
    return true;
}

bool record_play(Records *records, Span move, int cell) {
    if (records->foul == FOUL_ENDED) return false;
    ttt_match *match = &record_latest(records)->match;
    ttt_refusal refusal = ttt_match_apply(match, (ttt_action){TTT_PLACE, cell}, 0);
    if (!refusal) return true;
    record_fail_move(records, move, _(ttt_refusal_text(refusal)));
    if (records->foul != FOUL_MAY_END || cell == TTT_NO_CELL || ttt_match_is_over(match) ||
        ttt_position_sign(&match->position, cell) != TTT_SIGN_FORBIDDEN)
        return false;
    result_forfeit(match, TTT_RESIGNED, ttt_match_turn(match));
    records->foul = FOUL_ENDED;
    return true;
}

bool record_play_at(Records *records, Span move, int column, int row) {
    ttt_board board = record_latest(records)->match.position.board;
    bool on_board = ttt_board_contains(board, column, row);
    return record_play(records, move, on_board ? row * board.width + column : TTT_NO_CELL);
}

void record_conclude(Records *records, int line, Result result) {
    if (result_apply(result, &record_latest(records)->match)) return;
    if (records->foul == FOUL_ENDED) records->foul = FOUL_DISPUTED;
    record_note(records, line,
                _("The result that is given does not agree with the moves, and was left out"));
}
