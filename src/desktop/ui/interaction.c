#include "desktop/ui/interaction.h"

#include <limits.h>
#include <stdlib.h>

#include "core/format.h"

void interaction_point(Interaction *interaction, Point point) {
    interaction->pointing = true;
    interaction->pointer = point;
}

void interaction_leave(Interaction *interaction) {
    interaction->pointing = false;
}

const Widget *interaction_hovered(const Interaction *interaction, const Screen *screen) {
    return interaction->pointing ? screen_hit(screen, interaction->pointer) : NULL;
}

const Widget *interaction_focused(const Interaction *interaction, const Screen *screen) {
    return screen_find(screen, interaction->focused);
}

void interaction_press(Interaction *interaction, const Screen *screen) {
    const Widget *widget = interaction_hovered(interaction, screen);
    ttt_copy(interaction->pressed, WIDGET_ID_SIZE, widget ? widget->id : "");
    ttt_copy(interaction->focused, WIDGET_ID_SIZE,
             widget && widget->kind == WIDGET_FIELD ? widget->id : "");
}

static Message message_at(const Widget *widget, Point point) {
    if (widget->steps == 0) return widget->message;
    Rect rect = widget->rect;
    bool upright = widget->kind == WIDGET_SCROLLBAR;
    int along = upright ? point.y - rect.y : point.x - rect.x, length = upright ? rect.h : rect.w;
    int step = (along * widget->steps + length / 2) / length;
    return (Message){widget->message.kind, ttt_clamp(step, 0, widget->steps)};
}

Message interaction_drag(const Interaction *interaction, const Screen *screen) {
    const Widget *widget = screen_find(screen, interaction->pressed);
    return widget && widget->steps ? message_at(widget, interaction->pointer) : (Message){0};
}

/* The cells of a column all play the same move, so a click may slide from one to another. */
static bool is_same_control(const Widget *a, const Widget *b) {
    return a == b ||
           (a->look.flags & b->look.flags & LOOK_FALLS && a->message.value == b->message.value);
}

Message interaction_release(Interaction *interaction, const Screen *screen) {
    const Widget *widget = interaction_hovered(interaction, screen);
    const Widget *pressed = screen_find(screen, interaction->pressed);
    interaction->pressed[0] = '\0';
    if (!widget || !pressed || !is_same_control(widget, pressed)) return (Message){0};
    return widget_is_usable(widget) || widget->says_why ? message_at(widget, interaction->pointer)
                                                        : (Message){0};
}

void interaction_focus(Interaction *interaction, const Widget *widget) {
    if (!widget) return;
    interaction->pointing = false;
    ttt_copy(interaction->focused, WIDGET_ID_SIZE, widget->id);
    if (widget->focus == FOCUS_SHARED) ttt_copy(interaction->last_cell, WIDGET_ID_SIZE, widget->id);
}

static const Widget *board_stop(const Interaction *interaction, const Screen *screen) {
    const Widget *cell = screen_find(screen, interaction->last_cell);
    if (cell && cell->focus == FOCUS_SHARED) return cell;
    return screen_find(screen, screen->centre ? screen->centre : screen->home);
}

void interaction_tab(Interaction *interaction, const Screen *screen, int step) {
    const Widget *from = interaction_focused(interaction, screen);
    const Widget *board = board_stop(interaction, screen);
    int start = from ? (int)(from - screen->widgets) : step > 0 ? -1 : screen->count;
    for (int i = 1; i <= screen->count; i++) {
        const Widget *widget = &screen->widgets[ttt_wrap(start + i * step, screen->count)];
        if (widget_takes_focus(widget) && (widget->focus == FOCUS_OWN || widget == board)) {
            interaction_focus(interaction, widget);
            return;
        }
    }
}

/* How far `to` is for someone heading one way from `from`; INT_MAX if it is not that way. */
static int steering_distance(Rect from, Rect to, Point direction) {
    Point a = rect_centre(from), b = rect_centre(to);
    bool across = direction.x != 0;
    int ahead = (b.x - a.x) * direction.x + (b.y - a.y) * direction.y;
    int aside = abs(across ? b.y - a.y : b.x - a.x);
    if (across && aside * 2 >= ttt_max(from.h, to.h)) return INT_MAX; /* not in this row */
    if (ahead * 2 < (across ? ttt_min(from.w, to.w) : ttt_min(from.h, to.h))) return INT_MAX;
    /* Up and down take the nearest row first, so that no row is jumped over. */
    int gap = across ? ahead : ahead - (from.h + to.h) / 2;
    return 16 * ttt_max(gap, 0) + aside;
}

void interaction_steer(Interaction *interaction, const Screen *screen, Point direction) {
    const Widget *from = interaction_focused(interaction, screen);
    const Widget *nearest = from ? NULL : screen_find(screen, screen->home);
    int least = INT_MAX;
    for (int i = 0; from && i < screen->count; i++) {
        const Widget *widget = &screen->widgets[i];
        int distance = steering_distance(from->rect, widget->rect, direction);
        if (!widget_takes_focus(widget) || distance >= least) continue;
        nearest = widget;
        least = distance;
    }
    interaction_focus(interaction, nearest);
}
