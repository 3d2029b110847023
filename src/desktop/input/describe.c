#include "desktop/input/describe.h"

#include <jansson.h>

static json_t *describe_widget(const Widget *widget, bool focused) {
    Rect rect = widget->rect;
    bool marked = widget->look.flags & (LOOK_CHOSEN | LOOK_SUGGESTED);
    return json_pack("{s:s, s:[i,i,i,i], s:s, s:b, s:s*, s:o*, s:o*}", "id", widget->id, "rect",
                     rect.x, rect.y, rect.w, rect.h, "label", widget->label, "enabled",
                     widget_is_usable(widget), "reason", widget->refusal, "focused",
                     focused ? json_true() : NULL, "marked", marked ? json_true() : NULL);
}

char *describe_screen(const Controller *controller) {
    const Screen *screen = &controller->screen;
    const Widget *focused = interaction_focused(&controller->interaction, screen);
    json_t *widgets = json_array();
    for (const Widget *widget = screen->widgets; widget < screen->widgets + screen->count; widget++)
        if (widget->id[0])
            json_array_append_new(widgets, describe_widget(widget, widget == focused));
    json_t *description = json_pack("{s:s, s:o}", "screen", screen->name, "widgets", widgets);
    char *line = json_dumps(description, JSON_COMPACT);
    json_decref(description);
    return line;
}
