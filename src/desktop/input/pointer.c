/* Pointing, pressing and releasing. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/input/internal.h"

enum { DOUBLE_CLICK_REACH = 4 };

void controller_point(Controller *controller, Point point) {
    interaction_point(&controller->interaction, point);
    Message drag = interaction_drag(&controller->interaction, &controller->screen);
    if (controller_follow_attention(controller) || drag.kind)
        controller_send(controller, drag, controller->app.now);
}

void controller_leave(Controller *controller) {
    interaction_leave(&controller->interaction);
    controller_rebuild(controller);
}

void controller_press(Controller *controller, Point point) {
    interaction_point(&controller->interaction, point);
    interaction_press(&controller->interaction, &controller->screen);
}

static Click click_at(const Controller *controller, Point point, ttt_time now) {
    Click click = {point, now, controller->app.place.page, ""};
    const Widget *widget = screen_hit(&controller->screen, point);
    if (widget) ttt_copy(click.id, sizeof click.id, widget->id);
    return click;
}

/* Whether the second half of a double click has landed on something other than the first did. */
static bool is_stray(const Click *first, const Click *second) {
    int moved = abs(second->point.x - first->point.x) + abs(second->point.y - first->point.y);
    return second->at < first->at + DOUBLE_CLICK_MS && moved <= DOUBLE_CLICK_REACH &&
           (second->page != first->page || strcmp(second->id, first->id) != 0);
}

void controller_release(Controller *controller, Point point, ttt_time now) {
    Click click = click_at(controller, point, now);
    bool stray = is_stray(&controller->last_click, &click);
    if (!stray) controller_send(controller, (Message){MSG_DISMISS, 0}, now);
    interaction_point(&controller->interaction, point);
    Message message = interaction_release(&controller->interaction, &controller->screen);
    if (!stray) {
        controller->last_click = click;
        controller_send(controller, message, now);
    }
    /* What now lies under the pointer was not pointed at. */
    if (stray || controller->app.place.page != click.page) controller_leave(controller);
}
