#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/notation.h"
#include "os/i18n.h"
#include "record/game.h"
#include "record/native.h"

static bool fail_to_read(Records *records) {
    return record_fail(records, NO_LINE, _("The file cannot be read: %s"), strerror(errno));
}

/* One byte past the limit is enough to refuse a file, even one that never ends. */
static bool fill(Records *records, Batches *batches) {
    *records = (Records){0};
    if (!batches->rest) batches->rest = malloc(RECORD_MAX_BYTES + 1);
    if (!batches->rest) return record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    batches->size += fread(batches->rest + batches->size, 1, RECORD_MAX_BYTES + 1 - batches->size,
                           batches->file);
    return !ferror(batches->file) || fail_to_read(records);
}

/* All of it, unless the limits make it end where a line begins another record. */
static size_t batch_size(const char *bytes, size_t size) {
    size_t last = size, length = strlen(HEADER);
    for (size_t at = 1, games = 1; at + length <= size; at++) {
        if (bytes[at - 1] != '\n' || strncasecmp(bytes + at, HEADER, length) != 0) continue;
        if (games++ == RECORD_MAX_GAMES) return at;
        last = at;
    }
    return size > RECORD_MAX_BYTES ? last : size;
}

bool records_next_batch(Records *records, Batches *batches, ttt_board board) {
    if (!fill(records, batches)) return false;
    size_t size = batch_size(batches->rest, batches->size);
    bool read = record_parse_from(records, batches->rest, size, board, batches->lines + 1);
    for (size_t at = 0; at < size; at++) batches->lines += batches->rest[at] == '\n';
    memmove(batches->rest, batches->rest + size, batches->size -= size);
    return read;
}

bool records_open(Records *records, Batches *batches, const char *path) {
    *records = (Records){0};
    *batches = (Batches){.file = fopen(path, "rb")};
    return batches->file || fail_to_read(records);
}

void records_close(Batches *batches) {
    if (batches->file && batches->file != stdin) fclose(batches->file);
    free(batches->rest);
}

bool records_load(Records *records, const char *path, ttt_board board) {
    Batches whole;
    bool read = records_open(records, &whole, path) && fill(records, &whole) &&
                records_parse(records, whole.rest, whole.size, board);
    records_close(&whole);
    return read;
}

static bool write_new_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wbx");
    if (!file) return false;
    int error = fputs(text, file) == EOF ? errno : 0;
    if (fclose(file) == EOF && !error) error = errno;
    if (!error) return true;
    remove(path);
    errno = error;
    return false;
}

bool record_save(const ttt_table *table, ttt_study_code study, const char *path) {
    const char *ending = strrchr(path, '.');
    bool sgf = ending && ttt_is_word(ending, RECORD_SGF_EXTENSION);
    if (sgf && !record_fits_sgf(table)) {
        errno = ENOTSUP;
        return false;
    }
    char *text = record_write_whole(table, study, sgf);
    bool saved = text && write_new_file(path, text);
    int error = errno;
    free(text);
    errno = error;
    return saved;
}
