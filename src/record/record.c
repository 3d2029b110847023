#include "record/record.h"

#include <stdlib.h>
#include <string.h>

#include "os/i18n.h"
#include "record/decode.h"
#include "record/formats.h"

static const struct {
    bool (*begins)(Span text);
    bool (*read)(Records *records, Span text);
} FORMATS[] = {{native_begins, native_read}, {psq_begins, psq_read}, {sgf_begins, sgf_read}};

/* Whatever stands before the first header is a title. */
static bool read_text(Records *records, Span text, ttt_board board) {
    for (Span rest = text, line; span_take_line(&rest, &line);) {
        Span from_here = {line.at, text.end, line.line};
        for (int i = 0; i < TTT_COUNT(FORMATS); i++)
            if (FORMATS[i].begins(from_here)) return FORMATS[i].read(records, from_here);
    }
    return list_read(records, text, board);
}

bool records_parse(Records *records, const char *bytes, size_t size, ttt_board board) {
    *records = (Records){0};
    if (size > RECORD_MAX_BYTES)
        return record_fail(records, NO_LINE, _("This is larger than %d MiB, the most for a record"),
                           RECORD_MAX_BYTES >> 20);
    char *text = record_decode(records, bytes, size);
    bool read = text && read_text(records, (Span){text, text + strlen(text), 1}, board);
    free(text);
    if (!read) records_free(records);
    return read;
}

void records_free(Records *records) {
    free(records->tables);
    records->tables = NULL;
    records->count = 0;
}
