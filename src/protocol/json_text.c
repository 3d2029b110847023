#include "protocol/json_text.h"

#include "core/format.h"

char *put_text(char *at, const char *text) {
    *at++ = '"';
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') *at++ = '\\';
        if ((unsigned char)*text < ' ')
            at += strlen(ttt_format(at, JSON_ESCAPED_BYTE + 1, "\\u%04x", (unsigned)*text));
        else
            *at++ = *text;
    }
    return put_raw(at, "\",");
}

char *put_number(char *at, int64_t value) {
    char digits[20];
    int count = 0;
    if (value < 0) *at++ = '-';
    for (uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value; rest || !count; rest /= 10)
        digits[count++] = (char)('0' + rest % 10);
    while (count) *at++ = digits[--count];
    return put_raw(at, ",");
}

char *put_numbers(char *at, const int *values, int count) {
    at = put_raw(at, "[");
    for (int i = 0; i < count; i++) at = put_number(at, values[i]);
    return put_end(at, "]");
}
