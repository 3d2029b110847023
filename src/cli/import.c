#include "cli/import.h"

#include <string.h>

#include "cli/answers.h"
#include "cli/history.h"
#include "core/format.h"
#include "os/i18n.h"
#include "os/system.h"
#include "record/record.h"

/* A file's name may hold any bytes, and is going to a terminal or into JSON. */
static const char *printable(const char *path, char out[OS_PATH_SIZE]) {
    ttt_copy(out, OS_PATH_SIZE, path);
    if (ttt_text_check(out) == TTT_ALLOWED) return out;
    for (char *c = out; *c; c++)
        if (*c < ' ' || *c > '~') *c = '?';
    return out;
}

static void report_error(Session *session, const char *file, const char *reason) {
    session->failed = true;
    if (session->json)
        answer_in_json(session, json_pack("{ss ss}", "file", file, "error", reason));
    else
        fprintf(stderr, PROGRAM ": %s: %s\n", file, reason);
}

static const char *const SOURCES[] = {
    [RULE_FROM_OWN_FORMAT] = "file", [RULE_FROM_FILE] = "file",  [RULE_FROM_OPTION] = "option",
    [RULE_FROM_MOVES] = "moves",     [RULE_ASSUMED] = "assumed",
};

static void report_game(Session *session, const char *file, const Records *records, int index,
                        bool is_new) {
    const ttt_table *table = &records->tables[index];
    long long id = table->origin.id;
    if (session->json) {
        answer_in_json(session,
                       json_pack("{ss sI sb ss ss}", "file", file, "id", (json_int_t)id, "new",
                                 is_new, "board", ttt_board_name(table->match.position.board).text,
                                 "rule_from", SOURCES[records->sources[index]]));
        return;
    }
    char rule[RECORD_MESSAGE_SIZE];
    printf(is_new ? _("%s: added as game %lld") : _("%s: already stored as game %lld"), file, id);
    if (records_rule_text(records, index, rule)[0]) printf(" (%s)", rule);
    putchar('\n');
}

static bool add_games(Session *session, const char *file, Records *records) {
    int added = 0;
    StoreStatus status =
        store_import(session->store, records->tables, records->studies, records->count, &added);
    if (!history_succeeded(session, status)) return false;
    /* One transaction added them, so the new games have the highest ids, one after another. */
    int64_t highest = 0;
    for (int i = 0; i < records->count; i++)
        if (records->tables[i].origin.id > highest) highest = records->tables[i].origin.id;
    int64_t next_new = highest - added + 1;
    for (int i = 0; i < records->count; i++) {
        int64_t id = records->tables[i].origin.id;
        report_game(session, file, records, i, id == next_new);
        if (id == next_new) next_new++;
    }
    session_flush(session);
    if (records->warning[0]) fprintf(stderr, PROGRAM ": %s: %s\n", file, records->warning);
    return true;
}

static void import_file(Session *session, const char *path) {
    bool is_input = strcmp(path, "-") == 0;
    char name[OS_PATH_SIZE];
    const char *file = is_input && !session->json ? _("standard input") : printable(path, name);
    Records records;
    Batches batches = {.file = stdin};
    bool read = is_input || records_open(&records, &batches, path);
    for (bool more = read; more; records_free(&records)) {
        read = records_next_batch(&records, &batches, session->chosen_board);
        more = read && add_games(session, file, &records) && batches.size > 0;
    }
    if (!read) report_error(session, file, records.error);
    records_close(&batches);
    session_flush(session);
}

void run_import(Session *session) {
    if (session->operand_count == 0) import_file(session, "-");
    /* The files are wanted in the store even if nobody reads the report. */
    for (int i = 0; i < session->operand_count && !session->fatal[0]; i++)
        import_file(session, session->operands[i]);
}
