/* The grid and the marks of the materials that draw them in strokes. */
#ifndef TTT_VIEW_SKETCH_BOARD_H
#define TTT_VIEW_SKETCH_BOARD_H

#include "desktop/view/material.h"

/* A large board gets a border too, if it is to be `bordered`. */
void paint_sketched_grid(const Art *art, const Canvas *canvas, const Layout *layout, bool bordered);

/* A solid mark is coloured in with the same brush. */
void paint_sketched_mark(const Art *art, const Canvas *canvas, const Mark *mark);

void paint_sketched_outline(const Art *art, const Canvas *canvas, const Mark *mark);

#endif
