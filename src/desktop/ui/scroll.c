#include "desktop/ui/scroll.h"

#include <math.h>

enum { BAR_WIDTH = 12, CLEARANCE = 8 }; /* in layout units */

int scroll_range(const Screen *screen) {
    return (int)lround(screen->area.h * screen->scale) - screen->window.h;
}

void scroll_make_room(Screen *screen, double height) {
    screen->area.h = fmax(screen->area.h, height);
}

void scroll_apply(Screen *screen, int offset, int kind) {
    int range = scroll_range(screen), width = (int)(BAR_WIDTH * screen->scale);
    screen->offset = ttt_clamp(offset, 0, range);
    if (range == 0) return;
    for (int i = 0; i < screen->count; i++) screen->widgets[i].rect.y -= screen->offset;
    Size window = screen->window;
    Widget *bar = screen_add(screen, WIDGET_SCROLLBAR, "scroll", (Box){0}, "");
    bar->rect = (Rect){window.w - width, 0, width, window.h};
    bar->message = (Message){kind, screen->offset};
    bar->steps = range;
    bar->focus = FOCUS_NEVER; /* the page follows the focus */
    bar->look = (Look){.size = 1000 * window.h / (window.h + range),
                       .level = 1000 * screen->offset / range};
}

/* Near the top, the page's heading comes into sight too. */
int scroll_to_show(const Screen *screen, const Widget *widget) {
    int clearance = (int)(CLEARANCE * screen->scale), top = widget->rect.y - clearance;
    int overhang = widget->rect.y + widget->rect.h + clearance - screen->window.h;
    if (top >= 0) return screen->offset + ttt_clamp(overhang, 0, top);
    return screen->offset + overhang <= 0 ? 0 : screen->offset + top;
}
