/* The one page for a game in play, here or on a server. */
#ifndef TTT_PAGES_GAME_PAGE_H
#define TTT_PAGES_GAME_PAGE_H

#include "desktop/app/page.h"

extern const PageType GAME_PAGE;

#endif
