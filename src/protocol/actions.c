#include "protocol/actions.h"

#include "protocol/game.h"

/* The game is as its row requires, and a person holds the seat. */
typedef Error Rule(const Game *game, int seat, int64_t now);

static Error may_move(const Game *game, int seat, int64_t now) {
    (void)now;
    if (game->awaited) return ERR_NOT_READY;
    return ttt_match_turn(&game->match) == seat ? ERR_NONE : ERR_NOT_YOUR_TURN;
}

/* Or a protected player could lose a win to a cancellation. */
static Error may_cancel(const Game *game, int seat, int64_t now) {
    (void)seat, (void)now;
    return game_has_protected_player(game) && game->both_moved ? ERR_BOTH_MOVED : ERR_NONE;
}

static Error may_ask_takeback(const Game *game, int seat, int64_t now) {
    (void)now;
    if (game->match.mode != TTT_PEACEFUL) return ERR_PEACEFUL_ONLY;
    if (game->players[1 - seat].computer) return ERR_COMPUTER_DECLINES;
    if (!game_latest_move(game, seat)) return ERR_NO_MOVES;
    if (!game->takeback) return ERR_NONE;
    return game_seat_of_move(game, game->takeback) == seat ? ERR_ALREADY_DONE : ERR_ANSWER_FIRST;
}

static Error may_answer_takeback(const Game *game, int seat, int64_t now) {
    (void)now;
    return game->takeback && game_seat_of_move(game, game->takeback) != seat ? ERR_NONE
                                                                             : ERR_NO_REQUEST;
}

static Error may_claim(const Game *game, int seat, int64_t now) {
    if (game_claimant(game) != seat) return ERR_NOT_KEPT_WAITING;
    return now / 1000 < game_claimable_at(game) ? ERR_TOO_EARLY : ERR_NONE;
}

static Error may_rematch(const Game *game, int seat, int64_t now) {
    (void)seat, (void)now;
    return game->players[0].gone || game->players[1].gone ? ERR_OPPONENT_GONE : ERR_NONE;
}

static Error may_be_ready(const Game *game, int seat, int64_t now) {
    (void)now;
    bool asked = game->awaited & 1 << seat && game_open_seat(game) == TTT_NO_SEAT;
    return asked ? ERR_NONE : ERR_ALREADY_DONE;
}

static Error may_draw(const Game *game, int seat, int64_t now) {
    (void)now;
    if (game->players[1 - seat].computer) return ERR_COMPUTER_PLAYS_ON;
    return game->draw_offers & 1 << seat ? ERR_ALREADY_DONE : ERR_NONE;
}

static const struct {
    const char *name;
    enum { UNTIL_OVER, WHILE_PLAYED, ONCE_OVER } when; /* the last two need both players */
    Rule *rule;                                        /* NULL if that is all */
} ACTIONS[ACTION_COUNT] = {
    [ACTION_MOVE] = {"move", WHILE_PLAYED, may_move},
    [ACTION_CANCEL] = {"cancel", UNTIL_OVER, may_cancel},
    [ACTION_RESIGN] = {"resign", WHILE_PLAYED, NULL},
    [ACTION_TAKEBACK] = {"takeback", WHILE_PLAYED, may_ask_takeback},
    [ACTION_TAKEBACK_ANSWER] = {"takeback-answer", WHILE_PLAYED, may_answer_takeback},
    [ACTION_CLAIM] = {"claim", WHILE_PLAYED, may_claim},
    [ACTION_REMATCH] = {"rematch", ONCE_OVER, may_rematch},
    [ACTION_READY] = {"ready", UNTIL_OVER, may_be_ready},
    [ACTION_DRAW] = {"draw", WHILE_PLAYED, may_draw},
};

const char *action_name(GameAction action) {
    return ACTIONS[action].name;
}

Error action_refusal(GameAction action, const Game *game, int seat, int64_t now) {
    bool over = game_is_over(game), afterwards = ACTIONS[action].when == ONCE_OVER;
    if (over && !afterwards) return ERR_GAME_OVER;
    if (ACTIONS[action].when != UNTIL_OVER && game_open_seat(game) != TTT_NO_SEAT)
        return ERR_SEAT_OPEN;
    if (!user_is_person(&game->players[seat]))
        return action == ACTION_MOVE ? ERR_NOT_YOUR_TURN : ERR_NO_PERSON;
    if (afterwards && !over) return ERR_NOT_OVER;
    return ACTIONS[action].rule ? ACTIONS[action].rule(game, seat, now) : ERR_NONE;
}
