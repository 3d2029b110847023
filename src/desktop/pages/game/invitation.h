/* An online game while a seat is open: the link for its maker, and the way in for a visitor. */
#ifndef TTT_PAGES_GAME_INVITATION_H
#define TTT_PAGES_GAME_INVITATION_H

#include "desktop/app/app.h"

void add_invitation(Screen *screen, const App *app, Box room);

#endif
