/* The board and the clock of the next invitation, and asking for it. */
#ifndef TTT_ONLINE_INVITATION_H
#define TTT_ONLINE_INVITATION_H

#include "desktop/app/app.h"

/* The player must be somebody. */
void online_invite(App *app);

void online_step_board(App *app, int step);

/* A board that offers an even start comes again with it. */
void online_step_board_and_opening(App *app, int step);

void online_step_clock(Online *online, int step);

#endif
