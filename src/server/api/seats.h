/* What the routes about a game share: finding it, and who may act in which seat. The checks refuse
 * the call and return false. */
#ifndef TTT_SERVER_SEATS_H
#define TTT_SERVER_SEATS_H

#include "server/api/call.h"

/* The game that the path names. On the writer, one whose time has run out is first ended. */
TTT_MUST_USE bool call_game(Call *call, Game *game);

/* The same, with the seat in which the caller may act. It is TTT_NO_SEAT if it could be either. */
TTT_MUST_USE bool call_own_game(Call *call, Game *game, int *seat);

/* These leave the result as it is if the parameter is absent. */
TTT_MUST_USE bool call_optional_player(Call *call, int *seat);
TTT_MUST_USE bool call_optional_board(Call *call, ttt_board *board);

/* With a message that says that the game was over already. */
void call_answer_ended(Call *call, const Game *game);

#endif
