/* Measuring and drawing one line of text. Lines that were drawn lately are kept. */
#ifndef TTT_VIEW_TEXT_H
#define TTT_VIEW_TEXT_H

#include "desktop/view/fonts.h"
#include "desktop/view/shapes.h"

typedef struct Typesetter Typesetter;

typedef struct {
    int size; /* in pixels */
    Weight weight;
    Align align;
    Colour colour;
    bool keeps_size; /* it is cut short rather than shrunk much */
} TextStyle;

/* NULL if the system has no font. */
Typesetter *typesetter_open(void);
void typesetter_close(Typesetter *typesetter);

int text_width(Typesetter *typesetter, const char *text, TextStyle style);

/* How far from the left a caret stands that follows the first `offset` bytes. */
int text_caret(Typesetter *typesetter, const char *text, int offset, TextStyle style);

/* The least size that text may shrink to before it is cut short instead. */
int text_least_size(TextStyle style);

/* Draws a line in `box`, shrunk to fit. Returns false if it had to be cut short as well. */
bool text_draw(Typesetter *typesetter, cairo_t *cr, const char *text, Box box, TextStyle style);

#endif
