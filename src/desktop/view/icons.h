/* The small pictures on buttons. */
#ifndef TTT_VIEW_ICONS_H
#define TTT_VIEW_ICONS_H

#include "desktop/ui/widget.h"
#include "desktop/view/shapes.h"

/* Draws an icon, about 16 units across, in the middle of `box`. */
void draw_icon(cairo_t *cr, Icon icon, Box box, double unit, Colour colour);

#endif
