/* A server's side of a conversation with the game in player.h. */
#ifndef TTT_TESTS_FAR_SIDE_H
#define TTT_TESTS_FAR_SIDE_H

#include "support/player.h"

/* Answers the latest request. Write the JSON with single quotes. */
void answer(int status, const char *json);

/* Opens the game on a fresh store, and connects it to a server as nobody. */
void connect_to(const char *address);

/* Sends an event: the player, who is user 1, is X against Bob. `members` add to that or replace it.
 */
void tell_game(int revision, const char *members);

#endif
