#include "desktop/app/app.h"

#include <assert.h>
#include <string.h>

#include "core/format.h"
#include "os/i18n.h"

enum { NOTICE_MS = 1500, READING_MS_A_BYTE = 45 };

const PageRow *app_page(const App *app) {
    return &app->pages[app->place.page];
}

void app_notify(App *app, const char *format, ...) {
    if (app->now < app->notice.holds_until) return;
    app->notice.cell = TTT_NO_CELL;
    va_list values;
    va_start(values, format);
    ttt_vformat(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
    ttt_text_make_safe(app->notice.text); /* it may quote a file's name */
    app->notice.until = app->now + NOTICE_MS + READING_MS_A_BYTE * (int)strlen(app->notice.text);
}

void app_notify_at(App *app, int cell, const char *text) {
    app_notify(app, "%s", text);
    if (app->now >= app->notice.holds_until) app->notice.cell = cell;
}

void app_announce(App *app, const char *text) {
    app->notice.holds_until = app->now;
    app_notify(app, "%s", text);
    app->notice.holds_until = app->notice.until;
    app->notice.until = TTT_NEVER;
}

void app_dismiss_notice(App *app) {
    if (app->now >= app->notice.holds_until) app->notice.text[0] = '\0';
}

bool app_warned(App *app, int about, const char *text) {
    Warning last = app->warning;
    app->warning = (Warning){0};
    if (last.about == about && app->now >= last.given + DOUBLE_CLICK_MS && app->now < last.until)
        return false;
    app_notify(app, "%s", text);
    app->warning = (Warning){about, app->now, app->notice.until};
    return true;
}

bool app_refused(App *app, ttt_refusal refusal) {
    if (refusal) app_notify(app, "%s", _(ttt_refusal_text(refusal)));
    return refusal != TTT_ALLOWED;
}

void app_play_sound(App *app, Sound sound) {
    if (!app->settings.muted && app->settings.volume > 0) app->effects.sound = sound;
}

DiskTask *app_disk_task(App *app, DiskTaskKind kind) {
    assert(app->effects.task_count < MOST_DISK_TASKS);
    DiskTask *task = &app->effects.tasks[app->effects.task_count++];
    *task = (DiskTask){.kind = kind};
    return task;
}
