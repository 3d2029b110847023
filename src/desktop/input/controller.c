#include "desktop/input/controller.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/autosave.h"
#include "desktop/app/climb.h"
#include "desktop/app/local_game.h"
#include "desktop/app/navigation.h"
#include "desktop/input/internal.h"
#include "desktop/online/session.h"
#include "desktop/ui/scroll.h"
#include "desktop/widgets/board.h"
#include "os/i18n.h"

void controller_start(Controller *controller, const ttt_table *table, Settings settings,
                      Size window, Outbox outbox) {
    App *app = &controller->app;
    memset(app, 0, sizeof *app);
    app->table = *table;
    app->settings = settings;
    app->pointed_cell = TTT_NO_CELL;
    pages_start(app->pages, &controller->pages);
    autosave_start(app);
    local_game_show(app);
    if (settings.hosted_game_waits)
        app_announce(app, _("A game that you hosted is still under way. Press Online to go on"));
    controller->outbox = outbox;
    controller->interaction = (Interaction){0};
    controller->screen.offset = 0;
    controller->last_click = (Click){.at = -DOUBLE_CLICK_MS};
    controller_resize(controller, window);
}

void controller_stop(Controller *controller) {
    for (const PageRow *row = controller->app.pages; row < controller->app.pages + PAGE_COUNT;
         row++)
        if (row->type && row->type->stop) row->type->stop(row->state);
}

static void build(Controller *controller, int offset) {
    build_screen(&controller->screen, &controller->app, controller->screen.window, offset);
}

void controller_show_focus(Controller *controller) {
    const Screen *screen = &controller->screen;
    const Widget *focused = interaction_focused(&controller->interaction, screen);
    if (focused && scroll_range(screen) > 0) build(controller, scroll_to_show(screen, focused));
}

void controller_resize(Controller *controller, Size window) {
    controller->screen.window = window;
    build(controller, controller->screen.offset);
    controller_show_focus(controller);
}

bool controller_follow_attention(Controller *controller) {
    const Widget *widget = interaction_hovered(&controller->interaction, &controller->screen);
    if (!widget) widget = interaction_focused(&controller->interaction, &controller->screen);
    bool plays = widget && widget->kind == WIDGET_CELL;
    int cell = plays ? widget->message.value : TTT_NO_CELL;
    bool changed = cell != controller->app.pointed_cell;
    controller->app.pointed_cell = cell;
    return changed;
}

static void post_tasks(Controller *controller) {
    Effects *effects = &controller->app.effects;
    autosave_save_changes(&controller->app);
    climb_keep_up(&controller->app);
    for (int i = 0; i < effects->task_count; i++)
        controller->outbox.post(controller->outbox.data, &effects->tasks[i]);
    online_keep_watch(&controller->app);
    for (int i = 0; i < effects->request_count; i++)
        controller->outbox.send(controller->outbox.data, &effects->requests[i]);
    effects->task_count = effects->request_count = 0;
}

void controller_rebuild(Controller *controller) {
    post_tasks(controller);
    Screen *screen = &controller->screen;
    Interaction *interaction = &controller->interaction;
    const char *before = screen->name;
    double scale_before = screen->scale;
    bool had_board = screen_find(screen, "cell.0");
    build(controller, screen->offset);
    bool page_changed = screen->name != before;
    if (page_changed && screen->offset > 0) build(controller, 0);
    const Widget *home = screen_find(screen, screen->home);
    /* Someone on the keyboard keeps a focus when the widget that had it goes, and is taken to a
     * board that has just appeared. */
    bool wants_typing = page_changed && home && home->kind == WIDGET_FIELD;
    bool is_new = page_changed || (!had_board && screen_find(screen, "cell.0"));
    if (wants_typing ||
        (interaction->focused[0] && (is_new || !interaction_focused(interaction, screen))))
        interaction_focus(interaction, home);
    if (page_changed || screen->scale != scale_before) controller_show_focus(controller);
    if (controller_follow_attention(controller)) build(controller, screen->offset);
}

Message controller_scroll(Controller *controller, Message message) {
    Screen *screen = &controller->screen;
    if (message.kind == MSG_SCROLL && scroll_range(screen) == 0)
        return (Message){MSG_TURN, ttt_clamp(message.value, -1, 1)};
    if (message.kind == MSG_SCROLL) screen->offset += message.value * screen->window.h / 5;
    if (message.kind == MSG_SCROLL_TO) screen->offset = message.value;
    return message;
}

void controller_send(Controller *controller, Message message, ttt_time now) {
    dispatch_message(&controller->app, controller_scroll(controller, message), now);
    controller_rebuild(controller);
}

/* So that Enter plays it. Someone with a mouse has no focus, and gets none. */
static void focus_on_hint(Controller *controller) {
    const Widget *cell = board_focus_for(&controller->screen, controller->app.turn.hint.move);
    if (controller->interaction.focused[0]) interaction_focus(&controller->interaction, cell);
}

void controller_answer(Controller *controller, const Answer *answer) {
    int hint_before = controller->app.turn.hint.move;
    dispatch_answer(&controller->app, answer);
    if (controller->app.turn.hint.move != hint_before) focus_on_hint(controller);
    controller_rebuild(controller);
}

void controller_receive(Controller *controller, const DiskResult *result) {
    dispatch_disk_result(&controller->app, result);
    controller_rebuild(controller);
}

void controller_hear(Controller *controller, const RemoteNews *news) {
    online_receive(&controller->app, news);
    controller_rebuild(controller);
}

void controller_open_file(Controller *controller, const char *path) {
    ttt_copy(app_disk_task(&controller->app, DISK_OPEN_FILE)->text, OS_PATH_SIZE, path);
    controller_rebuild(controller);
}

const Widget *controller_field(const Controller *controller) {
    const Widget *widget = interaction_focused(&controller->interaction, &controller->screen);
    return widget && widget->kind == WIDGET_FIELD ? widget : NULL;
}

void controller_edit(Controller *controller, Edit edit) {
    const Widget *field = controller_field(controller);
    if (!field) return;
    dispatch_edit(&controller->app, field->message.value, edit);
    controller_rebuild(controller);
}

void controller_paste(Controller *controller, const char *text) {
    if (controller_field(controller)) {
        controller_edit(controller, (Edit){.kind = EDIT_INSERT, .text = text});
        return;
    }
    Link link;
    if (link_parse(text, &link) && (link.key[0] || link.code.text[0])) {
        navigation_close_all(&controller->app);
        navigation_open(&controller->app, PAGE_ONLINE);
        online_go(&controller->app, &link);
        controller_rebuild(controller);
        return;
    }
    size_t length = strnlen(text, RECORD_MAX_BYTES + 1); /* enough to be refused as too long */
    char *copy = calloc(length + 1, 1);
    if (copy) memcpy(copy, text, length);
    if (!copy) return;
    const ttt_table *in_sight = navigation_subject(&controller->app).game;
    DiskTask *task = app_disk_task(&controller->app, DISK_OPEN_TEXT);
    task->pasted = copy;
    task->to_analyse = controller->app.place.page == PAGE_REVIEW;
    if (in_sight) task->table = *in_sight;
    controller_rebuild(controller);
}

ttt_time controller_next_wake(const Controller *controller) {
    return ttt_sooner(dispatch_next_wake(&controller->app),
                      screen_next_frame(&controller->screen, controller->app.now));
}
