/* How each kind of widget looks. */
#ifndef TTT_VIEW_DRAW_H
#define TTT_VIEW_DRAW_H

#include "desktop/view/canvas.h"

/* How far outside its box a widget may draw, in layout units: a shadow, focus ring or tail. */
enum { DRAW_OVERHANG = 8 };

/* Returns false if the label did not fit. */
bool draw_widget(const Canvas *canvas, const Figure *figure);

#endif
