#include "core/format.h"

#include <stdio.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t ttt_utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && is_continuation(text[--offset])) continue;
    return offset;
}

static void drop_partial_character(char *text, size_t length) {
    size_t start = ttt_utf8_previous(text, length);
    unsigned char lead = (unsigned char)text[start];
    size_t whole = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    if (length - start < whole) text[start] = '\0';
}

char *ttt_vformat(char *out, size_t size, const char *format, va_list values) {
    int length = vsnprintf(out, size, format, values);
    if (length < 0)
        out[0] = '\0';
    else if ((size_t)length >= size)
        drop_partial_character(out, size - 1);
    return out;
}

char *ttt_format(char *out, size_t size, const char *format, ...) {
    va_list values;
    va_start(values, format);
    ttt_vformat(out, size, format, values);
    va_end(values);
    return out;
}

char *ttt_copy(char *out, size_t size, const char *text) {
    size_t whole = strlen(text), length = whole < size ? whole : size - 1;
    memcpy(out, text, length);
    out[length] = '\0';
    if (length < whole) drop_partial_character(out, length);
    return out;
}
