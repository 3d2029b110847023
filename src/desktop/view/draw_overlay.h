/* What explains a position: strokes under the marks, signs on them, and the tree of variations. */
#ifndef TTT_VIEW_DRAW_OVERLAY_H
#define TTT_VIEW_DRAW_OVERLAY_H

#include "desktop/view/material.h"

/* `line` is where the figure runs. */
void draw_stroke_underlay(const Canvas *canvas, const Figure *figure, EndLine line);

Drawer draw_sign, draw_twig;

#endif
