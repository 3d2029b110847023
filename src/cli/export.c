#include "cli/export.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answers.h"
#include "cli/history.h"
#include "core/format.h"
#include "os/i18n.h"
#include "record/record.h"

typedef struct {
    int64_t *ids;
    size_t count, room;
} IdList;

static void report_error(Session *session, int64_t id, const char *reason) {
    session->failed = true;
    if (session->json)
        answer_in_json(session, json_pack("{sI ss}", "id", (json_int_t)id, "error", reason));
    else
        fprintf(stderr, PROGRAM ": %s\n", reason);
}

static void refuse_sgf(Session *session, const ttt_table *table) {
    char reason[RECORD_MESSAGE_SIZE];
    ttt_format(reason, sizeof reason,
               _("game %lld is %s, and SGF holds only five in a row; export it without --sgf"),
               (long long)table->origin.id, ttt_board_name(table->match.position.board).text);
    report_error(session, table->origin.id, reason);
}

static void print_record(Session *session, int64_t id, const char *text) {
    if (session->json)
        answer_in_json(session, json_pack("{sI ss}", "id", (json_int_t)id, "record", text));
    else
        fputs(text, stdout);
    session_flush(session);
}

static void write_game(Session *session, const StoredGame *game, void *unused) {
    (void)unused;
    if (session->sgf && !record_fits_sgf(&game->table)) {
        refuse_sgf(session, &game->table);
        return;
    }
    ttt_study_code study;
    StoreStatus status = store_study(session->store, &game->table, &study);
    char *text = record_write_whole(&game->table, study, session->sgf);
    if (!text) session_fail(session, "%s", strerror(ENOMEM));
    if (text && history_succeeded(session, status))
        print_record(session, game->table.origin.id, text);
    free(text);
    free(study.bytes);
}

static StoreStatus export_game(Session *session, int64_t id) {
    StoredGame game;
    StoreStatus status = store_game(session->store, id, &game);
    if (history_succeeded(session, status)) write_game(session, &game, NULL);
    return status;
}

static void export_named(Session *session) {
    for (int i = 0; i < session->operand_count && session_goes_on(session); i++) {
        long long id = strtoll(session->operands[i], NULL, 10); /* checked with the options */
        if (export_game(session, id) != STORE_NOT_FOUND) continue;
        char reason[128];
        report_error(session, id,
                     ttt_format(reason, sizeof reason, _("there is no game %lld"), id));
    }
}

static void note_id(Session *session, const StoredGame *game, void *context) {
    IdList *list = context;
    if (list->count == list->room) {
        size_t room = 2 * list->room + 1;
        int64_t *ids = realloc(list->ids, room * sizeof *ids);
        if (!ids) {
            session_fail(session, "%s", strerror(ENOMEM));
            return;
        }
        *list = (IdList){ids, list->count, room};
    }
    list->ids[list->count++] = game->table.origin.id;
}

/* Oldest first, so that importing them keeps their order. */
static void export_all(Session *session) {
    IdList list = {0};
    history_visit(session, (StoreFilter){0}, INT_MAX, note_id, &list);
    while (list.count > 0 && session_goes_on(session)) export_game(session, list.ids[--list.count]);
    free(list.ids);
}

static void export_newest(Session *session) {
    if (history_visit(session, (StoreFilter){0}, 1, write_game, NULL) == 0 && !session->failed)
        session_fail(session, _("there is no game to export"));
}

void run_export(Session *session) {
    if (session->all)
        export_all(session);
    else if (session->operand_count > 0)
        export_named(session);
    else
        export_newest(session);
}
