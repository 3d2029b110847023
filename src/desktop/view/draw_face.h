/* The animals of the ladder. */
#ifndef TTT_VIEW_DRAW_FACE_H
#define TTT_VIEW_DRAW_FACE_H

#include "desktop/view/canvas.h"

Drawer draw_face;

#endif
