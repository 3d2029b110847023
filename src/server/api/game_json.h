/* A game as the API shows it. */
#ifndef TTT_SERVER_GAME_JSON_H
#define TTT_SERVER_GAME_JSON_H

#include <jansson.h>

#include "server/db/games.h"

json_t *game_json(const Game *game);

/* Brings `time_left_ms` up to date, if the object has it. */
void game_json_update_clock(json_t *object, ttt_time deadline);

/* "PLAYER_X", "PLAYER_O", or empty for no seat. */
const char *seat_word(int seat);

#endif
