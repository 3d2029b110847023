/* What the online pages are made of. */
#ifndef TTT_WIDGETS_ONLINE_H
#define TTT_WIDGETS_ONLINE_H

#include "desktop/widgets/widgets.h"

/* Adds a card, and returns the room inside it. */
Box add_online_card(Screen *screen, Box box);

/* Takes a card's heading and a line about it off the top of that room. */
void add_card_head(Screen *screen, Box *card, const char *heading, const char *detail);

/* A button that cannot be used while the player waits for the server. */
Widget *add_online_button(Screen *screen, const App *app, const char *id, Box box,
                          const char *label, Tone tone, Message message);

/* The board, the clock and the series, in two rows. Returns the corner that is left. */
Box add_invitation_choices(Screen *screen, const Online *online, Box rows);
void add_stop_hosting(Screen *screen, const App *app, Box box, Tone tone);

/* The server's address, as a page's title. */
const char *server_title(const Online *online);

/* The player's own name, marked if they are a guest. */
const char *my_name(Screen *screen, const Identity *me);

#endif
