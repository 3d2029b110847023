/* The list of players: to pick one, or to rename and delete them. */
#ifndef TTT_PAGES_PLAYERS_PAGE_H
#define TTT_PAGES_PLAYERS_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    Field name; /* the new one */
} Players;

extern const PageType PLAYERS_PAGE, PICK_PLAYER_PAGE;

#endif
