/* What the lobby shows, and what it sends. */
#ifndef TTT_PAGES_LOBBY_VIEW_H
#define TTT_PAGES_LOBBY_VIEW_H

#include "desktop/pages/lobby/page.h"

enum {
    MSG_INVITE = MSG_OF_PAGE,
    MSG_LIST_FINISHED, /* whether to */
    MSG_JOIN_REMATCH,
};

void build_lobby(Screen *screen, const App *app, const void *state);

#endif
