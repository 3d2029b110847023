/* A line of text as runs, each of one font, script and direction, which SDL_ttf can shape. */
#ifndef TTT_VIEW_RUNS_H
#define TTT_VIEW_RUNS_H

#include <cairo.h>

#include "desktop/view/fonts.h"

/* Where the baseline lies in a line's mask, which leaves room for tall scripts. */
int runs_baseline(int size);

/* Returns the width of the line. If `mask` is not NULL, the line is also drawn on it. */
int runs_set(Fonts *fonts, const char *text, Weight weight, int size, cairo_surface_t *mask);

/* How far from the line's left edge a caret stands that follows its first `offset` bytes. */
int runs_caret(Fonts *fonts, const char *text, Weight weight, int size, int offset);

#endif
