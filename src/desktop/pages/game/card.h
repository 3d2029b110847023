/* The card that says whatever matters now. Each function returns the room of its words. */
#ifndef TTT_PAGES_GAME_CARD_H
#define TTT_PAGES_GAME_CARD_H

#include "desktop/pages/game/view.h"

/* Takes the card's room off the top of the side panel. */
Box add_card(Screen *screen, const GameView *view, Box *side);

/* The same card as a low strip, with its buttons beside its words. */
Box add_card_strip(Screen *screen, const GameView *view, Box strip);

double card_strip_height(const GameView *view, double width);

#endif
