#include "desktop/app/autosave.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/list.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/session.h"
#include "os/i18n.h"

enum { RESIZE_PAUSE_MS = 250, RETRYING_MS = 5 * 60 * 1000 };

static void note_table(App *app) {
    app->saved.revision = app->table.match.revision;
    app->saved.notes = app->table.notes;
    app->saved.randomize = app->table.randomize;
}

void autosave_start(App *app) {
    app->saved.settings = app->settings;
    app->saved.retry_at = TTT_NEVER;
    note_table(app);
}

void autosave_save_table(App *app) {
    app_disk_task(app, DISK_SAVE_TABLE)->table = app->table;
    note_table(app);
}

static ttt_time settings_due(const App *app) {
    bool changed = memcmp(&app->settings, &app->saved.settings, sizeof app->settings) != 0;
    return changed ? app->saved.settings_wait_until : TTT_NEVER;
}

ttt_time autosave_next_wake(const App *app) {
    const Saved *saved = &app->saved;
    return ttt_sooner(settings_due(app),
                      saved->retry_at <= saved->retries_end ? saved->retry_at : TTT_NEVER);
}

static void retry_if_due(App *app) {
    if (app->now < app->saved.retry_at) return;
    app->saved.retry_at = TTT_NEVER;
    app_disk_task(app, DISK_CATCH_UP);
}

static void plan_retry(App *app, const DiskResult *outcome) {
    app->saved.retry_at = outcome->behind ? app->now + STORE_RETRY_MS : TTT_NEVER;
    if (outcome->task.kind != DISK_CATCH_UP) app->saved.retries_end = app->now + RETRYING_MS;
}

void autosave_save_changes(App *app) {
    const ttt_table *table = &app->table;
    Saved *saved = &app->saved;
    if (table->match.revision != saved->revision || table->notes != saved->notes ||
        table->randomize != saved->randomize)
        autosave_save_table(app);
    retry_if_due(app);
    ttt_time due = settings_due(app);
    if (due == TTT_NEVER || (app->now < due && !app->effects.quit)) return;
    DiskTask *task = app_disk_task(app, DISK_SAVE_SETTINGS);
    task->settings[0] = saved->settings;
    task->settings[1] = saved->settings = app->settings;
}

void autosave_note_window_size(App *app, Size size) {
    app->settings.width = size.w;
    app->settings.height = size.h;
    app->saved.settings_wait_until = app->now + RESIZE_PAUSE_MS;
}

/* The game in play follows a player's new name, which is empty if they were deleted. */
static void follow_player(App *app, const StoredPlayer *player, const char *name) {
    for (ttt_seat *seat = app->table.seats; seat < app->table.seats + TTT_SEATS; seat++)
        if (ttt_name_equal(seat->name, player->name)) ttt_copy(seat->name, sizeof seat->name, name);
    StoredPlayer *filter = &app->browser.player;
    if (filter->id != player->id) return;
    ttt_copy(filter->name, sizeof filter->name, name);
    if (!name[0]) filter->id = 0;
}

/* Starts afresh without counting the game that was on the board. */
static void clear_board(App *app, const ttt_setup *setup, ttt_tally tally) {
    app->table.match.mode = TTT_PEACEFUL;
    ttt_table_new_game(&app->table, setup, app->now);
    app->table.earlier = tally;
    play_begin_turn(app);
}

static void follow_deleted_game(App *app) {
    ttt_setup setup = ttt_table_setup(&app->table);
    if (app->browser.game.in_play) clear_board(app, &setup, app->table.earlier);
}

static void follow_deleted_history(App *app) {
    ttt_setup setup = ttt_table_setup(&app->table);
    for (int seat = 0; seat < TTT_SEATS; seat++) setup.seats[seat].name[0] = '\0';
    clear_board(app, &setup, (ttt_tally){0});
    app->browser.player = (StoredPlayer){0};
    app->browser.board = (ttt_board){0};
    app_notify(app, "%s", _("All games and players were deleted"));
}

/* A finished game is there to be looked at, and an unfinished one to be played. */
static void show_record(App *app, const ttt_table *game) {
    if (ttt_match_is_over(&game->match) && !ttt_match_is_blank(&game->match)) {
        while (app->place.page != PAGE_PLAY && app->place.page != PAGE_GAMES) navigation_back(app);
        navigation_open_review(app, game);
    } else {
        ttt_table_take_up(&app->table, game, app->now);
        play_show_table(app);
    }
}

static void follow(App *app, const DiskTask *task) {
    switch (task->kind) {
    case DISK_DELETE_GAME: follow_deleted_game(app); break;
    case DISK_DELETE_PLAYER: follow_player(app, &task->player, ""); break;
    case DISK_DELETE_HISTORY: follow_deleted_history(app); break;
    case DISK_OPEN_FILE:
    case DISK_OPEN_TEXT: show_record(app, &task->table); break;
    case DISK_SAVE_FILE:
        if (app->place.page == PAGE_SAVE_FILE) navigation_back(app);
        break;
    case DISK_RENAME_PLAYER:
        follow_player(app, &task->player, task->text);
        browse_ask(app);
        break;
    default: break;
    }
}

void autosave_receive(App *app, const DiskResult *outcome) {
    const DiskTask *task = &outcome->task;
    if (task->kind == DISK_LIST) browse_receive(app, task->query.serial, &outcome->listing);
    if (outcome->done) follow(app, task);
    plan_retry(app, outcome);
    online_follow_disk(app, outcome);
    if (outcome->message[0]) app_notify(app, "%s", outcome->message);
    if (outcome->message_stays) app->notice.until = TTT_NEVER;
    if (outcome->news[0]) app_announce(app, outcome->news);
}
