/* A screen is a flat list of widgets, back to front, built anew after every change. */
#ifndef TTT_UI_SCREEN_H
#define TTT_UI_SCREEN_H

#include "desktop/ui/widget.h"

enum {
    SCREEN_MAX_WIDGETS = 2 * TTT_MAX_CELLS + 512, /* cells, their signs, and the rest */
    SCREEN_TEXT_SIZE = 32768,
    SCREEN_MIN_WIDTH = 400,
    SCREEN_MIN_HEIGHT = 480,
    /* The window's first size, at which a layout unit is one pointer unit. */
    SCREEN_USUAL_WIDTH = 1120,
    SCREEN_USUAL_HEIGHT = 660,
};

/* Widgets point into the screen's own text, so it cannot be copied, and into the state that it
 * was built from, so it must be built again whenever that changes. */
typedef struct {
    const char *name;
    Size window;
    int offset;            /* how far the page is scrolled, in pointer units */
    double scale;          /* pointer units in a layout unit */
    Box area;              /* the page in layout units: at least 500 by 300 */
    bool wide;             /* a side panel fits beside a large board */
    const char *home;      /* the id that the first arrow key goes to */
    const char *centre;    /* the id of the cell that Tab first goes to; may be NULL */
    const char *topic;     /* of the widgets that are added next; may be NULL */
    ttt_board board;       /* that its cells belong to */
    bool rows_from_bottom; /* the player wants row 1 of a board at the bottom */
    bool stones;           /* the theme draws every mark as a stone */
    int black_seat;        /* who has the black stones, where marks are stones */
    int count;
    Widget widgets[SCREEN_MAX_WIDGETS];
    size_t text_used;
    char text[SCREEN_TEXT_SIZE];
} Screen;

/* Above 100, `text_percent` is the least that the layout is scaled by, if the window has room. */
void screen_begin(Screen *screen, const char *name, Size window, int text_percent);

/* Adds a widget for the caller to fill in. `label` must last as long as the screen. */
Widget *screen_add(Screen *screen, WidgetKind kind, const char *id, Box box, const char *label);

/* Text that lasts until the screen is built again. */
const char *screen_format(Screen *screen, const char *format, ...) TTT_PRINTF(2, 3);

/* Gives a widget a copy of some bytes to draw from. */
void screen_attach(Screen *screen, Widget *widget, const void *data, size_t size);

/* NULL if there is none. */
const Widget *screen_find(const Screen *screen, const char *id);

/* The notice that points at something, or NULL. */
const Widget *screen_callout(const Screen *screen);

/* The topmost control at a point, or NULL. */
const Widget *screen_hit(const Screen *screen, Point point);

/* How far a motion has come, from 0 to 1. With no length it is complete. */
double motion_progress(Motion motion, ttt_time now);

/* When some widget will next look different by itself, or TTT_NEVER. */
ttt_time screen_next_frame(const Screen *screen, ttt_time now);

#endif
