#include "core/unicode.h"

#include <string.h>
#include <utf8proc.h>

#include "core/format.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    ZERO_WIDTH_SPACE = 0x200b,
    EMOJI_SELECTOR = 0xfe0f,
    FIRST_FLAG_LETTER = 0x1f1e6,
    QUOTED_CODES = 20,
};

/* Reads the code point at `*offset` and steps past it. It is negative if it is not UTF-8. */
static int32_t take_code(const char *text, size_t *offset) {
    const char *at = text + *offset;
    int32_t code = -1;
    utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)at, strnlen(at, 4), &code);
    *offset += length > 0 ? length : 1;
    return code;
}

static bool is_control(int32_t code) {
    utf8proc_category_t category = utf8proc_category(code);
    bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || reorders;
}

static bool is_blank(int32_t code) {
    if (code < 0) return false;
    return (code >= '\t' && code <= '\r') || code == BYTE_ORDER_MARK || code == ZERO_WIDTH_SPACE ||
           utf8proc_category(code) == UTF8PROC_CATEGORY_ZS;
}

ttt_refusal ttt_text_check(const char *text) {
    for (size_t offset = 0; text[offset];) {
        int32_t code = take_code(text, &offset);
        if (code < 0) return TTT_NOT_UTF8;
        if (is_control(code)) return TTT_CONTROL_CHARACTER;
    }
    return TTT_ALLOWED;
}

void ttt_text_make_safe(char *text) {
    for (size_t offset = 0; text[offset];) {
        size_t start = offset;
        int32_t code = take_code(text, &offset);
        if (code < 0 || (is_control(code) && code != '\n'))
            memset(text + start, '?', offset - start);
    }
}

/* What would hide in a quotation may be the very reason why it was refused. */
static bool is_visible(int32_t code) {
    return code >= 0 && !is_control(code) && utf8proc_category(code) != UTF8PROC_CATEGORY_CF;
}

ttt_quote ttt_text_quote(const char *at, const char *end) {
    ttt_quote quote;
    size_t length = 0;
    for (int i = 0; i < QUOTED_CODES && at < end; i++) {
        int32_t code = -1;
        at += ttt_max(1, (int)utf8proc_iterate((const uint8_t *)at, end - at, &code));
        length +=
            utf8proc_encode_char(is_visible(code) ? code : '?', (uint8_t *)quote.text + length);
    }
    ttt_copy(quote.text + length, sizeof quote.text - length, at < end ? "..." : "");
    return quote;
}

size_t ttt_text_next(const char *text, size_t offset) {
    if (!text[offset]) return offset;
    int32_t state = 0, code = take_code(text, &offset);
    for (size_t ahead = offset; text[ahead]; offset = ahead) {
        int32_t next = take_code(text, &ahead);
        if (utf8proc_grapheme_break_stateful(code, next, &state)) break;
        code = next;
    }
    return offset;
}

size_t ttt_text_previous(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t next = 0; next < offset; next = ttt_text_next(text, next)) start = next;
    return start;
}

int ttt_text_characters(const char *text) {
    int count = 0;
    for (size_t offset = 0; text[offset]; offset = ttt_text_next(text, offset)) count++;
    return count;
}

bool ttt_text_is_one_visible_character(const char *text) {
    if (ttt_text_characters(text) != 1) return false;
    const utf8proc_property_t *first = utf8proc_get_property(take_code(text, &(size_t){0}));
    return first->charwidth > 0 && !first->ignorable && first->category != UTF8PROC_CATEGORY_ZS;
}

/* A character is as wide as its first code point, unless it is asked to be an emoji or is a flag.
 */
static int columns_at(const char *text, size_t offset) {
    size_t end = ttt_text_next(text, offset);
    int columns = utf8proc_charwidth(take_code(text, &offset));
    while (offset < end) {
        int32_t code = take_code(text, &offset);
        if (code == EMOJI_SELECTOR || (code >= FIRST_FLAG_LETTER && code < FIRST_FLAG_LETTER + 26))
            columns = 2;
    }
    return columns;
}

int ttt_text_columns(const char *text) {
    int columns = 0;
    for (size_t offset = 0; text[offset]; offset = ttt_text_next(text, offset))
        columns += columns_at(text, offset);
    return columns;
}

size_t ttt_text_fit(const char *text, int columns) {
    size_t offset = 0;
    while (text[offset] && (columns -= columns_at(text, offset)) >= 0)
        offset = ttt_text_next(text, offset);
    return offset;
}

static bool is_among(int32_t code, const char *characters) {
    for (size_t offset = 0; characters[offset];)
        if (take_code(characters, &offset) == code) return true;
    return false;
}

/* Japanese breaks between any two characters, but punctuation and small kana hold to their word. */
static bool may_break_between(const char *text, size_t before, size_t after) {
    int32_t left = take_code(text, &before), right = take_code(text, &after);
    if (utf8proc_charwidth(left) < 2 && utf8proc_charwidth(right) < 2) return false;
    return !is_among(left, " ([（「『〜0123456789") &&
           !is_among(right,
                     ".,:;!?)]…。、・：！？）」』〜ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ");
}

size_t ttt_text_next_break(const char *text, size_t offset) {
    for (;;) {
        size_t next = ttt_text_next(text, offset);
        if (strchr(" \n", text[next]) || may_break_between(text, offset, next)) return next;
        offset = next;
    }
}

/* Moves `*text` past the blanks at its start, and returns its length without those at its end. */
static size_t trim(const char **text) {
    size_t start = 0, end = 0;
    for (size_t offset = 0; (*text)[offset];) {
        size_t before = offset;
        if (is_blank(take_code(*text, &offset))) continue;
        if (end == 0) start = before;
        end = offset;
    }
    *text += start;
    return end - start;
}

bool ttt_text_trim(const char *text, char *out, size_t size) {
    size_t length = trim(&text);
    if (length >= size) return false;
    memcpy(out, text, length);
    out[length] = '\0';
    return true;
}

/* NFC, and whatever else `options` ask for, without allocating. False if it does not fit. */
static bool normalise(const char *text, utf8proc_option_t options, char *out, size_t size) {
    int32_t codes[TTT_NAME_KEY_SIZE + 1];
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_ssize_t count =
        utf8proc_decompose((const uint8_t *)text, 0, codes, TTT_NAME_KEY_SIZE, options);
    if (count < 0 || count > TTT_NAME_KEY_SIZE) return false;
    utf8proc_ssize_t length = utf8proc_reencode(codes, count, options);
    if (length < 0 || (size_t)length >= size) return false;
    memcpy(out, codes, length + 1);
    return true;
}

ttt_refusal ttt_name_clean(const char *text, char out[TTT_NAME_SIZE]) {
    char trimmed[TTT_NAME_SIZE];
    if (!ttt_text_trim(text, trimmed, sizeof trimmed)) return TTT_NAME_TOO_LONG;
    ttt_refusal refusal = ttt_text_check(trimmed);
    if (refusal) return refusal;
    bool fits = ttt_text_characters(trimmed) <= TTT_NAME_CHARACTERS &&
                normalise(trimmed, 0, out, TTT_NAME_SIZE);
    return fits ? TTT_ALLOWED : TTT_NAME_TOO_LONG;
}

void ttt_name_key(const char *name, char out[TTT_NAME_KEY_SIZE]) {
    if (!normalise(name, UTF8PROC_CASEFOLD, out, TTT_NAME_KEY_SIZE))
        ttt_copy(out, TTT_NAME_KEY_SIZE, name);
}

bool ttt_name_equal(const char *a, const char *b) {
    char key_a[TTT_NAME_KEY_SIZE], key_b[TTT_NAME_KEY_SIZE];
    ttt_name_key(a, key_a);
    ttt_name_key(b, key_b);
    return strcmp(key_a, key_b) == 0;
}
