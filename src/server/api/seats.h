/* What the routes that act on a game share: who may act in which seat, and how they answer. The
 * checks refuse the call and return false. */
#ifndef TTT_SERVER_SEATS_H
#define TTT_SERVER_SEATS_H

#include "server/api/call.h"

/* The game that the path names, if the caller may act as one of its people. */
TTT_MUST_USE bool call_own_game(Call *call, Game *game);

/* The same for a game that goes on, with the seat in which the caller acts. If the game is over,
 * the call is answered with that, and false is returned too. */
TTT_MUST_USE bool call_own_seat(Call *call, Game *game, int *seat);

TTT_MUST_USE bool call_needs_both_seated(Call *call, const Game *game);

/* Refuses a request whose `takebacks` shows that it was meant for a turn that was taken back. */
TTT_MUST_USE bool call_knows_takebacks(Call *call, const Game *game);

/* These leave the result as it is if the parameter is absent. */
TTT_MUST_USE bool call_optional_player(Call *call, int *seat);
TTT_MUST_USE bool call_optional_board(Call *call, ttt_board *board);

void call_answer_game(Call *call, const Game *game);

/* With a message that says that the game was over already. */
void call_answer_ended(Call *call, const Game *game);

#endif
