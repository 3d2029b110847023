#include "desktop/ui/scroll.h"

enum { BAR_WIDTH = 12, CLEARANCE = 24 }; /* in layout units */

Point scroll_range(const Screen *screen) {
    return (Point){screen->page.w - screen->window.w, screen->page.h - screen->window.h};
}

static void add_bar(Screen *screen, const char *id, Rect rect, int kind, int offset, int range) {
    if (range == 0) return;
    int shown = ttt_max(rect.w, rect.h);
    Widget *bar = screen_add(screen, WIDGET_SCROLLBAR, id, (Box){0}, "");
    bar->rect = rect;
    bar->message = (Message){kind, offset};
    bar->steps = range;
    bar->look = (Look){.size = 1000 * shown / (shown + range), .level = 1000 * offset / range};
}

void scroll_apply(Screen *screen, Point offset, int across_kind, int down_kind) {
    Point range = scroll_range(screen);
    offset = (Point){ttt_clamp(offset.x, 0, range.x), ttt_clamp(offset.y, 0, range.y)};
    screen->offset = offset;
    for (Widget *widget = screen->widgets; widget < screen->widgets + screen->count; widget++) {
        widget->rect.x -= offset.x;
        widget->rect.y -= offset.y;
    }
    Size window = screen->window;
    int width = (int)(BAR_WIDTH * screen->scale);
    add_bar(screen, "scroll.across", (Rect){0, window.h - width, window.w - width, width},
            across_kind, offset.x, range.x);
    add_bar(screen, "scroll.down", (Rect){window.w - width, 0, width, window.h}, down_kind,
            offset.y, range.y);
}

/* Of something too long to show, the start matters more. */
static int shift_to_show(int start, int length, int room, int clearance) {
    return ttt_min(start - clearance, ttt_max(0, start + length + clearance - room));
}

Point scroll_to_show(const Screen *screen, const Widget *widget) {
    int clearance = (int)(CLEARANCE * screen->scale);
    Rect rect = widget->rect;
    return (Point){screen->offset.x + shift_to_show(rect.x, rect.w, screen->window.w, clearance),
                   screen->offset.y + shift_to_show(rect.y, rect.h, screen->window.h, clearance)};
}
