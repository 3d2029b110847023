#include "desktop/app/app.h"

#include "core/format.h"
#include "os/i18n.h"

enum { NOTICE_MS = 2500, CLOCK_STEP_MS = 100, WARNING_TICKS = 3 };

void app_start(App *app, uint64_t seed) {
    *app = (App){.table = ttt_table_new(seed)};
}

static void notify(App *app, const char *text) {
    ttt_copy(app->notice.text, sizeof app->notice.text, text);
    app->notice.until = app->now + NOTICE_MS;
}

static void play_sound(App *app, Sound sound) {
    if (!app->settings.muted) app->effects.sound = sound;
}

static Sound sound_after(const ttt_match *match, ttt_verb verb) {
    if (ttt_match_is_over(match))
        return ttt_match_winner(match) == TTT_NO_SEAT ? SOUND_DRAW : SOUND_WIN;
    if (verb == TTT_PLACE) return ttt_match_turn(match) == 1 ? SOUND_MOVE_0 : SOUND_MOVE_1;
    return verb == TTT_WITHDRAW ? SOUND_WITHDRAW : SOUND_NONE;
}

/* Only a shortcut can be refused here: a button that would be is grey and sends nothing. */
static void act(App *app, ttt_verb verb, int value) {
    ttt_refusal refusal = ttt_table_apply(&app->table, (ttt_action){verb, value}, app->now);
    if (refusal) {
        notify(app, _(ttt_refusal_text(refusal)));
        return;
    }
    app->notice.text[0] = '\0';
    if (verb == TTT_PLACE) app->placed_at[value] = app->now;
    play_sound(app, sound_after(&app->table.match, verb));
}

/* The warning ticks still to come in this turn. They are closer together on a short clock. */
static int ticks_to_come(const ttt_match *match, ttt_time now) {
    int apart = match->move_ms <= TTT_CLASSIC_MOVE_MS ? 300 : 1000;
    return ttt_min(WARNING_TICKS, (ttt_match_time_left(match, now) - 1) / apart);
}

static void pass_time(App *app, ttt_time now) {
    const ttt_match *match = &app->table.match;
    ttt_time before = app->now, deadline = ttt_match_deadline(match);
    if (now > before) app->now = now;
    if (app->now >= app->notice.until) app->notice.text[0] = '\0';
    if (app->now >= deadline)
        act(app, TTT_TIME_OUT, 0);
    else if (deadline != TTT_NEVER && ticks_to_come(match, app->now) < ticks_to_come(match, before))
        play_sound(app, SOUND_TICK);
}

void app_update(App *app, Message message, ttt_time now) {
    pass_time(app, now);
    switch ((MessageKind)message.kind) {
    case MSG_NONE:
    case MSG_TICK: break;
    case MSG_PLACE: act(app, TTT_PLACE, message.value); break;
    case MSG_ACT: act(app, (ttt_verb)message.value, 0); break;
    case MSG_RANDOMIZE: app->table.randomize = !app->table.randomize; break;
    case MSG_THEME:
        app->settings.theme = ttt_wrap(app->settings.theme + message.value, THEME_COUNT);
        break;
    case MSG_MUTE: app->settings.muted = !app->settings.muted; break;
    case MSG_OPEN: app->page = (Page)message.value; break;
    case MSG_FULLSCREEN: app->effects.fullscreen = (Fullscreen)message.value; break;
    case MSG_QUIT: app->effects.quit = true; break;
    }
}

ttt_time app_next_wake(const App *app) {
    ttt_time wake = app->notice.text[0] ? app->notice.until : TTT_NEVER;
    ttt_time deadline = ttt_match_deadline(&app->table.match);
    if (deadline == TTT_NEVER) return wake;
    /* The next whole step before the deadline: there the digits change and the ticks fall. */
    return ttt_sooner(wake, deadline - (deadline - app->now - 1) / CLOCK_STEP_MS * CLOCK_STEP_MS);
}
