/* Choosing the board of a new game. */
#ifndef TTT_PAGES_NEW_GAME_BOARDS_H
#define TTT_PAGES_NEW_GAME_BOARDS_H

#include "desktop/pages/new_game/form.h"
#include "desktop/ui/screen.h"

/* The least height, at which the games are buttons with no pictures. */
double board_choice_height(const Screen *screen, const NewGame *form);

/* A card for each game, and below them what there is to know or set of the chosen one. */
void add_board_choice(Screen *screen, const NewGame *form, Box box);

#endif
