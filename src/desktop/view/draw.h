/* How each kind of widget looks. */
#ifndef TTT_VIEW_DRAW_H
#define TTT_VIEW_DRAW_H

#include "desktop/view/text.h"

/* What every widget of a frame is drawn with. */
typedef struct {
    cairo_t *cr;
    Typesetter *typesetter;
    const Theme *theme;
    double density; /* pixels in a pointer unit */
    double unit;    /* pixels in a layout unit */
} Canvas;

/* A widget in the state that one frame shows. */
typedef struct {
    const Widget *widget;
    Box box; /* in pixels */
    Touch touch;
    bool focused;
    double progress; /* of its motion */
} Figure;

/* How far outside its box a widget may draw, in layout units: a shadow, focus ring or tail. */
enum { DRAW_OVERHANG = 8 };

/* Returns false if the label did not fit. */
bool draw_widget(const Canvas *canvas, const Figure *figure);

/* The size of a bubble around `text`, no wider than `most`. */
Size bubble_size(const Canvas *canvas, const char *text, double most);

/* A bubble with a tail that points down at `tail_x`. */
void draw_tip(const Canvas *canvas, const char *text, Box box, double tail_x);

#endif
