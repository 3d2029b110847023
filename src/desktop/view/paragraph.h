/* Text wrapped over several lines. */
#ifndef TTT_VIEW_PARAGRAPH_H
#define TTT_VIEW_PARAGRAPH_H

#include "desktop/view/text.h"

/* The room that the text takes when it is wrapped to `width`. */
Size paragraph_size(Typesetter *typesetter, const char *text, double width, TextStyle style);

/* Draws from the top of `box`, shrunk to fit. Returns false if lines had to be left out. */
bool paragraph_draw(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                    TextStyle style);

/* Draws one line in the middle of `box`, or else two close lines of about the same length. Returns
 * false if it had to be cut short. */
bool paragraph_draw_label(Typesetter *typesetter, cairo_t *cr, const char *text, Box box,
                          TextStyle style);

#endif
