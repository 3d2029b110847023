/* A text field, with its caret and what an input method still holds. */
#ifndef TTT_VIEW_DRAW_FIELD_H
#define TTT_VIEW_DRAW_FIELD_H

#include "desktop/view/canvas.h"

Drawer draw_field;

#endif
