/* Play: choosing a game and who to play. */
#ifndef TTT_PAGES_NEW_GAME_PAGE_H
#define TTT_PAGES_NEW_GAME_PAGE_H

#include "desktop/app/page.h"
#include "desktop/pages/new_game/form.h"

extern const PageType NEW_GAME_PAGE;

#endif
