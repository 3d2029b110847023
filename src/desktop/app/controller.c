#include "desktop/app/controller.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/online.h"
#include "desktop/app/online_game.h"
#include "desktop/app/pages.h"
#include "desktop/app/screens.h"
#include "desktop/app/storage.h"
#include "desktop/ui/scroll.h"

enum { DOUBLE_CLICK_MS = 400, DOUBLE_CLICK_REACH = 4 };

void controller_start(Controller *controller, const ttt_table *table, Settings settings,
                      Size window, Outbox outbox) {
    app_start(&controller->app, table, settings);
    controller->outbox = outbox;
    controller->interaction = (Interaction){0};
    controller->screen.offset = 0;
    controller->turned_at = -DOUBLE_CLICK_MS;
    controller_resize(controller, window);
}

static void build(Controller *controller, int offset) {
    build_screen(&controller->screen, &controller->app, controller->screen.window, offset);
}

static void show_focus(Controller *controller) {
    const Screen *screen = &controller->screen;
    const Widget *focused = interaction_focused(&controller->interaction, screen);
    if (focused && scroll_range(screen) > 0) build(controller, scroll_to_show(screen, focused));
}

void controller_resize(Controller *controller, Size window) {
    controller->screen.window = window;
    build(controller, controller->screen.offset);
    show_focus(controller);
}

/* Tells the app which cell is being considered, and says whether that is news. */
static bool follow_attention(Controller *controller) {
    const Widget *widget = interaction_hovered(&controller->interaction, &controller->screen);
    if (!widget) widget = interaction_focused(&controller->interaction, &controller->screen);
    int cell = widget && widget->kind == WIDGET_CELL ? widget->message.value : TTT_NO_CELL;
    bool changed = cell != controller->app.pointed_cell;
    controller->app.pointed_cell = cell;
    return changed;
}

static void post_errands(Controller *controller) {
    Effects *effects = &controller->app.effects;
    storage_save_changes(&controller->app);
    for (int i = 0; i < effects->errand_count; i++)
        controller->outbox.post(controller->outbox.data, &effects->errands[i]);
    online_game_keep_watch(&controller->app);
    for (int i = 0; i < effects->request_count; i++)
        controller->outbox.send(controller->outbox.data, &effects->requests[i]);
    effects->errand_count = effects->request_count = 0;
}

/* Follows any change of the app. */
static void rebuild(Controller *controller) {
    post_errands(controller);
    Screen *screen = &controller->screen;
    Interaction *interaction = &controller->interaction;
    const char *before = screen->name;
    double scale_before = screen->scale;
    build(controller, screen->offset);
    bool page_changed = screen->name != before;
    if (page_changed && screen->offset > 0) build(controller, 0);
    const Widget *home = screen_find(screen, screen->home);
    /* Someone on the keyboard keeps a focus when the widget that had it goes. */
    bool wants_typing = page_changed && home && home->kind == WIDGET_FIELD;
    if (wants_typing ||
        (interaction->focused[0] && (page_changed || !interaction_focused(interaction, screen))))
        interaction_focus(interaction, home);
    if (page_changed || screen->scale != scale_before) show_focus(controller);
    if (follow_attention(controller)) build(controller, screen->offset);
}

/* Moves the page if the message is for that, and returns what the app should be told. */
static Message scroll(Screen *screen, Message message) {
    if (message.kind == MSG_SCROLL && scroll_range(screen) == 0)
        return (Message){MSG_TURN, ttt_clamp(message.value, -1, 1)};
    if (message.kind == MSG_SCROLL) screen->offset += message.value * screen->window.h / 5;
    if (message.kind == MSG_SCROLL_TO) screen->offset = message.value;
    return message;
}

void controller_send(Controller *controller, Message message, ttt_time now) {
    app_update(&controller->app, scroll(&controller->screen, message), now);
    rebuild(controller);
}

void controller_answer(Controller *controller, const Answer *answer) {
    job_deliver(&controller->app, answer);
    rebuild(controller);
}

void controller_receive(Controller *controller, const Outcome *outcome) {
    storage_receive(&controller->app, outcome);
    rebuild(controller);
}

void controller_hear(Controller *controller, const RemoteNews *news) {
    online_receive(&controller->app, news);
    rebuild(controller);
}

void controller_open_file(Controller *controller, const char *path) {
    ttt_copy(app_errand(&controller->app, ERRAND_OPEN_FILE)->text, OS_PATH_SIZE, path);
    rebuild(controller);
}

void controller_paste(Controller *controller, const char *text) {
    if (controller_field(controller)) {
        controller_edit(controller, (Edit){EDIT_INSERT, text});
        return;
    }
    Link link;
    if (link_parse(text, &link) && link.key[0]) {
        pages_close_all(&controller->app);
        pages_open(&controller->app, PAGE_ONLINE);
        online_go(&controller->app, &link);
        rebuild(controller);
        return;
    }
    size_t length = strnlen(text, RECORD_MAX_BYTES + 1); /* enough to be refused as too long */
    char *copy = calloc(length + 1, 1);
    if (copy) memcpy(copy, text, length);
    if (!copy) return;
    const ttt_table *in_sight = pages_game(&controller->app);
    Errand *errand = app_errand(&controller->app, ERRAND_OPEN_TEXT);
    errand->pasted = copy;
    if (in_sight) errand->table = *in_sight;
    rebuild(controller);
}

void controller_point(Controller *controller, Point point) {
    interaction_point(&controller->interaction, point);
    Message drag = interaction_drag(&controller->interaction, &controller->screen);
    if (follow_attention(controller) || drag.kind)
        controller_send(controller, drag, controller->app.now);
}

void controller_leave(Controller *controller) {
    interaction_leave(&controller->interaction);
    rebuild(controller);
}

void controller_press(Controller *controller, Point point) {
    interaction_point(&controller->interaction, point);
    interaction_press(&controller->interaction, &controller->screen);
}

static bool is_echo(const Controller *controller, Point point, ttt_time now) {
    Point first = controller->turned_by;
    return now < controller->turned_at + DOUBLE_CLICK_MS &&
           abs(point.x - first.x) + abs(point.y - first.y) <= DOUBLE_CLICK_REACH;
}

static const char *id_at(const Screen *screen, Point point) {
    const Widget *widget = screen_hit(screen, point);
    return widget ? widget->id : "";
}

void controller_release(Controller *controller, Point point, ttt_time now) {
    Page page = controller->app.place.page;
    bool echo = is_echo(controller, point, now);
    controller_send(controller, (Message){MSG_DISMISS, 0}, now);
    char clicked[WIDGET_ID_SIZE];
    ttt_copy(clicked, sizeof clicked, id_at(&controller->screen, point));
    interaction_point(&controller->interaction, point);
    Message message = interaction_release(&controller->interaction, &controller->screen);
    if (!echo) controller_send(controller, message, now);
    if (!echo && controller->app.place.page == page &&
        strcmp(clicked, id_at(&controller->screen, point)) == 0)
        return;
    controller->turned_by = point;
    if (!echo) controller->turned_at = now;
    controller_leave(controller); /* what now lies under the pointer was not pointed at */
}

static bool move_focus(Controller *controller, Key key) {
    static const Point ARROWS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const Widget *before = interaction_focused(&controller->interaction, &controller->screen);
    if (key.code == KEY_TAB)
        interaction_tab(&controller->interaction, &controller->screen, key.shift ? -1 : 1);
    else if (key.code >= KEY_LEFT && key.code <= KEY_DOWN)
        interaction_steer(&controller->interaction, &controller->screen,
                          ARROWS[key.code - KEY_LEFT]);
    else
        return false;
    /* Past the last control, the arrows go on through the page's text. */
    bool stuck = before == interaction_focused(&controller->interaction, &controller->screen);
    if (stuck && key.code != KEY_TAB)
        scroll(&controller->screen, (Message){MSG_SCROLL, ARROWS[key.code - KEY_LEFT].y});
    else
        show_focus(controller);
    rebuild(controller);
    return true;
}

static void activate_focus(Controller *controller, ttt_time now) {
    const Screen *screen = &controller->screen;
    const Widget *widget = interaction_focused(&controller->interaction, screen);
    if (!widget)
        interaction_focus(&controller->interaction, screen_find(screen, screen->home));
    else if (widget_is_usable(widget) || widget->kind == WIDGET_CELL)
        controller_send(controller, widget->message, now); /* a refused cell answers in a notice */
}

const Widget *controller_field(const Controller *controller) {
    const Widget *widget = interaction_focused(&controller->interaction, &controller->screen);
    return widget && widget->kind == WIDGET_FIELD ? widget : NULL;
}

void controller_edit(Controller *controller, Edit edit) {
    const Widget *field = controller_field(controller);
    if (!field) return;
    app_edit(&controller->app, field->message.value, edit);
    rebuild(controller);
}

/* Says whether the key belongs to the text field. What it types arrives as an edit of its own. */
static bool type_key(Controller *controller, const Widget *field, Key key) {
    EditKind kind;
    if (field->look.composing) return true; /* the input method has the keys */
    if (shortcut_edit(key, &kind))
        controller_edit(controller, (Edit){kind, NULL});
    else if (key.ctrl && key.code == 'v')
        controller->app.effects.paste = true;
    else
        return !key.ctrl && (key.code < KEY_LEFT || key.code == KEY_SPACE);
    return true;
}

void controller_key(Controller *controller, Key key, ttt_time now) {
    /* Input is judged against the screen as it stood at the input's own time. */
    controller_send(controller, (Message){MSG_TICK, 0}, now);
    const Widget *field = controller_field(controller);
    if (field && type_key(controller, field, key)) return;
    Message shortcut = shortcut_message(&controller->app, key, field != NULL);
    if (shortcut.kind)
        controller_send(controller, shortcut, now);
    else if (!move_focus(controller, key) && !key.repeat &&
             (key.code == KEY_ENTER || key.code == KEY_SPACE))
        activate_focus(controller, now);
}

ttt_time controller_next_wake(const Controller *controller) {
    return ttt_sooner(app_next_wake(&controller->app),
                      screen_next_frame(&controller->screen, controller->app.now));
}
