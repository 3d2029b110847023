/* Cells, and marks that stand alone. */
#ifndef TTT_VIEW_DRAW_CELL_H
#define TTT_VIEW_DRAW_CELL_H

#include "desktop/view/material.h"

Drawer draw_cell, draw_lone_mark;

/* The tints that lie under the marks of all cells. */
void draw_cell_underlay(const Canvas *canvas, const Figure *figure);
void draw_veil(const Canvas *canvas, const Figure *figure);

/* A mark on a button. On wood it is a stone that bears the mark, so that choices differ. */
void draw_mark_icon(const Canvas *canvas, const char *label, int seat, Box box);

/* The finished mark that a cell, a plaque or a lone mark shows. */
Mark mark_of(const Figure *figure);

/* How far above its cell a falling mark still is, in pixels. 0 for any other widget. */
double cell_mark_height(const Canvas *canvas, const Figure *figure);

#endif
