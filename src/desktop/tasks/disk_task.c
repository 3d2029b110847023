#include "desktop/tasks/disk_task.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"
#include "record/record.h"

#define SAY(outcome, ...) ttt_format((outcome)->message, sizeof(outcome)->message, __VA_ARGS__)

void gather_news(Store *store, char out[NOTICE_SIZE]) {
    out[0] = '\0';
    for (const char *news; (news = store_take_news(store));) {
        size_t used = strlen(out);
        ttt_format(out + used, NOTICE_SIZE - used, "%s%s", used ? "\n" : "", news);
    }
}

static bool report(Store *store, DiskResult *outcome, StoreStatus status) {
    if (status == STORE_NAME_TAKEN) SAY(outcome, "%s", _("Another player has that name"));
    if (status == STORE_NOT_FOUND) SAY(outcome, "%s", _("That has been deleted already"));
    if (status == STORE_FAILED) SAY(outcome, "%s", store_error(store));
    return status == STORE_OK;
}

static bool is_record(const char *name) {
    static const char *const ENDINGS[] = {RECORD_EXTENSION, ".psq", ".rec", ".rif", ".sgf", ".txt"};
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending && i < TTT_COUNT(ENDINGS); i++)
        if (ttt_is_word(ending, ENDINGS[i])) return true;
    return false;
}

static bool list_folder(DiskResult *outcome) {
    Listing *listing = &outcome->listing;
    int count = os_list_folder(outcome->task.text, is_record, outcome->task.query.skip,
                               listing->entries, LIST_ROWS + 1);
    if (count < 0) SAY(outcome, _("Cannot open this folder: %s"), strerror(errno));
    listing->count = ttt_max(count, 0);
    return count >= 0;
}

static StoreStatus list_stored(Store *store, Query query, Listing *listing) {
    StoreStatus status = store_boards(store, listing->boards, MOST_BOARDS, &listing->board_count);
    if (status != STORE_OK) return status;
    int *count = &listing->count;
    switch (query.page) {
    case PAGE_GAMES:
        return store_games(store, query.filter, query.before, listing->games, GAME_ROWS + 1, count);
    case PAGE_RANKINGS:
        return store_rankings(store, query.filter.board, query.skip, listing->rankings,
                              LIST_ROWS + 1, count);
    case PAGE_RECORD:
        *count = OPPONENT_KINDS;
        return store_level_records(store, query.filter, listing->records);
    default: return store_players(store, query.skip, listing->players, LIST_ROWS + 1, count);
    }
}

static bool list(Store *store, DiskResult *outcome) {
    Query query = outcome->task.query;
    Listing *listing = &outcome->listing;
    bool listed = query.page == PAGE_OPEN_FILE || query.page == PAGE_SAVE_FILE
                      ? list_folder(outcome)
                      : report(store, outcome, list_stored(store, query, listing));
    int rows = query.page == PAGE_GAMES ? GAME_ROWS : LIST_ROWS;
    listing->more = listed && listing->count > rows;
    listing->count = listed ? ttt_min(listing->count, rows) : 0;
    return listed;
}

/* A game can be looked at even when it cannot be kept. What was left out must not be missed. */
static void import_games(Store *store, Records *records, DiskResult *outcome) {
    int added = 0, count = records->count;
    if (store_import(store, records->tables, count, &added) == STORE_OK)
        SAY(outcome,
            ngettext("%d imported game is under Games, unranked",
                     "%d imported games are under Games, unranked", count),
            count);
    else
        SAY(outcome, _("Nothing was added to Games: %s"), store_error(store));
    outcome->message_stays = records->note[0];
    size_t used = strlen(outcome->message);
    if (records->note[0])
        ttt_format(outcome->message + used, sizeof outcome->message - used, "\n%s", records->note);
}

static bool open_records(Store *store, DiskResult *outcome) {
    DiskTask *task = &outcome->task;
    Records records;
    bool pasted = task->kind == DISK_OPEN_TEXT;
    bool read = pasted ? records_parse(&records, task->pasted, strlen(task->pasted), (ttt_board){0})
                       : records_load(&records, task->text, (ttt_board){0});
    if (read && pasted && records.count == 1 &&
        ttt_match_same_moves(&records.tables[0].match, &task->table.match)) {
        SAY(outcome, "%s", _("That game is here already"));
        read = false;
    } else if (read) {
        import_games(store, &records, outcome);
        task->table = records.tables[0];
    } else if (pasted) {
        SAY(outcome, _("Cannot paste that as a game: %s"), records.error);
    } else {
        SAY(outcome, _("Cannot open %s: %s"), os_path_name(task->text), records.error);
    }
    records_free(&records);
    return read;
}

static bool save_file(DiskResult *outcome) {
    const char *path = outcome->task.text;
    bool saved = record_save(&outcome->task.table, path);
    if (saved)
        SAY(outcome, _("Saved as %s"), path);
    else if (errno == EEXIST)
        SAY(outcome, "%s", _("There is a file of that name already: choose another"));
    else
        SAY(outcome, _("Cannot save %s: %s"), os_path_name(path), strerror(errno));
    return saved;
}

static bool host(Store *store, DiskResult *outcome) {
    DiskTask *task = &outcome->task;
    char error[NOTICE_SIZE];
    bool started =
        hosting_start(&task->hosting, store_folder(store), task->host_address, error, sizeof error);
    if (!started) SAY(outcome, _("Cannot host a game: %s"), error);
    return started;
}

/* The player's own server is not offered as an address, because it runs only when it is hosted. */
static bool keep_token(Store *store, const DiskTask *task) {
    bool offered = strcmp(task->text, task->hosting.own) != 0;
    return store_keep_token(store, task->text, task->token, offered) == STORE_OK;
}

static bool run(Store *store, DiskResult *outcome) {
    DiskTask *task = &outcome->task;
    switch (task->kind) {
    /* These two say nothing when they fail, because the store's news does. */
    case DISK_SAVE_TABLE: return store_save(store, DESK_WINDOW, &task->table) == STORE_OK;
    case DISK_SAVE_SETTINGS:
        return settings_save(store, &task->settings[0], &task->settings[1]) == STORE_OK;
    case DISK_CATCH_UP: return !store_is_behind(store);
    case DISK_LIST: return list(store, outcome);
    case DISK_DELETE_GAME:
        return report(store, outcome, store_delete_game(store, task->table.origin.id));
    case DISK_DELETE_PLAYER:
        return report(store, outcome, store_delete_player(store, task->player.id));
    case DISK_RENAME_PLAYER:
        return report(store, outcome, store_rename_player(store, task->player.id, task->text));
    case DISK_DELETE_HISTORY: return report(store, outcome, store_delete_history(store));
    case DISK_OPEN_FILE:
    case DISK_OPEN_TEXT: return open_records(store, outcome);
    case DISK_SAVE_FILE: return save_file(outcome);
    case DISK_RECALL_SERVER: return store_last_server(store, task->text, SERVER_SIZE) == STORE_OK;
    case DISK_RECALL_TOKEN:
        return store_token(store, task->text, task->token, TOKEN_SIZE) == STORE_OK;
    case DISK_KEEP_TOKEN: return keep_token(store, task);
    case DISK_HOST: return host(store, outcome);
    case DISK_STOP_HOSTING: hosting_stop(&task->hosting); return true;
    }
    return false;
}

void disk_task_run(Store *store, DiskResult *outcome) {
    DiskTaskKind kind = outcome->task.kind;
    if (kind != DISK_SAVE_TABLE && kind != DISK_SAVE_SETTINGS) store_catch_up(store);
    outcome->done = run(store, outcome);
    outcome->behind = store_is_behind(store);
    free(outcome->task.pasted);
    outcome->task.pasted = NULL;
    gather_news(store, outcome->news);
}
