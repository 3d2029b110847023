#include "record/decode.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <utf8proc.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/game.h"

enum { BYTE_ORDER_MARK = 0xfeff, DOS_END_OF_FILE = 0x1a, CHARSET_SIZE = 32, MOST_GROWTH = 4 };
enum { REPLACEMENT = 0xfffd, REPLACEMENT_BYTES = 3 };

/* What Windows saves as "ANSI". Its printable characters include all of Latin-1's. */
static const char WESTERN[] = "CP1252";

typedef struct {
    const char *at;
    size_t size;
} Bytes;

static utf8proc_ssize_t code_at(Bytes bytes, size_t offset, int32_t *code) {
    return utf8proc_iterate((const uint8_t *)bytes.at + offset, bytes.size - offset, code);
}

static bool is_utf8(Bytes bytes) {
    utf8proc_ssize_t length = 0;
    for (size_t offset = 0; offset < bytes.size && length >= 0; offset += length)
        length = code_at(bytes, offset, &(int32_t){0});
    return length >= 0;
}

/* Without a byte order mark, UTF-16 shows in the zero bytes of its first two characters. */
static const char *utf16_charset(Bytes bytes) {
    if (bytes.size < 2) return NULL;
    const char *at = bytes.at;
    if (memcmp(at, "\xff\xfe", 2) == 0) return "UTF-16LE";
    if (memcmp(at, "\xfe\xff", 2) == 0) return "UTF-16BE";
    if (bytes.size < 4) return NULL;
    if (at[0] && !at[1] && at[2] && !at[3]) return "UTF-16LE";
    return !at[0] && at[1] && !at[2] && at[3] ? "UTF-16BE" : NULL;
}

/* Programs write these names for the larger encodings that Windows has in their place. */
static const char *widened(const char *charset) {
    static const char *const WIDER[][2] = {{"ISO-8859-1", WESTERN},
                                           {"GB2312", "GB18030"},
                                           {"Shift_JIS", "CP932"},
                                           {"EUC-KR", "CP949"}};
    for (int i = 0; i < TTT_COUNT(WIDER); i++)
        if (strcasecmp(charset, WIDER[i][0]) == 0) return WIDER[i][1];
    return charset;
}

/* An SGF file names its encoding inside itself, as in CA[GB2312]. */
static const char *declared_charset(Bytes bytes, char out[CHARSET_SIZE]) {
    for (size_t i = 0; i + 3 < bytes.size; i++) {
        if (strncasecmp(bytes.at + i, "CA[", 3) != 0) continue;
        const char *name = bytes.at + i + 3, *close = memchr(name, ']', bytes.size - i - 3);
        if (!close || close == name || close - name >= CHARSET_SIZE) break;
        ttt_format(out, CHARSET_SIZE, "%.*s", (int)(close - name), name);
        /* After a slash, iconv would read options. */
        return strchr(out, '/') ? WESTERN : widened(out);
    }
    return WESTERN;
}

/* NULL for UTF-8. That outranks a declared encoding, which editors leave as it was. */
static const char *charset_of(Bytes bytes, char declared[CHARSET_SIZE]) {
    const char *utf16 = utf16_charset(bytes);
    if (utf16) return utf16;
    int32_t first = 0;
    if (is_utf8(bytes) || (code_at(bytes, 0, &first) > 0 && first == BYTE_ORDER_MARK)) return NULL;
    const char *charset = declared_charset(bytes, declared);
    return strcasecmp(charset, "UTF-8") == 0 ? NULL : charset;
}

/* Leaves the bytes as they are if the system does not know the encoding. */
static Bytes convert(Bytes bytes, const char *charset, char *out, size_t room) {
    iconv_t converter = iconv_open("UTF-8", charset);
    if ((intptr_t)converter == -1) return bytes;
    size_t unit = utf16_charset(bytes) ? 2 : 1;
    char *from = (char *)bytes.at, *to = out;
    while (iconv(converter, &from, &bytes.size, &to, &room) == (size_t)-1 && bytes.size >= unit &&
           room >= REPLACEMENT_BYTES) {
        to += utf8proc_encode_char(REPLACEMENT, (uint8_t *)to);
        room -= REPLACEMENT_BYTES;
        from += unit;
        bytes.size -= unit;
    }
    iconv_close(converter);
    return (Bytes){out, (size_t)(to - out)};
}

static Bytes without_padding(Bytes bytes) {
    while (bytes.size && (!bytes.at[bytes.size - 1] || bytes.at[bytes.size - 1] == DOS_END_OF_FILE))
        bytes.size--;
    return bytes;
}

/* A byte that is still not UTF-8 is taken for Latin-1, so `out` needs two bytes for each. */
static void tidy(Bytes bytes, char *out) {
    int32_t code = '\n';
    for (size_t offset = 0; offset < bytes.size;) {
        int32_t previous = code;
        utf8proc_ssize_t length = code_at(bytes, offset, &code);
        if (length < 0) code = (uint8_t)bytes.at[offset];
        offset += length < 0 ? 1 : length;
        /* Any line may start with the mark, because people join files. */
        if (code == BYTE_ORDER_MARK && (previous == '\n' || previous == '\r')) continue;
        if (code == '\n' && previous == '\r') continue;
        out += utf8proc_encode_char(code == '\r' ? '\n' : code, (uint8_t *)out);
    }
    *out = '\0';
}

static char *tidy_copy(Records *records, Bytes bytes) {
    if (bytes.size && memchr(bytes.at, '\0', bytes.size)) {
        record_fail(records, NO_LINE, _("This is not text, so it is not a game record"));
        return NULL;
    }
    char *text = malloc(2 * bytes.size + 1);
    if (text)
        tidy(bytes, text);
    else
        record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    return text;
}

char *record_decode(Records *records, const char *bytes, size_t size) {
    Bytes input = {bytes, size};
    char declared[CHARSET_SIZE];
    const char *charset = charset_of(input, declared);
    if (!charset) return tidy_copy(records, without_padding(input));
    char *converted = malloc(MOST_GROWTH * size + 1), *text = NULL;
    if (converted)
        text = tidy_copy(records,
                         without_padding(convert(input, charset, converted, MOST_GROWTH * size)));
    else
        record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    free(converted);
    return text;
}
