/* Keys: moving the focus, typing and shortcuts. */
#include "desktop/input/internal.h"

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
        controller_scroll(controller, (Message){MSG_SCROLL, ARROWS[key.code - KEY_LEFT].y});
    else
        controller_show_focus(controller);
    controller_rebuild(controller);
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

/* Says whether the key belongs to the text field. What it types arrives as an edit of its own. */
static bool type_key(Controller *controller, const Widget *field, Key key) {
    EditKind kind;
    if (field->look.composing) return true; /* the input method has the keys */
    if (shortcut_edit(key, &kind))
        controller_edit(controller, (Edit){.kind = kind});
    else if (key.ctrl && key.code == 'v')
        controller->app.effects.paste = true;
    else
        return !key.ctrl && (key.code < KEY_LEFT || key.code == KEY_SPACE);
    return true;
}

/* There the arrows pick a square, whatever else the page has them do. */
static bool steers_on_board(const Controller *controller, Key key) {
    const Widget *focused = interaction_focused(&controller->interaction, &controller->screen);
    return focused && focused->kind == WIDGET_CELL && key.code >= KEY_LEFT && key.code <= KEY_DOWN;
}

void controller_key(Controller *controller, Key key, ttt_time now) {
    /* Input is judged against the screen as it stood at the input's own time. */
    controller_send(controller, (Message){MSG_TICK, 0}, now);
    const Widget *field = controller_field(controller);
    if (field && type_key(controller, field, key)) return;
    if (steers_on_board(controller, key) && move_focus(controller, key)) return;
    Message shortcut = shortcut_message(&controller->app, key, field != NULL);
    if (shortcut.kind)
        controller_send(controller, shortcut, now);
    else if (!move_focus(controller, key) && !key.repeat &&
             (key.code == KEY_ENTER || key.code == KEY_SPACE))
        activate_focus(controller, now);
}
