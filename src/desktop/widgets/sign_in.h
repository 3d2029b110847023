/* The card on which to become or name a guest, sign in or sign up. */
#ifndef TTT_WIDGETS_SIGN_IN_H
#define TTT_WIDGETS_SIGN_IN_H

#include "desktop/app/app.h"

/* Takes its room off the top of `area`. */
void add_sign_in(Screen *screen, const App *app, Box *area);

#endif
