#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/notation.h"
#include "os/i18n.h"
#include "record/game.h"

static bool fail_to_read(Records *records) {
    return record_fail(records, NO_LINE, _("The file cannot be read: %s"), strerror(errno));
}

/* One byte past the limit is enough to refuse a file, even one that never ends. */
bool records_read(Records *records, FILE *file, ttt_board board) {
    *records = (Records){0};
    char *bytes = malloc(RECORD_MAX_BYTES + 1);
    if (!bytes) return record_refuse(records, NO_LINE, TTT_NO_MEMORY);
    size_t size = fread(bytes, 1, RECORD_MAX_BYTES + 1, file);
    bool read = ferror(file) ? fail_to_read(records) : records_parse(records, bytes, size, board);
    free(bytes);
    return read;
}

bool records_load(Records *records, const char *path, ttt_board board) {
    *records = (Records){0};
    FILE *file = fopen(path, "rb");
    if (!file) return fail_to_read(records);
    bool read = records_read(records, file, board);
    fclose(file);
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
