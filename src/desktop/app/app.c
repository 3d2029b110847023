#include "desktop/app/app.h"

#include <assert.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/autosave.h"
#include "desktop/app/list.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/online/clock.h"
#include "desktop/online/session.h"
#include "os/i18n.h"

enum { NOTICE_MS = 1500, READING_MS_A_BYTE = 45 };

void app_start(App *app, const ttt_table *table, Settings settings) {
    memset(app, 0, sizeof *app);
    app->table = *table;
    app->settings = settings;
    app->pointed_cell = TTT_NO_CELL;
    autosave_start(app);
    play_show_table(app);
}

void app_notify(App *app, const char *format, ...) {
    if (app->now < app->notice.holds_until) return;
    app->notice.is_hint = false;
    va_list values;
    va_start(values, format);
    ttt_vformat(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
    ttt_text_make_safe(app->notice.text); /* it may quote a file's name */
    app->notice.until = app->now + NOTICE_MS + READING_MS_A_BYTE * (int)strlen(app->notice.text);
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

bool app_warned(App *app, MessageKind about, const char *text) {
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

static void show_moves(Review *review, int count) {
    review->shown = ttt_clamp(count, 0, review->table.match.position.count);
}

static void start_game(App *app) {
    ttt_setup setup;
    if (app_refused(app, new_game_setup(&app->new_game, &setup))) return;
    app->table.match.mode = app->new_game.mode;
    ttt_table_new_game(&app->table, &setup, app->now);
    play_show_table(app);
}

static void choose_computer(App *app) {
    navigation_open(app, PAGE_NEW_GAME);
    new_game_update(&app->new_game, (Message){MSG_PICK_COMPUTER, for_seat(1, true)});
}

static void submit(App *app) {
    switch (app->place.page) {
    case PAGE_NEW_GAME: start_game(app); break;
    case PAGE_PLAYERS:
    case PAGE_SAVE_FILE: browse_submit(app); break;
    default: online_submit(app); break;
    }
}

static void play_on(App *app) {
    ttt_table_play_on(&app->table, &app->review.table, app->review.shown, app->now);
    play_show_table(app);
}

static void step_volume(App *app, int step) {
    app->settings.volume = ttt_clamp(app->settings.volume + step * VOLUME_STEP, 0, FULL_VOLUME);
    app->settings.muted = false;
    app_play_sound(app, SOUND_MOVE_0);
}

static void set_text_size(App *app, int size) {
    size = ttt_clamp(size, 0, TEXT_SIZES - 1);
    app->effects.refit |= size != app->settings.text_size;
    app->settings.text_size = size;
}

static void step_language(App *app, int step) {
    app->settings.language = ttt_wrap(app->settings.language + step, LANGUAGES);
    i18n_choose(app->settings.language);
    app->effects.retitle = true;
}

static void pass_time(App *app, ttt_time now) {
    ttt_time before = app->now;
    if (now > before) app->now = now;
    if (app->now >= app->notice.until) app_dismiss_notice(app);
    play_pass_time(app, before);
    online_clock_pass_time(app, before);
    autosave_save_changes(app); /* a game that has just ended, before the message starts another */
}

void app_update(App *app, Message message, ttt_time now) {
    pass_time(app, now);
    Settings *settings = &app->settings;
    int value = message.value;
    switch ((MessageKind)message.kind) {
    case MSG_DISMISS: app_dismiss_notice(app); break;
    case MSG_REFUSE: app_refused(app, (ttt_refusal)value); break;
    case MSG_OPEN: navigation_open(app, (Page)value); break;
    case MSG_BACK: navigation_back(app); break;
    case MSG_FULLSCREEN: app->effects.fullscreen = (Fullscreen)value; break;
    case MSG_QUIT: app->effects.quit = true; break;
    case MSG_HIDDEN: app->hidden = value; break;
    case MSG_SUBMIT: submit(app); break;
    case MSG_THEME: settings->theme = ttt_wrap(settings->theme + value, THEME_COUNT); break;
    case MSG_MUTE: settings->muted = !settings->muted; break;
    case MSG_VOLUME: step_volume(app, value); break;
    case MSG_REDUCE_MOTION: settings->reduced_motion = value; break;
    case MSG_COORDINATES: settings->coordinates = value; break;
    case MSG_ROWS_FROM_BOTTOM: settings->rows_from_bottom = value; break;
    case MSG_TEXT_SIZE: set_text_size(app, value); break;
    case MSG_STEP_TEXT_SIZE: set_text_size(app, settings->text_size + value); break;
    case MSG_SPEECH: settings->speech = value; break;
    case MSG_TOGGLE_SPEECH: settings->speech = !settings->speech; break;
    case MSG_LANGUAGE: step_language(app, value); break;
    case MSG_PLACE: play_act(app, TTT_PLACE, value); break;
    case MSG_ACT: play_act(app, (ttt_verb)value, 0); break;
    case MSG_REDO: play_redo(app); break;
    case MSG_RANDOMIZE: app->table.randomize = !app->table.randomize; break;
    case MSG_CHOOSE_COMPUTER: choose_computer(app); break;
    case MSG_HINT: play_ask_for_hint(app); break;
    case MSG_REVIEW_GO: show_moves(&app->review, value); break;
    case MSG_REVIEW_STEP: show_moves(&app->review, app->review.shown + value); break;
    case MSG_PLAY_ON: play_on(app); break;
    default:
        new_game_update(&app->new_game, message);
        browse_update(app, message);
        online_update(app, message);
    }
}

void app_edit(App *app, int field, Edit edit) {
    Field *const fields[] = {&app->new_game.names[0],
                             &app->new_game.names[1],
                             [FIELD_BROWSER] = &app->browser.field,
                             [FIELD_ADDRESS] = &app->online.address,
                             [FIELD_ONLINE_NAME] = &app->online.name,
                             [FIELD_PASSWORD] = &app->online.password};
    ttt_refusal refusal = field_edit(fields[field], edit);
    if (refusal == TTT_NAME_TOO_LONG && fields[field]->kind != FIELD_NAME)
        app_notify(app, "%s", _("That is too long"));
    else
        app_refused(app, refusal);
}

ttt_time app_next_wake(const App *app) {
    ttt_time wake = ttt_sooner(play_next_wake(app), autosave_next_wake(app));
    wake = ttt_sooner(wake, online_clock_next_wake(app));
    return app->notice.text[0] ? ttt_sooner(wake, app->notice.until) : wake;
}
