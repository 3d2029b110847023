/* A stretch of decoded text that knows which line it starts on. Taking from it moves its start. */
#ifndef TTT_RECORD_SPAN_H
#define TTT_RECORD_SPAN_H

#include "core/unicode.h"

typedef struct {
    const char *at, *end;
    int line; /* from 1 */
} Span;

enum { SPAN_NO_NUMBER = -1 };

static inline bool span_is_empty(Span span) {
    return span.at == span.end;
}

/* The part of `span` before `rest`, which is what is left of it. */
static inline Span span_before(Span span, Span rest) {
    return (Span){span.at, rest.at, span.line};
}

/* Up to the first line's end, which it finds without reading the line's characters. */
Span span_first_line(Span span);

/* The first byte, with ASCII letters in lower case, or 0 at the end. */
int span_peek(Span span);
bool span_at_digit(Span span);
bool span_at_letter(Span span);
bool span_at_blank(Span span);

/* Steps over one code point and returns it, or 0 at the end. */
int32_t span_take_code(Span *span);

/* Each of these says whether it took anything, and otherwise leaves the span alone. */
bool span_take_one_of(Span *span, const char *characters);
bool span_take_blank(Span *span);

/* Letter case is ignored. Any blanks may stand before `phrase`, and for each space in it. */
bool span_take_phrase(Span *span, const char *phrase);

/* Takes the next line that is not blank, without its outer blanks. */
bool span_take_line(Span *span, Span *line);

/* The digits after any blanks, or SPAN_NO_NUMBER. A huge number stops growing. */
int span_take_number(Span *span);

void span_skip_blanks(Span *span);

/* Whether it holds `phrase` and nothing else but blanks. */
bool span_is(Span span, const char *phrase);

/* False if it had to be cut. */
bool span_copy(Span span, char *out, size_t size);

/* Its start, made safe to show in a message. */
static inline ttt_quote span_quote(Span span) {
    return ttt_text_quote(span.at, span.end);
}

#endif
