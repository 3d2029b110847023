/* Pointing, pressing and releasing. */
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/controller_parts.h"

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
