#include "desktop/app/controller.h"

#include "desktop/app/screens.h"

void controller_start(Controller *controller, uint64_t seed, Size window) {
    app_start(&controller->app, seed);
    controller->interaction = (Interaction){0};
    controller_resize(controller, window);
}

void controller_resize(Controller *controller, Size window) {
    build_screen(&controller->screen, &controller->app, window);
}

void controller_send(Controller *controller, Message message, ttt_time now) {
    Screen *screen = &controller->screen;
    Interaction *interaction = &controller->interaction;
    app_update(&controller->app, message, now);
    build_screen(screen, &controller->app, screen->window);
    /* Someone on the keyboard keeps a focus when the widget that had it goes. */
    if (interaction->focused[0] && !interaction_focused(interaction, screen))
        interaction_focus(interaction, screen_find(screen, screen->home));
}

void controller_press(Controller *controller, Point point) {
    interaction_point(&controller->interaction, point);
    interaction_press(&controller->interaction, &controller->screen);
}

/* Input is judged against the screen as it stood at the input's own time. */
static void catch_up(Controller *controller, ttt_time now) {
    controller_send(controller, (Message){MSG_TICK, 0}, now);
}

void controller_release(Controller *controller, Point point, ttt_time now) {
    catch_up(controller, now);
    interaction_point(&controller->interaction, point);
    controller_send(controller, interaction_release(&controller->interaction, &controller->screen),
                    now);
}

static bool move_focus(Controller *controller, Key key) {
    static const Point ARROWS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    if (key.code == KEY_TAB)
        interaction_tab(&controller->interaction, &controller->screen, key.shift ? -1 : 1);
    else if (key.code >= KEY_LEFT && key.code <= KEY_DOWN)
        interaction_steer(&controller->interaction, &controller->screen,
                          ARROWS[key.code - KEY_LEFT]);
    else
        return false;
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

void controller_key(Controller *controller, Key key, ttt_time now) {
    catch_up(controller, now);
    if (move_focus(controller, key) || key.repeat) return;
    if (key.code == KEY_ENTER || key.code == KEY_SPACE)
        activate_focus(controller, now);
    else
        controller_send(controller, shortcut_message(&controller->app, key), now);
}

ttt_time controller_next_wake(const Controller *controller) {
    return ttt_sooner(app_next_wake(&controller->app),
                      screen_next_frame(&controller->screen, controller->app.now));
}
