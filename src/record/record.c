#include "record/record.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/decode.h"
#include "record/formats.h"

typedef struct {
    bool (*begins)(Span text);
    bool (*read)(Records *records, Span *text);
    bool (*owns)(Span line);
    char bracket;    /* if it has one, it may begin inside a line, and it shows its own end */
    bool headerless; /* inside another format it could not be told from damage */
} Format;

/* It is here so that a build with no XML parser can still name what it refuses. */
static bool rif_begins(Span text) {
    if (!span_take_phrase(&text, "<database") && !span_take_phrase(&text, "<games") &&
        !span_take_phrase(&text, "<game"))
        return false;
    return span_at_blank(text) || span_peek(text) == '>';
}

static const Format FORMATS[] = {
    {.begins = native_begins, .read = native_read, .owns = native_owns},
    {.begins = psq_begins, .read = psq_read},
    {.begins = sgf_begins, .read = sgf_read, .bracket = '('},
    {.begins = rif_begins, .read = rif_read, .bracket = '<'},
    {.begins = rec_begins, .read = rec_read, .headerless = true},
};

static const Format *format_at(Span text, bool starts_line, const Format *inside) {
    for (const Format *format = FORMATS; format < FORMATS + TTT_COUNT(FORMATS); format++) {
        bool possible = format->bracket ? *text.at == format->bracket : starts_line;
        if (format->headerless && inside && inside != format) continue;
        if (possible && format->begins(text)) return format;
    }
    return NULL;
}

/* Moves `text` to where the next record begins, or else to its end. */
static const Format *find_format(Span *text, const Format *inside) {
    for (int line = NO_LINE; span_skip_blanks(text), !span_is_empty(*text);) {
        bool starts_line = line != text->line;
        line = text->line;
        const Format *format = format_at(*text, starts_line, inside);
        if (format) return format;
        if (starts_line && inside && inside->owns && inside->owns(span_first_line(*text)))
            text->at = span_first_line(*text).end;
        else
            span_take_code(text);
    }
    return NULL;
}

/* A record with no closing bracket reaches no further than the next header. */
static bool read_record(Records *records, const Format *format, Span *text) {
    if (format->bracket) return format->read(records, text);
    Span after = *text;
    after.at = span_first_line(after).end;
    find_format(&after, format);
    Span own = span_before(*text, after);
    bool read = format->read(records, &own);
    *text = (Span){own.at, text->end, own.line};
    return read;
}

static bool read_text(Records *records, Span text) {
    if (span_is(text, "")) return record_fail(records, NO_LINE, _("There is nothing to read"));
    for (bool first = true;; first = false) {
        Span start = text;
        const Format *format = find_format(&text, NULL);
        if (!list_read(records, span_before(start, text), first && !format)) return false;
        if (!format) break;
        if (!read_record(records, format, &text)) return false;
    }
    return records->count > 0 ||
           record_fail(records, NO_LINE,
                       _("This is not a Tic-Tac-Toe, Piskvork, SGF, RIF or PlayOK record, nor a "
                         "list of moves such as h8 i9 j7"));
}

static void count_other_warnings(Records *records) {
    int others = records->warnings - 1;
    if (others < 1) return;
    char first[sizeof records->warning];
    ttt_format(records->warning, sizeof records->warning,
               ngettext("%s (and %d more such note)", "%s (and %d more such notes)", others),
               ttt_copy(first, sizeof first, records->warning), others);
}

static void write_note(Records *records) {
    char rules[RECORD_MESSAGE_SIZE] = "", text[RECORD_MESSAGE_SIZE];
    for (int i = 0; i < records->count; i++) {
        size_t used = strlen(rules);
        if (!strstr(rules, records_rule_text(records, i, text)))
            ttt_format(rules + used, sizeof rules - used, "%s%s", used ? "; " : "", text);
    }
    ttt_format(records->note, sizeof records->note, "%s%s%s", records->warning,
               records->warning[0] && rules[0] ? "\n" : "",
               rules[0] ? ttt_format(text, sizeof text, _("Rule: %s"), rules) : "");
}

bool record_parse_from(Records *records, const char *bytes, size_t size, ttt_board board,
                       int line) {
    *records = (Records){.chosen = board};
    if (size > RECORD_MAX_BYTES)
        return record_fail(records, NO_LINE, _("This is larger than %d MiB, the most for a record"),
                           RECORD_MAX_BYTES >> 20);
    char *text = record_decode(records, bytes, size);
    bool read = text && read_text(records, (Span){text, text + strlen(text), line});
    free(text);
    if (!read) records_free(records);
    count_other_warnings(records);
    write_note(records);
    return read;
}

bool records_parse(Records *records, const char *bytes, size_t size, ttt_board board) {
    return record_parse_from(records, bytes, size, board, 1);
}

void records_free(Records *records) {
    for (int i = 0; i < records->count; i++) free(records->studies[i].bytes);
    free(records->studies);
    free(records->tables);
    records->studies = NULL;
    records->tables = NULL;
    records->count = 0;
}
