/* What History shows, and what it sends. */
#ifndef TTT_PAGES_HISTORY_VIEW_H
#define TTT_PAGES_HISTORY_VIEW_H

#include "desktop/pages/history/page.h"

enum { MSG_CONTINUE = MSG_OF_PAGE };

void build_history(Screen *screen, const App *app, const void *state);

#endif
