#include "desktop/app/app.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/play.h"
#include "os/i18n.h"

enum { NOTICE_MS = 1500, READING_MS_A_BYTE = 45 };

void app_start(App *app, const ttt_table *table) {
    *app = (App){.table = *table, .pointed_cell = TTT_NO_CELL};
    play_show_table(app);
}

void app_notify(App *app, const char *format, ...) {
    va_list values;
    va_start(values, format);
    ttt_vformat(app->notice.text, sizeof app->notice.text, format, values);
    va_end(values);
    app->notice.until = app->now + NOTICE_MS + READING_MS_A_BYTE * (int)strlen(app->notice.text);
}

bool app_refused(App *app, ttt_refusal refusal) {
    if (refusal) app_notify(app, "%s", _(ttt_refusal_text(refusal)));
    return refusal != TTT_ALLOWED;
}

static void start_review(Review *review, const ttt_table *table) {
    /* Coming back to the same game keeps the analysis that was done. */
    if (review->serial == 0 || review->table.match.revision != table->match.revision) {
        review->table = *table;
        review->serial++;
        ttt_review_start(&review->analysis, &table->match);
    }
    review->shown = table->match.position.count;
}

static void show_moves(Review *review, int count) {
    review->shown = ttt_clamp(count, 0, review->table.match.position.count);
}

static void open_page(App *app, Page page) {
    if (page == PAGE_REVIEW && app_refused(app, play_can_review(app))) return;
    if (page == PAGE_REVIEW) start_review(&app->review, &app->table);
    if (page == PAGE_NEW_GAME) new_game_open(&app->new_game, &app->table);
    app->page = page;
    app->notice.text[0] = '\0';
}

static void start_game(App *app) {
    ttt_setup setup;
    if (app_refused(app, new_game_setup(&app->new_game, &setup))) return;
    ttt_table_new_game(&app->table, &setup, app->now);
    play_show_table(app);
}

static void play_on(App *app) {
    ttt_table_play_on(&app->table, &app->review.table, app->review.shown, app->now);
    play_show_table(app);
}

static void pass_time(App *app, ttt_time now) {
    ttt_time before = app->now;
    if (now > before) app->now = now;
    if (app->now >= app->notice.until) app->notice.text[0] = '\0';
    play_pass_time(app, before);
}

void app_update(App *app, Message message, ttt_time now) {
    pass_time(app, now);
    int value = message.value;
    switch ((MessageKind)message.kind) {
    case MSG_OPEN: open_page(app, (Page)value); break;
    case MSG_THEME: app->settings.theme = ttt_wrap(app->settings.theme + value, THEME_COUNT); break;
    case MSG_DISMISS: app->notice.text[0] = '\0'; break;
    case MSG_MUTE: app->settings.muted = !app->settings.muted; break;
    case MSG_FULLSCREEN: app->effects.fullscreen = (Fullscreen)value; break;
    case MSG_QUIT: app->effects.quit = true; break;
    case MSG_PLACE: play_act(app, TTT_PLACE, value); break;
    case MSG_ACT: play_act(app, (ttt_verb)value, 0); break;
    case MSG_RANDOMIZE: app->table.randomize = !app->table.randomize; break;
    case MSG_HINT: play_ask_for_hint(app); break;
    case MSG_START_GAME: start_game(app); break;
    case MSG_REVIEW_GO: show_moves(&app->review, value); break;
    case MSG_REVIEW_STEP: show_moves(&app->review, app->review.shown + value); break;
    case MSG_PLAY_ON: play_on(app); break;
    default: new_game_update(&app->new_game, message); break;
    }
}

void app_edit(App *app, int field, Edit edit) {
    app_refused(app, field_edit(&app->new_game.names[field], edit));
}

ttt_time app_next_wake(const App *app) {
    return ttt_sooner(app->notice.text[0] ? app->notice.until : TTT_NEVER, play_next_wake(app));
}
