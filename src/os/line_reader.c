#include "os/line_reader.h"

#include <string.h>
#include <utf8proc.h>

#include "core/format.h"
#include "os/i18n.h"
#include "os/terminal.h"

enum { NO_MORE = -1, NEVER_IN_UTF8 = 0xff };
enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE_BITS = 10 };

static const char UTF8_BOM[] = "\xef\xbb\xbf";

/* Reads until `count` bytes are waiting, and says whether they came. */
static bool await_bytes(LineReader *reader, size_t count) {
    while (reader->filled - reader->taken < count && !reader->ended) {
        reader->filled -= reader->taken;
        memmove(reader->buffer, reader->buffer + reader->taken, reader->filled);
        reader->taken = 0;
        int got = os_read_input(reader->descriptor, reader->buffer + reader->filled,
                                (int)(sizeof reader->buffer - reader->filled), reader->deadline);
        reader->late = got == OS_INPUT_LATE;
        if (reader->late) break;
        if (got > 0) reader->filled += (size_t)got;
        reader->failed = got == OS_INPUT_FAILED;
        reader->ended = got == 0 || reader->failed;
    }
    return reader->filled - reader->taken >= count;
}

/* Windows PowerShell writes UTF-16 when output is sent to a file. */
static Encoding take_encoding(LineReader *reader) {
    if (!await_bytes(reader, 1) || reader->buffer[0] < 0xfe || !await_bytes(reader, 2))
        return ENCODING_UTF8;
    int mark = reader->buffer[0] << 8 | reader->buffer[1];
    if (mark != 0xfeff && mark != 0xfffe) return ENCODING_UTF8;
    reader->taken = 2;
    return mark == 0xfeff ? ENCODING_UTF16_BE : ENCODING_UTF16_LE;
}

static size_t unit_size(const LineReader *reader) {
    return reader->encoding == ENCODING_UTF8 ? 1 : 2;
}

static int peek_unit(LineReader *reader) {
    if (!await_bytes(reader, unit_size(reader))) return NO_MORE;
    const uint8_t *bytes = reader->buffer + reader->taken;
    if (reader->encoding == ENCODING_UTF8) return bytes[0];
    return reader->encoding == ENCODING_UTF16_BE ? bytes[0] << 8 | bytes[1]
                                                 : bytes[1] << 8 | bytes[0];
}

static int take_unit(LineReader *reader) {
    int unit = peek_unit(reader);
    if (unit != NO_MORE) reader->taken += unit_size(reader);
    return unit;
}

static void append_byte(LineReader *reader, int byte) {
    if (reader->length < LINE_MAX_BYTES) reader->text[reader->length] = (char)byte;
    reader->length++;
}

static bool is_surrogate(int unit, int kind) {
    return unit >= kind && unit < kind + (1 << SURROGATE_BITS);
}

/* Half a surrogate pair comes out as invalid UTF-8, which spoils its line as it should. */
static void append_utf16(LineReader *reader, int unit) {
    int character = unit;
    if (is_surrogate(unit, HIGH_SURROGATE) && is_surrogate(peek_unit(reader), LOW_SURROGATE))
        character = 0x10000 + ((unit - HIGH_SURROGATE) << SURROGATE_BITS) +
                    (take_unit(reader) - LOW_SURROGATE);
    uint8_t bytes[4];
    utf8proc_ssize_t count = utf8proc_encode_char(character, bytes);
    for (int i = 0; i < count; i++) append_byte(reader, bytes[i]);
}

/* Says whether a line end was met. */
static bool take_line(LineReader *reader) {
    reader->length = 0;
    if (reader->after_cr && peek_unit(reader) == '\n') take_unit(reader);
    for (int unit; (unit = take_unit(reader)) != NO_MORE;) {
        reader->after_cr = unit == '\r';
        if (unit == '\r' || unit == '\n') return true;
        if (reader->encoding == ENCODING_UTF8)
            append_byte(reader, unit);
        else
            append_utf16(reader, unit);
    }
    if (reader->late) return false;
    /* UTF-16 that stops in the middle of a unit. */
    for (; reader->taken < reader->filled; reader->taken++) append_byte(reader, NEVER_IN_UTF8);
    return false;
}

/* Any line may start with the mark, because people join files with cat. */
static void drop_bom(LineReader *reader) {
    size_t size = strlen(UTF8_BOM);
    if (reader->length < size || reader->length > LINE_MAX_BYTES) return;
    if (memcmp(reader->text, UTF8_BOM, size) != 0) return;
    reader->length -= size;
    memmove(reader->text, reader->text + size, reader->length);
}

static LineStatus check_text(LineReader *reader) {
    char *text = reader->text;
    text[reader->length < LINE_MAX_BYTES ? reader->length : LINE_MAX_BYTES] = '\0';
    if (reader->length > LINE_MAX_BYTES) {
        ttt_format(reader->problem, sizeof reader->problem,
                   ngettext("The line is longer than %d byte", "The line is longer than %d bytes",
                            LINE_MAX_BYTES),
                   LINE_MAX_BYTES);
        return LINE_BAD;
    }
    for (size_t at = 0; at < reader->length;) {
        int32_t character = 0;
        utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)text + at, -1, &character);
        if (size < 0 || character == 0) {
            ttt_format(reader->problem, sizeof reader->problem,
                       size < 0 ? _("The line is not valid UTF-8 at byte %zu")
                                : _("The line has a NUL at byte %zu; save the input as UTF-8"),
                       at + 1);
            return LINE_BAD;
        }
        at += (size_t)size;
    }
    return LINE_READ;
}

LineStatus line_reader_next(LineReader *reader) {
    return line_reader_next_before(reader, TTT_NEVER);
}

LineStatus line_reader_next_before(LineReader *reader, ttt_time deadline) {
    reader->deadline = deadline;
    reader->late = false;
    if (reader->encoding == ENCODING_UNKNOWN) reader->encoding = take_encoding(reader);
    bool terminated = take_line(reader);
    if (reader->failed) return LINE_FAILED;
    if (reader->late) return LINE_LATE;
    drop_bom(reader);
    if (!terminated && reader->length == 0) return LINE_END;
    reader->number++;
    return check_text(reader);
}
