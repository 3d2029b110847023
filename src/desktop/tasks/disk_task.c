#include "desktop/tasks/disk_task.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/record.h"

#define SAY(result, ...) ttt_format((result)->message, sizeof(result)->message, __VA_ARGS__)

void gather_news(Store *store, char out[NOTICE_SIZE]) {
    out[0] = '\0';
    for (const char *news; (news = store_take_news(store));) {
        size_t used = strlen(out);
        ttt_format(out + used, NOTICE_SIZE - used, "%s%s", used ? "\n" : "", news);
    }
}

static bool report(Store *store, DiskResult *result, StoreStatus status) {
    if (status == STORE_NAME_TAKEN) SAY(result, "%s", _("Another player has that name"));
    if (status == STORE_NOT_FOUND) SAY(result, "%s", _("That has been deleted already"));
    if (status == STORE_FAILED) SAY(result, "%s", store_error(store));
    return status == STORE_OK;
}

static bool is_record(const char *name) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, ".psq", ".rec", ".rif", ".sgf", ".txt"};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < TTT_COUNT(ENDINGS); i++)
        if (ttt_is_word(ending, ENDINGS[i])) return true;
    return false;
}

static bool list_folder(DiskResult *result) {
    Listing *listing = &result->listing;
    int count = os_list_folder(result->task.text, is_record, result->task.query.skip,
                               listing->entries, LIST_ROWS + 1);
    if (count < 0) SAY(result, _("Cannot open this folder: %s"), strerror(errno));
    listing->count = ttt_max(count, 0);
    return count >= 0;
}

static StoreStatus list_stored(Store *store, Query query, Listing *listing) {
    StoreStatus status = store_boards(store, listing->boards, MOST_BOARDS, &listing->board_count);
    if (status == STORE_OK) status = store_stand_in_opponents(store, &listing->nameless);
    if (status != STORE_OK) return status;
    int *count = &listing->count;
    switch (query.kind) {
    case LIST_GAMES:
        return store_games(store, query.filter, query.before, listing->games, GAME_ROWS + 1, count);
    case LIST_RANKINGS:
        return store_rankings_by_rating(store, query.filter.board, query.skip, listing->rankings,
                                        LIST_ROWS + 1, count);
    case LIST_RECORDS:
        *count = OPPONENT_KINDS;
        return store_level_records(store, query.filter, listing->records);
    default: return store_players(store, query.skip, listing->players, LIST_ROWS + 1, count);
    }
}

static bool list(Store *store, DiskResult *result) {
    Query query = result->task.query;
    Listing *listing = &result->listing;
    bool listed = query.kind == LIST_FOLDER
                      ? list_folder(result)
                      : report(store, result, list_stored(store, query, listing));
    int rows = query.kind == LIST_GAMES     ? GAME_ROWS
               : query.kind == LIST_RECORDS ? OPPONENT_KINDS
                                            : LIST_ROWS;
    listing->more = listed && listing->count > rows;
    listing->count = listed ? ttt_min(listing->count, rows) : 0;
    return listed;
}

/* A game can be looked at even when it cannot be kept. What was left out must not be missed. */
static void import_games(Store *store, Records *records, DiskResult *result) {
    int added = 0, count = records->count;
    if (store_import(store, records->tables, records->studies, count, &added) == STORE_OK)
        SAY(result,
            ngettext("%d imported game is under History, unranked",
                     "%d imported games are under History, unranked", count),
            count);
    else
        SAY(result, _("Nothing was added to History: %s"), store_error(store));
    result->message_stays = records->note[0];
    size_t used = strlen(result->message);
    if (records->note[0])
        ttt_format(result->message + used, sizeof result->message - used, "\n%s", records->note);
}

/* Moves that name no marks keep those that their sides have on the board in sight. */
static void keep_marks(Records *records, const ttt_table *in_sight) {
    ttt_table *table = records->tables;
    if (records->sources[0] == RULE_FROM_OWN_FORMAT ||
        !ttt_board_equal(table->match.start.board, in_sight->match.start.board))
        return;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        ttt_copy(table->seats[seat].mark, TTT_MARK_SIZE,
                 in_sight->seats[seat ^ in_sight->match.starter].mark);
}

/* A position, or a list of columns, does not name its board. */
static bool read_pasted(Records *records, const DiskTask *task) {
    size_t size = strlen(task->pasted);
    if (task->to_analyse) {
        ttt_board board = task->table.match.start.board;
        if (records_parse(records, task->pasted, size, board) && !records->warnings) {
            records->note[0] = '\0'; /* it would speak of --board */
            keep_marks(records, &task->table);
            return true;
        }
        records_free(records);
    }
    return records_parse(records, task->pasted, size, (ttt_board){0});
}

static bool open_records(Store *store, DiskResult *result) {
    DiskTask *task = &result->task;
    Records records;
    bool pasted = task->kind == DISK_OPEN_TEXT;
    bool read =
        pasted ? read_pasted(&records, task) : records_load(&records, task->text, (ttt_board){0});
    if (read && pasted && records.count == 1 && !records.studies[0].bytes &&
        ttt_match_same_moves(&records.tables[0].match, &task->table.match)) {
        SAY(result, "%s", _("That game is here already"));
        read = false;
    } else if (read) {
        import_games(store, &records, result);
        task->table = records.tables[0];
        task->study = records.studies[0];
        records.studies[0] = (ttt_study_code){0};
    } else if (pasted) {
        SAY(result, _("Cannot paste that as a game: %s"), records.error);
    } else {
        SAY(result, _("Cannot open %s: %s"), os_path_name(task->text), records.error);
    }
    records_free(&records);
    return read;
}

/* A store that cannot be read must not keep the game itself from being saved. */
static bool save_file(Store *store, DiskResult *result) {
    DiskTask *task = &result->task;
    const char *path = task->text;
    report(store, result, store_study(store, &task->table, &task->study));
    bool saved = record_save(&task->table, task->study, path);
    if (saved)
        SAY(result, _("Saved as %s"), path);
    else if (errno == EEXIST)
        SAY(result, "%s", _("There is a file of that name already: choose another"));
    else
        SAY(result, _("Cannot save %s: %s"), os_path_name(path), strerror(errno));
    return saved;
}

static bool host(Store *store, DiskResult *result) {
    DiskTask *task = &result->task;
    char error[NOTICE_SIZE];
    bool started =
        hosting_start(&task->hosting, store_folder(store), task->host_address, error, sizeof error);
    if (!started) SAY(result, _("Cannot host a game: %s"), error);
    return started;
}

/* The player's own server is not offered as an address, because it runs only when it is hosted. */
static bool keep_token(Store *store, const DiskTask *task) {
    bool offered = strcmp(task->text, task->hosting.own) != 0;
    return store_keep_token(store, task->text, task->token, offered) == STORE_OK;
}

static bool run(Store *store, DiskResult *result) {
    DiskTask *task = &result->task;
    switch (task->kind) {
    /* These three say nothing when they fail, because the store's news does. */
    case DISK_SAVE_TABLE: return store_save(store, DESK_WINDOW, &task->table) == STORE_OK;
    case DISK_SAVE_STUDY: return store_save_study(store, &task->table, task->study) == STORE_OK;
    case DISK_SAVE_SETTINGS:
        return settings_save(store, &task->settings[0], &task->settings[1]) == STORE_OK;
    case DISK_KEEP_ONLINE_GAME:
        return report(store, result, store_keep_online_game(store, &task->table, task->text));
    case DISK_LOAD_STUDY: return store_study(store, &task->table, &task->study) == STORE_OK;
    case DISK_CATCH_UP: return !store_is_behind(store);
    case DISK_LIST: return list(store, result);
    case DISK_DELETE_GAME:
        return report(store, result, store_delete_game(store, task->table.origin.id));
    case DISK_DELETE_PLAYER:
        return report(store, result, store_delete_player(store, task->player.id));
    case DISK_RENAME_PLAYER:
        return report(store, result, store_rename_player(store, task->player.id, task->text));
    case DISK_DELETE_HISTORY: return report(store, result, store_delete_history(store));
    case DISK_STANDING:
        return store_standing(store, &task->player, task->query.filter.board, &result->standing) ==
               STORE_OK;
    case DISK_PROGRESS:
        return store_progress(store, &task->player, progress_today(), &result->progress) ==
               STORE_OK;
    case DISK_NOTE_FEAT: return store_note_feat(store, &task->feat) == STORE_OK;
    case DISK_UNEXAMINED_GAME:
        return store_unexamined_game(store, &task->player, &task->table, &task->side) == STORE_OK;
    case DISK_KEEP_MISTAKES:
        return store_keep_mistakes(store, &task->player, task->table.origin, &task->mistakes) ==
               STORE_OK;
    case DISK_NEXT_MISTAKE:
        return store_next_mistake(store, &task->player, task->query.before, &result->mistake) ==
               STORE_OK;
    case DISK_OPEN_FILE:
    case DISK_OPEN_TEXT: return open_records(store, result);
    case DISK_SAVE_FILE: return save_file(store, result);
    case DISK_RECALL_SERVER: return store_last_server(store, task->text, SERVER_SIZE) == STORE_OK;
    case DISK_RECALL_TOKEN:
        return store_token(store, task->text, task->token, TOKEN_SIZE) == STORE_OK;
    case DISK_KEEP_TOKEN: return keep_token(store, task);
    case DISK_HOST: return host(store, result);
    case DISK_STOP_HOSTING: hosting_stop(&task->hosting); return true;
    }
    return false;
}

void disk_task_run(Store *store, DiskResult *result) {
    DiskTaskKind kind = result->task.kind;
    bool follows_a_save = kind == DISK_STANDING; /* which has just tried */
    if (kind != DISK_SAVE_TABLE && kind != DISK_SAVE_SETTINGS && !follows_a_save)
        store_catch_up(store);
    result->done = run(store, result);
    result->behind = store_is_behind(store);
    gather_news(store, result->news);
}

void disk_task_free(const DiskTask *task) {
    free(task->pasted);
    free(task->study.bytes);
}
