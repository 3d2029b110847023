/* With large text a page may not fit its window, which then shows a part of it. */
#ifndef TTT_UI_SCROLL_H
#define TTT_UI_SCROLL_H

#include "desktop/ui/screen.h"

/* How far the page can move each way, in pointer units. */
Point scroll_range(const Screen *screen);

/* Moves a page that is built by `offset`, as far as it can go, and adds a bar for each way that it
 * can move. The bars send these kinds of message, with an offset. */
void scroll_apply(Screen *screen, Point offset, int across_kind, int down_kind);

/* The offset nearest the screen's own at which a widget is in sight. */
Point scroll_to_show(const Screen *screen, const Widget *widget);

#endif
