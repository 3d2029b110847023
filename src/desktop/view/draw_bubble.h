/* Text in a bubble: tips and notices. */
#ifndef TTT_VIEW_DRAW_BUBBLE_H
#define TTT_VIEW_DRAW_BUBBLE_H

#include "desktop/view/canvas.h"

Drawer draw_notice;

/* A bubble with a tail that points at a widget. */
typedef struct {
    const char *text; /* NULL when there is none */
    Box box;
    double tail_x;
    bool below; /* the widget, because there is no room above it */
} Tip;

/* Places a tip above or below `owner`, inside a window of that width. */
Tip tip_beside(const Canvas *canvas, const char *text, Box owner, double window_width);
void draw_tip(const Canvas *canvas, Tip tip);

#endif
