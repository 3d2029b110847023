/* Whom the player acts for in an online game. What that side may do is the server's to say. */
#ifndef TTT_ONLINE_SEAT_H
#define TTT_ONLINE_SEAT_H

#include "desktop/app/online_state.h"

/* TTT_NO_SEAT for someone who only looks on. */
int online_my_seat(const Online *online, const RemoteGame *game);

/* Whether the server lets the player do this in the game that is open. */
bool online_may(const Online *online, GameAction action);

/* Whether the other player offers a draw in that game. */
bool online_draw_awaits_answer(const Online *online);

/* Whether the other player has asked for a rematch of this game, and still waits. */
bool online_rematch_waits(const Online *online, const RemoteGame *game);

/* The seat of a user without a password that an onlooker may choose to take, or TTT_NO_SEAT. */
int online_seat_on_offer(const Online *online, const RemoteGame *game);

/* Whether the player is not signed in, and one of the game's seats may be their account's. */
bool online_may_be_mine(const Online *online, const RemoteGame *game);

#endif
