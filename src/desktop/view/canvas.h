/* What widgets are drawn with, and the strokes that several kinds share. */
#ifndef TTT_VIEW_CANVAS_H
#define TTT_VIEW_CANVAS_H

#include "desktop/view/text.h"

typedef struct Sprites Sprites;

typedef struct {
    cairo_t *cr;
    Typesetter *typesetter;
    const Theme *theme;
    double density;   /* pixels in a pointer unit */
    double unit;      /* pixels in a layout unit */
    Sprites *sprites; /* may be NULL, and then nothing is kept */
    int black_seat;
} Canvas;

/* A widget in the state that one frame shows. */
typedef struct {
    const Widget *widget;
    Box box; /* in pixels */
    Touch touch;
    bool focused;
    double progress; /* of its motion */
} Figure;

/* Draws one kind of widget. Returns false if its label did not fit. */
typedef bool Drawer(const Canvas *canvas, const Figure *figure);

/* A length in layout units as whole pixels, at least one. */
int canvas_pixels(const Canvas *canvas, double units);

/* The whole pixels of a rect in pointer units. */
Box canvas_box(const Canvas *canvas, Rect rect);

TextStyle canvas_text_style(const Canvas *canvas, Look look);

/* A rounded fill, with a border in a theme that has them. */
void canvas_surface(const Canvas *canvas, Box box, double radius, Colour fill);

void canvas_focus_ring(const Canvas *canvas, Box box, double radius);

/* A mark in one flat colour. One that has no shape of its own is drawn as the character that it is.
 */
void canvas_mark(const Canvas *canvas, const char *mark, Box cell, Colour colour, double progress);

#endif
