/* With large text a page may be taller than its window, which then shows a part of it. */
#ifndef TTT_UI_SCROLL_H
#define TTT_UI_SCROLL_H

#include "desktop/ui/screen.h"

/* How far the page can move, in pointer units. */
int scroll_range(const Screen *screen);

/* Lengthens a page that is less than `height` layout units tall. */
void scroll_make_room(Screen *screen, double height);

/* Moves a page that is built up by `offset`, as far as it can go. If it can move at all, it gets a
 * bar that sends this kind of message, with an offset. */
void scroll_apply(Screen *screen, int offset, int kind);

/* The offset nearest the screen's own at which a widget is in sight. */
int scroll_to_show(const Screen *screen, const Widget *widget);

#endif
