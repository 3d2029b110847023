/* Writing JSON straight into a buffer that is known to be large enough. It needs no library, so the
 * browser has it too. Each writer returns where the text now ends, and follows a value with a
 * comma. */
#ifndef TTT_PROTOCOL_JSON_TEXT_H
#define TTT_PROTOCOL_JSON_TEXT_H

#include <string.h>

#include "core/base.h"

/* The most that one byte of a text can become. */
enum { JSON_ESCAPED_BYTE = sizeof "\\u0001" - 1 };

static inline char *put_raw(char *at, const char *text) {
    size_t length = strlen(text);
    memcpy(at, text, length + 1);
    return at + length;
}

#define KEY(at, name) put_raw(at, "\"" name "\":")

/* The bracket takes the place of the last member's comma. */
static inline char *put_end(char *at, const char *bracket) {
    return put_raw(put_raw(at - (at[-1] == ','), bracket), ",");
}

/* For a word of our own, in which nothing needs escaping. */
static inline char *put_word(char *at, const char *text) {
    return put_raw(put_raw(put_raw(at, "\""), text), "\",");
}

static inline char *put_flag(char *at, bool value) {
    return put_raw(at, value ? "true," : "false,");
}

/* For any valid UTF-8. */
char *put_text(char *at, const char *text);

char *put_number(char *at, int64_t value);
char *put_numbers(char *at, const int *values, int count);

#endif
