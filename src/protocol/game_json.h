/* A game as the API shows it. */
#ifndef TTT_PROTOCOL_GAME_JSON_H
#define TTT_PROTOCOL_GAME_JSON_H

#include "protocol/errors.h"
#include "protocol/game.h"
#include "protocol/json_text.h"

/* The most bytes that each part can take, with its commas. */
enum {
    JSON_CELL_NUMBER = sizeof "999",
    /* What stands on a cell, and its place among the legal, the fading or the forbidden ones. */
    JSON_CELL = sizeof "\"PLAYER_X\"" + sizeof "\"999\":\"\"" + ERROR_KEY_SIZE,
    JSON_LINE = sizeof "[]" + (size_t)TTT_MAX_SIDE * JSON_CELL_NUMBER,
    JSON_NAMES = 4 * JSON_ESCAPED_BYTE * TTT_NAME_SIZE, /* the message may repeat both */
    JSON_FIXED_PART = 2560,                             /* the keys, and all other values */
    GAME_JSON_SIZE = JSON_FIXED_PART + JSON_NAMES + TTT_MAX_CELLS * JSON_CELL +
                     TTT_MAX_MOVES * JSON_CELL_NUMBER + TTT_DIRECTIONS * JSON_LINE,
};

static_assert(TTT_MAX_CELLS <= 1000, "a cell's number has three digits");

/* Writes a JSON object, and returns its length. `message` is NULL for the game's own. */
size_t game_json(const Game *game, Moment now, const char *message, char out[GAME_JSON_SIZE]);

/* The same, but with only the keys that say what a board shows. */
size_t position_json(const ttt_position *position, char out[GAME_JSON_SIZE]);

/* The time of day from which that text would differ, though the game has not changed; or
 * TTT_NEVER. A running clock is not counted. */
int64_t game_json_expiry(const Game *game, Moment now);

#endif
