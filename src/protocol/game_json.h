/* A game as the API shows it. */
#ifndef TTT_PROTOCOL_GAME_JSON_H
#define TTT_PROTOCOL_GAME_JSON_H

#include "protocol/game.h"

/* Enough for the largest board, with four names in which every byte is escaped. */
enum { GAME_JSON_SIZE = 8192 + 4 * 6 * TTT_NAME_SIZE };

/* Writes a JSON object, and returns its length. `message` is NULL for the game's own. */
size_t game_json(const Game *game, Moment now, const char *message, char out[GAME_JSON_SIZE]);

/* The time of day from which that text would differ, though the game has not changed; or
 * TTT_NEVER. A running clock is not counted. */
int64_t game_json_expiry(const Game *game, Moment now);

#endif
