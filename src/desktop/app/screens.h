/* One pure builder for each page. */
#ifndef TTT_APP_SCREENS_H
#define TTT_APP_SCREENS_H

#include "desktop/app/app.h"
#include "desktop/ui/screen.h"

/* Fills `screen` with the page that is open. */
void build_screen(Screen *screen, const App *app, Size window);

void build_play_screen(Screen *screen, const App *app);
void build_new_game_screen(Screen *screen, const App *app);
void build_review_screen(Screen *screen, const App *app);
void build_help_screen(Screen *screen, const App *app);

/* The top of the play screen. */
void add_play_header(Screen *screen, const App *app, Box header);

#endif
