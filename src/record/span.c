#include "record/span.h"

#include <string.h>
#include <utf8proc.h>

#include "core/format.h"

enum { HUGE_NUMBER = 99999999, ZERO_WIDTH_SPACE = 0x200b };

static int lower(int byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

Span span_first_line(Span span) {
    const char *end =
        span_is_empty(span) ? NULL : memchr(span.at, '\n', (size_t)(span.end - span.at));
    return (Span){span.at, end ? end : span.end, span.line};
}

int span_peek(Span span) {
    return span_is_empty(span) ? 0 : lower((unsigned char)*span.at);
}

bool span_at_digit(Span span) {
    return span_peek(span) >= '0' && span_peek(span) <= '9';
}

bool span_at_letter(Span span) {
    return span_peek(span) >= 'a' && span_peek(span) <= 'z';
}

int32_t span_take_code(Span *span) {
    if (span_is_empty(*span)) return 0;
    int32_t code = 0;
    span->at += utf8proc_iterate((const uint8_t *)span->at, span->end - span->at, &code);
    span->line += code == '\n';
    return code;
}

bool span_take_one_of(Span *span, const char *characters) {
    return !span_is_empty(*span) && strchr(characters, span_peek(*span)) && span_take_code(span);
}

bool span_take_blank(Span *span) {
    if (span_peek(*span) < 0x80) return span_take_one_of(span, " \t\n\v\f");
    Span rest = *span;
    int32_t code = span_take_code(&rest);
    if (code != ZERO_WIDTH_SPACE && utf8proc_category(code) != UTF8PROC_CATEGORY_ZS) return false;
    *span = rest;
    return true;
}

bool span_at_blank(Span span) {
    return span_take_blank(&span);
}

void span_skip_blanks(Span *span) {
    while (span_take_blank(span)) continue;
}

bool span_take_phrase(Span *span, const char *phrase) {
    Span rest = *span;
    for (span_skip_blanks(&rest); *phrase; phrase++) {
        if (*phrase == ' ')
            span_skip_blanks(&rest);
        else if (span_peek(rest) == lower((unsigned char)*phrase))
            rest.at++;
        else
            return false;
    }
    *span = rest;
    return true;
}

bool span_take_line(Span *span, Span *line) {
    span_skip_blanks(span);
    if (span_is_empty(*span)) return false;
    *line = *span;
    while (!span_is_empty(*span) && *span->at != '\n') {
        if (span_take_blank(span)) continue;
        span_take_code(span);
        line->end = span->at;
    }
    return true;
}

int span_take_number(Span *span) {
    int number = SPAN_NO_NUMBER;
    for (span_skip_blanks(span); span_at_digit(*span); span->at++)
        number = ttt_min(ttt_max(number, 0) * 10 + *span->at - '0', HUGE_NUMBER);
    return number;
}

bool span_is(Span span, const char *phrase) {
    if (!span_take_phrase(&span, phrase)) return false;
    span_skip_blanks(&span);
    return span_is_empty(span);
}

bool span_copy(Span span, char *out, size_t size) {
    size_t length = (size_t)(span.end - span.at);
    ttt_format(out, size, "%.*s", (int)(length < size ? length : size), span.at);
    return length < size;
}
