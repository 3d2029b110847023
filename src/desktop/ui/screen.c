#include "desktop/ui/screen.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "core/format.h"

enum { FRAME_MS = 16, MOST_FRAMES_IN_A_MOTION = 300 };

/* In layout units: the least that a window shows, what a side panel takes with its margins, and the
 * least width that can have one. */
enum { LEAST_WIDTH = 500, LEAST_IN_SIGHT = 300, SIDE_ROOM = 330, LEAST_WIDE = 640 };

/* The least that each layout is to show, before text is made larger. */
static const Size WIDE_PAGE = {860, SCREEN_USUAL_HEIGHT}, STACKED_PAGE = {560, 700};

/* In the wide layout, the board has room to be this share of the window's height. */
static const double BOARD_SHARE = 0.76;

/* Below this scale text would be too small, so the layout gives way instead. */
static const double LEAST_SCALE = 0.8;

static double scale_for(Size page, Size window, int text_percent) {
    double fit = fmin((double)window.w / page.w, (double)window.h / page.h);
    double most = fmin((double)window.w / LEAST_WIDTH, (double)window.h / LEAST_IN_SIGHT);
    return fmax(fit, text_percent > 100 ? fmin(text_percent / 100.0, most) : LEAST_SCALE);
}

void screen_begin(Screen *screen, const char *name, Size window, int text_percent) {
    /* A tiling window manager may ignore the minimum size. */
    window = (Size){ttt_max(window.w, SCREEN_MIN_WIDTH), ttt_max(window.h, SCREEN_MIN_HEIGHT)};
    double scale = scale_for(WIDE_PAGE, window, text_percent);
    screen->name = name;
    screen->window = window;
    screen->wide =
        window.w - SIDE_ROOM * scale >= BOARD_SHARE * window.h && window.w / scale >= LEAST_WIDE;
    screen->scale = screen->wide ? scale : scale_for(STACKED_PAGE, window, text_percent);
    screen->offset = 0;
    screen->area = (Box){0, 0, window.w / screen->scale, window.h / screen->scale};
    screen->topic = NULL;
    screen->black_seat = 0;
    screen->centre = NULL;
    screen->home = "";
    screen->count = 0;
    screen->text_used = 0;
}

Widget *screen_add(Screen *screen, WidgetKind kind, const char *id, Box box, const char *label) {
    assert(screen->count < SCREEN_MAX_WIDGETS);
    Widget *widget = &screen->widgets[screen->count++];
    *widget = (Widget){
        .kind = kind, .rect = box_rect(box, screen->scale), .label = label, .topic = screen->topic};
    ttt_copy(widget->id, sizeof widget->id, id);
    return widget;
}

const char *screen_format(Screen *screen, const char *format, ...) {
    if (screen->text_used == SCREEN_TEXT_SIZE) return "";
    char *text = screen->text + screen->text_used;
    va_list values;
    va_start(values, format);
    ttt_vformat(text, SCREEN_TEXT_SIZE - screen->text_used, format, values);
    va_end(values);
    screen->text_used += strlen(text) + 1;
    return text;
}

void screen_attach(Screen *screen, Widget *widget, const void *data, size_t size) {
    assert(size <= SCREEN_TEXT_SIZE - screen->text_used);
    widget->data = memcpy(screen->text + screen->text_used, data, size);
    widget->data_size = size;
    screen->text_used += size;
}

const Widget *screen_find(const Screen *screen, const char *id) {
    for (int i = 0; *id && i < screen->count; i++)
        if (strcmp(screen->widgets[i].id, id) == 0) return &screen->widgets[i];
    return NULL;
}

const Widget *screen_callout(const Screen *screen) {
    const Widget *notice = screen_find(screen, "notice");
    return notice && notice->look.flags & LOOK_CALLOUT ? notice : NULL;
}

const Widget *screen_hit(const Screen *screen, Point point) {
    for (int i = screen->count - 1; i >= 0; i--) {
        const Widget *widget = &screen->widgets[i];
        Rect rect = widget->rect;
        rect.h += widget->slack;
        if (widget_is_control(widget) && rect_contains(rect, point)) return widget;
    }
    return NULL;
}

double motion_progress(Motion motion, ttt_time now) {
    if (motion.length == 0 || now >= motion.start + motion.length) return 1;
    return now <= motion.start ? 0 : (double)(now - motion.start) / (double)motion.length;
}

static ttt_time next_frame_of(Motion motion, ttt_time now) {
    if (motion_progress(motion, now) == 1) return TTT_NEVER;
    if (now < motion.start) return motion.start;
    int pause = ttt_max(FRAME_MS, (int)(motion.length / MOST_FRAMES_IN_A_MOTION));
    return ttt_sooner(now + pause, motion.start + motion.length);
}

ttt_time screen_next_frame(const Screen *screen, ttt_time now) {
    ttt_time next = TTT_NEVER;
    for (int i = 0; i < screen->count; i++)
        next = ttt_sooner(next, next_frame_of(screen->widgets[i].motion, now));
    return next;
}
