/* A server's lobby: who you are, a new invitation and your games. */
#ifndef TTT_PAGES_LOBBY_PAGE_H
#define TTT_PAGES_LOBBY_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    bool lists_finished;      /* in place of the games under way */
    RemoteGame rematch_offer; /* a game whose rematch waits for the player; no key if none */
} Lobby;

extern const PageType LOBBY_PAGE;

#endif
