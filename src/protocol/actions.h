/* What a side can do in an online game. Routes, the game's `actions` and buttons all follow it. */
#ifndef TTT_PROTOCOL_ACTIONS_H
#define TTT_PROTOCOL_ACTIONS_H

#include "protocol/errors.h"

typedef enum {
    ACTION_MOVE,
    ACTION_CANCEL,
    ACTION_RESIGN,
    ACTION_TAKEBACK,
    ACTION_TAKEBACK_ANSWER,
    ACTION_CLAIM,
    ACTION_REMATCH,
    ACTION_READY,
    ACTION_DRAW,
    ACTION_COUNT
} GameAction;

/* As a game's `actions` lists it. Except for a move, it is also the name of the route. */
const char *action_name(GameAction action);

struct Game;

/* Why a seat may not act so at `now`, in milliseconds since 1970; or ERR_NONE.
 * ERR_ALREADY_DONE and ERR_GAME_OVER also mean that asking anyway would do no harm. */
Error action_refusal(GameAction action, const struct Game *game, int seat, int64_t now);

#endif
