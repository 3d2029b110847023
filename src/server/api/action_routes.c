/* What a side does in a game. Whether it may is for protocol/actions.h alone to say. What is
 * checked here is who asks, and that the request was meant for the game as it now stands. */
#include "protocol/actions.h"
#include "protocol/reactions.h"
#include "server/api/routes.h"
#include "server/api/seats.h"
#include "server/play/referee.h"

typedef struct {
    Game game;
    int seat;
} Actor;

/* A request that was only repeated, or came after the end, is answered with the game as it is. */
static bool is_allowed(Call *call, const Actor *actor, GameAction action) {
    const Game *game = &actor->game;
    int seat = ttt_max(actor->seat, 0);
    Error error = action_refusal(action, game, seat, call->now.wall);
    bool either_will_do = action == ACTION_CANCEL || action == ACTION_REMATCH;
    if (error == ERR_GAME_OVER)
        call_answer_ended(call, game);
    else if (actor->seat == TTT_NO_SEAT && !either_will_do)
        return call_refuse(call, ERR_WHICH_SIDE);
    else if (error == ERR_ALREADY_DONE)
        call_answer_game(call, game);
    else if (error == ERR_NO_PERSON)
        call_refuse_with(call, error, "{s:s}", "side", seat_word(seat));
    else if (error == ERR_TOO_EARLY)
        call_refuse_with(call, error, "{s:I}", "seconds",
                         (json_int_t)(game_claimable_at(game) - call->now.wall / 1000));
    else if (error)
        call_refuse(call, error);
    return !error;
}

static bool begin(Call *call, Actor *actor, GameAction action) {
    return call_own_game(call, &actor->game, &actor->seat) && is_allowed(call, actor, action);
}

static bool knows_takebacks(Call *call, const Game *game) {
    int known = game->takebacks;
    return call_optional_number(call, "takebacks", 0, INT32_MAX, &known) &&
           (known == game->takebacks || call_refuse(call, ERR_TURN_TAKEN_BACK));
}

static bool may_make_move(Call *call, const Game *game, int number) {
    return call_may_act_as(call, &game->players[game_seat_of_move(game, number)]);
}

static void play(Call *call, Actor *actor, int cell) {
    if (!call_has(call, "player")) actor->seat = ttt_match_turn(&actor->game.match);
    if (!is_allowed(call, actor, ACTION_MOVE)) return;
    ttt_refusal refusal = referee_play(call->transaction, &actor->game, cell);
    if (refusal)
        call_refuse(call, error_of_rule(refusal));
    else
        call_answer_game(call, &actor->game);
}

void handle_move(Call *call) {
    Actor actor;
    const Game *game = &actor.game;
    if (!call_own_game(call, &actor.game, &actor.seat)) return;
    const ttt_match *match = &game->match;
    bool over = game_is_over(game);
    int cell = 0, next = match->position.count + 1, number = next;
    if (!call_optional_number(call, "move_number", 1, INT32_MAX, &number) ||
        (!over && number == next && !may_make_move(call, game, number)) ||
        !call_number(call, "position", 0, ttt_board_cells(match->position.board) - 1, &cell) ||
        (!over && !knows_takebacks(call, game)))
        return;
    if (number < next && match->moves[number - 1] == cell) { /* a retry of a move that arrived */
        if (may_make_move(call, game, number)) call_answer_game(call, game);
    } else if (number != next && !over) {
        call_refuse_with(call, ERR_WRONG_MOVE_NUMBER, "{s:i, s:i}", "next", next, "sent", number);
    } else {
        play(call, &actor, cell);
    }
}

void handle_cancel(Call *call) {
    Actor actor;
    if (!begin(call, &actor, ACTION_CANCEL)) return;
    referee_cancel(call->transaction, &actor.game);
    call_answer_game(call, &actor.game);
}

static void act(Call *call, GameAction action, void (*change)(Transaction *, Game *, int seat)) {
    Actor actor;
    if (!begin(call, &actor, action)) return;
    change(call->transaction, &actor.game, actor.seat);
    call_answer_game(call, &actor.game);
}

void handle_ready(Call *call) {
    act(call, ACTION_READY, referee_ready);
}

void handle_resign(Call *call) {
    act(call, ACTION_RESIGN, referee_resign);
}

void handle_claim(Call *call) {
    act(call, ACTION_CLAIM, referee_award_claim);
}

/* With `accept` it is only an answer, so one that comes too late does not become an offer. */
void handle_draw(Call *call) {
    Actor actor;
    bool accepted = true;
    if (!begin(call, &actor, ACTION_DRAW) || !call_optional_flag(call, "accept", &accepted)) return;
    if (call_has(call, "accept") && !actor.game.draw_offers) {
        call_refuse(call, ERR_NO_DRAW_OFFER);
        return;
    }
    if (accepted)
        referee_draw(call->transaction, &actor.game, actor.seat);
    else
        referee_decline_draw(call->transaction, &actor.game);
    call_answer_game(call, &actor.game);
}

static bool read_reaction(Call *call, int *reaction) {
    const char *names[REACTIONS], *text;
    for (int i = 0; i < REACTIONS; i++) names[i] = reaction_name(i);
    return call_text(call, "reaction", &text) &&
           call_optional_choice(call, "reaction", names, REACTIONS, "one of those in GET server",
                                reaction);
}

void handle_react(Call *call) {
    Actor actor;
    int reaction = 0;
    if (!call_own_game(call, &actor.game, &actor.seat) || !read_reaction(call, &reaction)) return;
    if (actor.seat == TTT_NO_SEAT || !game_takes_reactions(&actor.game)) {
        call_refuse(call, actor.seat == TTT_NO_SEAT ? ERR_WHICH_SIDE : ERR_NOBODY_HEARS);
        return;
    }
    referee_react(call->transaction, &actor.game, actor.seat, reaction);
    call_answer_game(call, &actor.game);
}

static bool begin_takeback(Call *call, Actor *actor, GameAction action, int *number) {
    if (!call_own_game(call, &actor->game, &actor->seat)) return false;
    return (game_is_over(&actor->game) || (call_number(call, "move_number", 1, INT32_MAX, number) &&
                                           knows_takebacks(call, &actor->game))) &&
           is_allowed(call, actor, action);
}

void handle_takeback(Call *call) {
    Actor actor;
    int number = 0;
    bool allowed = begin_takeback(call, &actor, ACTION_TAKEBACK, &number);
    if (call->status > STATUS_OK || game_is_over(&actor.game)) return;
    if (number != game_latest_move(&actor.game, actor.seat)) {
        call_refuse(call, ERR_NOT_LATEST_MOVE);
    } else if (allowed) {
        referee_ask_takeback(call->transaction, &actor.game, actor.seat);
        call_answer_game(call, &actor.game);
    }
}

void handle_takeback_answer(Call *call) {
    Actor actor;
    int number = 0;
    bool granted = false;
    if (!begin_takeback(call, &actor, ACTION_TAKEBACK_ANSWER, &number) ||
        !call_optional_flag(call, "accept", &granted))
        return;
    if (!call_has(call, "accept")) {
        call_refuse_with(call, ERR_MISSING, "{s:s}", "parameter", "accept");
    } else if (number != actor.game.takeback) {
        call_refuse(call, ERR_NO_REQUEST);
    } else {
        referee_answer_takeback(call->transaction, &actor.game, granted);
        call_answer_game(call, &actor.game);
    }
}

void handle_rematch(Call *call) {
    Actor actor;
    Game next;
    if (!begin(call, &actor, ACTION_REMATCH)) return;
    if (referee_rematch(call->transaction, &actor.game, actor.seat, &next))
        call_answer_game(call, &next);
    else
        call_refuse(call, ERR_NO_GAME);
}
