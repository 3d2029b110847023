#include "server/mail/mime.h"

#include <string.h>

#include "core/base.h"

enum { LONGEST_LINE = 76, ESCAPE_WIDTH = 3 };

static const char WORD_START[] = " =?UTF-8?Q?";
static const char WORD_END[] = "?=";

static bool is_printable(char byte) {
    return byte >= ' ' && byte <= '~';
}

static bool is_letter_or_digit(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

static void put_byte(FILE *out, char byte, bool escaped) {
    if (escaped)
        fprintf(out, "=%02X", (unsigned char)byte);
    else
        fputc(byte, out);
}

static bool can_stand(const char *name, const char *text) {
    for (const char *at = text; *at; at++)
        if (!is_printable(*at)) return false;
    return !strstr(text, "=?") && strlen(name) + strlen(": ") + strlen(text) <= LONGEST_LINE;
}

static int character_size(const char *text) {
    int size = 1;
    while ((text[size] & 0xC0) == 0x80) size++;
    return size;
}

/* Writes whole characters, as many as fit in `room` and at least one, and returns the rest. */
static const char *put_word(FILE *out, const char *text, int room) {
    fputs(WORD_START, out);
    room -= (int)(strlen(WORD_START) + strlen(WORD_END));
    do {
        for (const char *end = text + character_size(text); text < end; text++) {
            bool escaped = !is_letter_or_digit(*text);
            put_byte(out, *text, escaped);
            room -= escaped ? ESCAPE_WIDTH : 1;
        }
    } while (*text && character_size(text) * ESCAPE_WIDTH <= room);
    fprintf(out, "%s\r\n", WORD_END);
    return text;
}

void mime_header(FILE *out, const char *name, const char *text) {
    if (can_stand(name, text)) {
        fprintf(out, "%s: %s\r\n", name, text);
        return;
    }
    fprintf(out, "%s:", name);
    text = put_word(out, text, LONGEST_LINE - (int)strlen(name) - 1);
    while (*text) text = put_word(out, text, LONGEST_LINE);
}

void mime_line(FILE *out, const char *text) {
    for (int column = 0; *text; text++) {
        bool escaped = !is_printable(*text) || *text == '=' || (*text == ' ' && !text[1]);
        int width = escaped ? ESCAPE_WIDTH : 1;
        if (column + width >= LONGEST_LINE) {
            fputs("=\r\n", out);
            column = 0;
        }
        put_byte(out, *text, escaped);
        column += width;
    }
    fputs("\r\n", out);
}
