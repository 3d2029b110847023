/* Choosing the computer's level, on a ladder of animals. */
#ifndef TTT_PAGES_NEW_GAME_LADDER_H
#define TTT_PAGES_NEW_GAME_LADDER_H

#include "desktop/app/app.h"
#include "desktop/pages/new_game/form.h"

/* A button for each level, for a seat that the computer has. `beaten` has a bit for each level. */
void add_rungs(Screen *screen, const NewGame *form, int seat, unsigned beaten, Box box);

/* The height of the ladder's panel, which is less where the page is short of room. */
double ladder_height(const Screen *screen, double room);

/* The rungs, a word about the chosen one, and the player's rating. */
void add_ladder(Screen *screen, const App *app, const NewGame *form, Box box);

#endif
