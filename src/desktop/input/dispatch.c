#include "desktop/input/dispatch.h"

#include "desktop/app/autosave.h"
#include "desktop/app/climb.h"
#include "desktop/app/disk_results.h"
#include "desktop/app/feedback.h"
#include "desktop/app/learner.h"
#include "desktop/app/list.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/app/preferences.h"
#include "desktop/online/clock.h"
#include "desktop/online/session.h"
#include "os/i18n.h"

static void update_page(App *app, Message message) {
    const PageRow *row = app_page(app);
    if (row->type->update) row->type->update(app, row->state, message);
}

static void pass_time(App *app, ttt_time now) {
    ttt_time before = app->now;
    if (now > before) app->now = now;
    if (app->now >= app->notice.until) app_dismiss_notice(app);
    local_game_run_clock(app, before);
    online_clock_pass_time(app, before);
    update_page(app, (Message){MSG_TICK, 0});
    autosave_save_changes(app); /* a game that has just ended, before the message starts another */
}

static void copy_game(App *app) {
    const ttt_table *game = navigation_subject(app).game;
    if (!game) return;
    record_write(game, app->effects.copy);
    app_notify(app, "%s", _("The game was copied as text"));
}

void dispatch_message(App *app, Message message, ttt_time now) {
    pass_time(app, now);
    int value = message.value;
    switch (message.kind) {
    case MSG_NONE:
    case MSG_TICK: break;
    case MSG_DISMISS: app_dismiss_notice(app); break;
    case MSG_OPEN: navigation_open(app, (Page)value); break;
    case MSG_GO: navigation_go(app, (Page)value); break;
    case MSG_BACK: navigation_back(app); break;
    case MSG_FULLSCREEN: app->effects.fullscreen = (Fullscreen)value; break;
    case MSG_QUIT: app->effects.quit = true; break;
    case MSG_HIDDEN: app->hidden = value; break;
    case MSG_COPY: copy_game(app); break;
    case MSG_PASTE: app->effects.paste = true; break;
    default:
        if (!preferences_update(app, message) && !online_update(app, message))
            update_page(app, message);
    }
}

void dispatch_edit(App *app, int field, Edit edit) {
    const PageRow *row = app_page(app);
    Field *edited = row->type->field(app, row->state, field);
    ttt_refusal refusal = field_edit(edited, edit);
    if (refusal == TTT_NAME_TOO_LONG && edited->kind != FIELD_NAME)
        app_notify(app, "%s", _("That is too long"));
    else
        app_refused(app, refusal);
}

void dispatch_disk_result(App *app, const DiskResult *result) {
    const DiskTask *task = &result->task;
    if (task->kind == DISK_LIST) list_receive(app, task->query.serial, &result->listing);
    climb_receive(app, result);
    learner_receive(app, result);
    if (result->done) disk_results_follow(app, task);
    for (const PageRow *row = app->pages; row < app->pages + PAGE_COUNT; row++)
        if (row->type->receive) row->type->receive(app, row->state, (Arrival){.disk = result});
    autosave_plan_retry(app, result);
    online_follow_disk(app, result);
    if (result->message[0]) app_notify(app, "%s", result->message);
    if (result->message_stays) app->notice.until = TTT_NEVER;
    if (result->news[0]) app_announce(app, result->news);
}

Job job_wanted(const App *app) {
    const PageRow *row = app_page(app);
    return row->type->job ? row->type->job(app, row->state) : (Job){0};
}

void dispatch_answer(App *app, const Answer *answer) {
    if (answer->key.kind != JOB_NONE && job_key_equal(answer->key, job_wanted(app).key))
        navigation_deliver(app, (Arrival){.answer = answer});
}

ttt_time dispatch_next_wake(const App *app) {
    const PageRow *row = app_page(app);
    ttt_time wake = ttt_sooner(feedback_next_clock_step(&app->table.match, app->now),
                               ttt_sooner(autosave_next_wake(app), online_clock_next_wake(app)));
    if (row->type->next_wake) wake = ttt_sooner(wake, row->type->next_wake(app, row->state));
    return app->notice.text[0] ? ttt_sooner(wake, app->notice.until) : wake;
}
