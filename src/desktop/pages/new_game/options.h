/* The choices that are folded away at first: seats, marks, names, the clock and the opening. */
#ifndef TTT_PAGES_NEW_GAME_OPTIONS_H
#define TTT_PAGES_NEW_GAME_OPTIONS_H

#include "desktop/pages/new_game/form.h"
#include "desktop/ui/screen.h"

double options_height(const NewGame *form, double width);
void add_options(Screen *screen, const NewGame *form, Box box);

#endif
