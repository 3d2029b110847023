/* Each user's Glicko-2 rating on each board. */
#ifndef TTT_SERVER_DB_RATINGS_H
#define TTT_SERVER_DB_RATINGS_H

#include "protocol/game.h"
#include "store/database.h"

/* Rates a game that has just ended, if it was a real one between two users with passwords. Anyone
 * can make guests and open users by the dozen, or act as them, so their games tell nothing. */
void ratings_add_game(Database *database, const Game *game);

/* A rating as it is shown, from the `points` of its row. */
int ratings_points(int64_t stored);

#endif
