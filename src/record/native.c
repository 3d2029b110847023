/* Reads the project's own format: a header, "Key: value" lines, and the moves. */
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "os/arguments.h"
#include "os/i18n.h"
#include "record/choice.h"
#include "record/formats.h"
#include "record/list_line.h"
#include "record/moves.h"
#include "record/native.h"
#include "record/position_text.h"
#include "record/sgf_tree.h"
#include "record/words.h"

enum { MOST_SECONDS = 86400, WORD_SIZE = 64 };

/* One record's values. Those that it does not give are all zero. */
typedef struct {
    Span values[KEYS];
    int line;
} Fields;

/* What a chat or a mail puts before the lines that it quotes. */
static void skip_quoting(Span *line) {
    while (span_take_blank(line) || span_take_one_of(line, ">`")) continue;
}

static int version_of(Span text) {
    Span line = span_first_line(text);
    skip_quoting(&line);
    return span_take_phrase(&line, HEADER) ? span_take_number(&line) : SPAN_NO_NUMBER;
}

bool native_begins(Span text) {
    return version_of(text) != SPAN_NO_NUMBER;
}

static Key take_key(Span *line) {
    for (Key key = 0; key < KEYS; key++) {
        Span rest = *line;
        if (!span_take_phrase(&rest, KEY_NAMES[key]) || !span_take_phrase(&rest, ": ")) continue;
        *line = rest;
        return key;
    }
    return KEYS;
}

/* A key starts with two letters, which no square does. */
static bool has_key(Span line) {
    return span_at_letter(line) && span_at_letter((Span){line.at + 1, line.end, line.line}) &&
           memchr(line.at, ':', (size_t)(line.end - line.at));
}

bool native_owns(Span line) {
    skip_quoting(&line);
    return has_key(line);
}

/* A remark or an unknown key is passed over in silence, unless it may hold moves or a result. */
static void pass_over(Records *records, Span line) {
    bool holds_moves =
        words_name_square(line, TTT_MAX_SIDE) || position_begins(line) || words_end_game(line);
    for (Span rest = line; !holds_moves && !span_is_empty(rest); span_take_code(&rest))
        holds_moves = *rest.at == '(' && sgf_begins(rest);
    if (holds_moves) record_leave_out(records, line);
}

static bool parse_board(const Fields *fields, ttt_board *board) {
    char word[WORD_SIZE];
    Span value = fields->values[BOARD];
    return value.at && span_copy(value, word, sizeof word) && ttt_board_parse(word, board);
}

static bool continues_moves(const Fields *fields, Span line) {
    if (has_key(line)) return false;
    ttt_board board;
    return words_are_moves(line) || (parse_board(fields, &board) && ttt_board_marks_fall(board) &&
                                     list_line_read_on(board, line).kind == LIST_MOVES);
}

/* Reads up to the next list. The moves run to the last line that looks like moves. */
static bool gather(Records *records, Span *text, Fields *fields) {
    Span *moves = &fields->values[MOVES];
    bool any_moves = false;
    for (Span rest = *text, line; span_take_line(&rest, &line); *text = rest) {
        skip_quoting(&line);
        Key key = take_key(&line);
        if (key < KEYS && fields->values[key].at)
            return record_fail(records, line.line, _("'%s' is given twice"), KEY_NAMES[key]);
        if (key < KEYS) {
            fields->values[key] = line;
            any_moves |= key == MOVES && !span_is_empty(line);
        } else if (any_moves && list_begins(line)) {
            break;
        } else if (moves->at && continues_moves(fields, line)) {
            moves->end = line.end;
            any_moves = true;
        } else {
            pass_over(records, line);
        }
    }
    Key missing = !fields->values[BOARD].at ? BOARD : !moves->at ? MOVES : KEYS;
    return missing == KEYS || record_fail(records, fields->line, _("This record has no '%s:' line"),
                                          KEY_NAMES[missing]);
}

static bool fail_value(Records *records, const Fields *fields, Key key, const char *wanted) {
    Span value = fields->values[key];
    return record_fail(records, value.line, _("'%s' cannot be '%s'; it takes %s"), KEY_NAMES[key],
                       span_quote(value).text, wanted);
}

/* Gives 0 or 1 for one of two words. Without the key, `choice` stays as it is. */
static bool choose(Records *records, const Fields *fields, Key key, const char *const words[2],
                   int *choice) {
    Span value = fields->values[key];
    if (!value.at) return true;
    *choice = span_is(value, words[1]);
    if (span_is(value, words[*choice])) return true;
    char wanted[WORD_SIZE];
    ttt_format(wanted, sizeof wanted, _("%s or %s"), words[0], words[1]);
    return fail_value(records, fields, key, wanted);
}

static bool read_board(Records *records, const Fields *fields) {
    ttt_board board;
    if (!parse_board(fields, &board))
        return fail_value(records, fields, BOARD, arguments_board_choices().text);
    if (!record_begin(records, board)) return false;
    choice_check_option(records, fields->values[BOARD].line);
    return true;
}

static bool read_position(Records *records, const Fields *fields) {
    Span value = fields->values[POSITION];
    if (!value.at) return true;
    if (!position_read(records, &value)) return false;
    return span_is(value, "") ||
           fail_value(records, fields, POSITION, _("rows and the side to move, but no moves"));
}

static bool read_seat(Records *records, const Fields *fields, int index) {
    ttt_table *table = record_latest(records);
    ttt_seat *seat = &table->seats[index];
    Span name = fields->values[PLAYER + index], level = fields->values[COMPUTER + index],
         mark = fields->values[MARK + index];
    char text[TTT_NAME_SIZE];
    if (name.at && level.at)
        return record_fail(records, level.line, _("Give either '%s' or '%s'"),
                           KEY_NAMES[PLAYER + index], KEY_NAMES[COMPUTER + index]);
    seat->computer = level.at != NULL;
    if (level.at && !(span_copy(level, text, sizeof text) && ttt_level_parse(text, &seat->level)))
        return fail_value(records, fields, COMPUTER + index,
                          _("random, easy, medium, hard or best"));
    if (name.at) record_name(records, index, name);
    if (!mark.at) return true;
    span_copy(mark, text, sizeof text);
    ttt_refusal refusal = ttt_mark_clean(table->match.position.board, text, seat->mark);
    return !refusal || record_refuse(records, mark.line, refusal);
}

static bool read_seats(Records *records, const Fields *fields) {
    if (!read_seat(records, fields, 0) || !read_seat(records, fields, 1)) return false;
    record_part_namesakes(records);
    ttt_seat *seats = record_latest(records)->seats;
    if (strcmp(seats[0].mark, seats[1].mark) != 0) return true;
    const Span *marks = &fields->values[MARK];
    if (marks[0].at && marks[1].at) return record_refuse(records, marks[1].line, TTT_SAME_MARK);
    /* The one mark given is the other seat's usual one, so they swap. */
    int given = marks[0].at ? 0 : 1;
    ttt_setup usual = ttt_setup_usual(ttt_board_classic());
    ttt_copy(seats[1 - given].mark, TTT_MARK_SIZE, usual.seats[given].mark);
    return true;
}

static bool read_seconds(Records *records, const Fields *fields) {
    Span value = fields->values[SECONDS];
    if (!value.at) return true;
    int64_t ms = 1000 * (int64_t)span_take_number(&value);
    if (span_take_one_of(&value, "."))
        for (int unit = 100; span_at_digit(value); unit /= 10) ms += unit * (*value.at++ - '0');
    if (ms <= 0 || ms > 1000 * MOST_SECONDS || !span_is_empty(value))
        return fail_value(records, fields, SECONDS, _("a number from 0.001 to 86400"));
    record_latest(records)->match.move_ms = (int)ms;
    return true;
}

static bool read_forfeit(Records *records, const Fields *fields, Key key, ttt_forfeit how) {
    bool draw = how == TTT_AGREED_DRAW;
    int choice = 0;
    if (!choose(records, fields, key, draw ? ANSWERS : SEATS, &choice)) return false;
    if (!fields->values[key].at || (draw && !choice)) return true;
    ttt_match *match = &record_latest(records)->match;
    if (ttt_match_is_over(match))
        return record_fail(records, fields->values[key].line,
                           _("'%s' is given for a game that had already ended"), KEY_NAMES[key]);
    result_forfeit(match, how, draw ? 0 : choice);
    return true;
}

static bool read_analysis(Records *records, const Fields *fields) {
    Span value = fields->values[ANALYSIS];
    span_skip_blanks(&value);
    if (span_peek(value) == '(' && !sgf_read_study(records, &value, true)) return false;
    if (value.at) pass_over(records, value); /* it may be someone's remark */
    return true;
}

static bool read_game(Records *records, const Fields *fields) {
    if (!read_board(records, fields)) return false;
    ttt_table *table = record_latest(records);
    int mode = TTT_PEACEFUL, hinted = 0, withdrew = 0;
    if (!read_seats(records, fields) || !read_seconds(records, fields) ||
        !choose(records, fields, STARTER, SEATS, &table->match.starter) ||
        !choose(records, fields, MODE, MODES, &mode) ||
        !choose(records, fields, HINTS, ANSWERS, &hinted) ||
        !choose(records, fields, WITHDRAWALS, ANSWERS, &withdrew) ||
        !read_position(records, fields) ||
        !moves_play(records, fields->values[MOVES], &(bool){false}) ||
        !read_forfeit(records, fields, RESIGNED, TTT_RESIGNED) ||
        !read_forfeit(records, fields, OUT_OF_TIME, TTT_LOST_ON_TIME) ||
        !read_forfeit(records, fields, AGREED_DRAW, TTT_AGREED_DRAW) ||
        !read_analysis(records, fields))
        return false;
    table->notes |= (hinted ? TTT_HINTED : 0) | (withdrew ? TTT_WITHDREW : 0);
    /* Unfinished, it stays Peaceful: nobody opens a record onto a running clock. */
    if (ttt_match_is_over(&table->match)) table->match.mode = (ttt_mode)mode;
    return true;
}

bool native_read(Records *records, Span *text) {
    Fields fields = {.line = text->line};
    int version = version_of(*text);
    if (version > VERSION)
        return record_fail(records, fields.line,
                           _("This record has version %d, and needs a newer Tic-Tac-Toe"), version);
    text->at = span_first_line(*text).end;
    return gather(records, text, &fields) && read_game(records, &fields);
}
