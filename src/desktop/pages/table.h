/* One pure builder for each page. */
#ifndef TTT_PAGES_TABLE_H
#define TTT_PAGES_TABLE_H

#include "desktop/app/app.h"
#include "desktop/ui/screen.h"

/* Fills `screen` with the page that is open. */
void build_screen(Screen *screen, const App *app, Size window, int offset);

typedef void Builder(Screen *screen, const App *app);

Builder build_play_screen, build_help_screen, build_new_game_screen, build_review_screen,
    build_settings_screen, build_confirm_screen, build_games_screen, build_players_screen,
    build_pick_player_screen, build_rankings_screen, build_record_screen, build_files_screen,
    build_online_screen, build_lobby_screen, build_online_rankings_screen, build_online_game_screen,
    build_account_screen;

/* The top of the play screen. */
void add_play_header(Screen *screen, const App *app, Box header);
void add_computer_offer(Screen *screen, const App *app, Box header);

/* The top of New game: the games, and below them what there is to know or set of the chosen one.
 * Where it is `compact`, only that one has a picture. */
void add_board_choice(Screen *screen, const NewGame *form, Box box, bool compact);

void add_timer(Screen *screen, const ttt_match *match, ttt_time now, Box box);

/* Takes the card on which to become or name a guest, sign in or sign up off the top of `area`. */
void add_sign_in(Screen *screen, const App *app, Box *area);

/* The parts of an online game's page: the invitation while a seat is open, and the buttons. */
void add_invitation(Screen *screen, const App *app, Box room);
void add_online_buttons(Screen *screen, const App *app, Box box);

/* Who played whom, as the list of games says it. */
const char *game_title(Screen *screen, const ttt_table *game);

#endif
