#include "protocol/error_fill.h"

#include <string.h>

#include "core/format.h"
#include "core/unicode.h"

static void write_argument(const json_t *args, const char *name, int length, char *out,
                           size_t size) {
    char key[32];
    const json_t *value = json_object_get(args, ttt_format(key, sizeof key, "%.*s", length, name));
    if (json_is_integer(value))
        ttt_format(out, size, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else
        ttt_copy(out, size, json_is_string(value) ? json_string_value(value) : "");
}

char *error_fill(const char *text, const json_t *args, char *out, size_t size) {
    out[0] = '\0';
    while (*text) {
        size_t used = strlen(out);
        bool named = *text == '{';
        int length = (int)strcspn(text += named, named ? "}" : "{");
        if (named)
            write_argument(args, text, length, out + used, size - used);
        else
            ttt_format(out + used, size - used, "%.*s", length, text);
        text += length + (named && text[length]);
    }
    ttt_text_make_safe(out);
    return out;
}
