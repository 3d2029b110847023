#include "desktop/app/autosave.h"

#include <string.h>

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

void autosave_plan_retry(App *app, const DiskResult *result) {
    app->saved.retry_at = result->behind ? app->now + STORE_RETRY_MS : TTT_NEVER;
    if (result->task.kind != DISK_CATCH_UP) app->saved.retries_end = app->now + RETRYING_MS;
}

void autosave_save_changes(App *app) {
    const ttt_table *table = &app->table;
    Saved *saved = &app->saved;
    if (table->match.revision != saved->revision || table->notes != saved->notes ||
        table->randomize != saved->randomize)
        autosave_save_table(app);
    retry_if_due(app);
    app->settings.first_to = table->first_to;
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
