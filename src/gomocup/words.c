#include "gomocup/words.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *after_blanks(const char *text) {
    while (isspace((unsigned char)*text)) text++;
    return text;
}

bool words_ended(const char *text) {
    return *after_blanks(text) == '\0';
}

bool words_take(const char **text, const char *word) {
    const char *start = after_blanks(*text);
    size_t length = strlen(word);
    if (strncasecmp(start, word, length) != 0) return false;
    if (start[length] && !isspace((unsigned char)start[length])) return false;
    *text = start + length;
    return true;
}

bool words_numbers(const char *text, int64_t *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (i > 0 && *text++ != ',') return false;
        char *end = NULL;
        numbers[i] = strtoll(text, &end, 10);
        if (end == text) return false;
        text = after_blanks(end);
    }
    return *text == '\0';
}
