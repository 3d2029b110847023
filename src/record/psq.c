/* Piskvork: "Piskvorky 15x15, ...", a line "x,y,milliseconds" for each move, then a trailer. */
#include "os/i18n.h"
#include "record/formats.h"

/* A spreadsheet may have quoted the fields, or put something else between them. */
static void skip_delimiters(Span *line) {
    while (span_take_blank(line) || span_take_one_of(line, ",;\"")) continue;
}

static int take_field(Span *line) {
    int number = span_take_number(line);
    skip_delimiters(line);
    return number;
}

static bool take_row(Span *text, Span *line) {
    while (span_take_line(text, line)) {
        skip_delimiters(line);
        if (!span_is_empty(*line)) return true;
    }
    return false;
}

static bool take_header(Span *text, int *width, int *height) {
    span_take_one_of(text, "\"");
    if (!span_take_phrase(text, "piskvorky")) return false;
    *width = span_take_number(text);
    *height = span_take_phrase(text, "x") ? span_take_number(text) : SPAN_NO_NUMBER;
    return *width != SPAN_NO_NUMBER && *height != SPAN_NO_NUMBER;
}

bool psq_begins(Span text) {
    Span line;
    return span_take_line(&text, &line) && take_header(&line, &(int){0}, &(int){0});
}

static bool parse_move(Span line, int *x, int *y) {
    *x = take_field(&line);
    *y = take_field(&line);
    return *x != SPAN_NO_NUMBER && *y != SPAN_NO_NUMBER;
}

/* The number that follows the players' names. */
static bool is_status(Span line) {
    span_take_one_of(&line, "-");
    return take_field(&line) != SPAN_NO_NUMBER && span_is_empty(line);
}

static bool is_damaged_move(Span line) {
    if (span_take_one_of(&line, "-") && is_status(line)) return false;
    return span_take_number(&line) != SPAN_NO_NUMBER && span_take_one_of(&line, ",;");
}

static Span without_delimiters(Span line) {
    for (Span rest = line; !span_is_empty(rest); skip_delimiters(&rest)) {
        span_take_code(&rest);
        line.end = rest.at;
    }
    return line;
}

/* Reads up to the next header. The trailer's numbers do not say who won, so only the board does. */
static bool read_game(Records *records, Span *text) {
    const char *reason = _("That is not a move; they are written x,y,milliseconds");
    Span trailer = {0};
    int names = 0;
    for (Span rest = *text, line; take_row(&rest, &line) && !psq_begins(line); *text = rest) {
        int x = 0, y = 0;
        if (parse_move(line, &x, &y)) {
            if (trailer.at) return record_fail_move(records, trailer, reason);
            if (!record_play_at(records, line, x - 1, y - 1)) return false;
            continue;
        }
        if (!trailer.at && is_damaged_move(line)) return record_fail_move(records, line, reason);
        if (is_status(line)) names = TTT_SEATS;
        if (!trailer.at) trailer = line;
        if (names < TTT_SEATS) record_name(records, names++, without_delimiters(line));
    }
    record_part_namesakes(records);
    return true;
}

bool psq_read(Records *records, Span text) {
    int width = 0, height = 0;
    for (Span line; take_row(&text, &line) && take_header(&line, &width, &height);)
        if (!record_begin_five_in_a_row(records, line.line, width, height) ||
            !read_game(records, &text))
            return false;
    return true;
}
