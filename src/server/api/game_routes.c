/* Making, reading, playing and cancelling one game. */
#include "server/api/routes.h"
#include "server/api/seats.h"
#include "server/play/referee.h"

void handle_new_game(Call *call) {
    const char *first, *second;
    User players[TTT_SEATS];
    ttt_board board = ttt_board_classic();
    if (!call_text(call, "user_name1", &first) || !call_text(call, "user_name2", &second) ||
        !call_optional_board(call, &board) || !call_user(call, first, &players[0]) ||
        !call_may_act_as(call, &players[0]) || !call_user(call, second, &players[1]))
        return;
    /* The computer starts no games of its own, so it is the person who starts one against it. */
    if (players[0].computer && !call_may_act_as(call, &players[1])) return;
    if (players[0].id == players[1].id) {
        call_refuse(call, STATUS_CONFLICT, "A game needs two different users");
    } else if (players[0].computer && players[1].computer) {
        call_refuse(call, STATUS_BAD_REQUEST, "At least one player must be a person");
    } else {
        Game game = games_add(call->transaction, players, board, 0);
        call_answer_game(call, &game);
    }
}

void handle_game(Call *call) {
    Game game;
    if (call_game(call, &game)) call_answer_game(call, &game);
}

static void play(Call *call, Game *game, int cell) {
    if (!call_needs_both_seated(call, game)) return;
    if (game->awaited) {
        call_refuse(call, STATUS_CONFLICT, "The clock waits until both sides are ready");
        return;
    }
    ttt_refusal refusal = game_awaits_computer(game) ? TTT_NOT_YOUR_TURN
                                                     : referee_play(call->transaction, game, cell);
    if (refusal)
        call_refuse(call, STATUS_CONFLICT, "%s", ttt_refusal_text(refusal));
    else
        call_answer_game(call, game);
}

static bool may_make_move(Call *call, const Game *game, int number) {
    return call_may_act_as(call, &game->players[seat_of_move(number)]);
}

void handle_move(Call *call) {
    Game game;
    if (!call_own_game(call, &game)) return;
    const ttt_match *match = &game.match;
    bool over = game_is_over(&game);
    int cell = 0, next = match->position.count + 1, number = next;
    if (!call_optional_number(call, "move_number", 1, INT32_MAX, &number) ||
        (!over && number == next && !may_make_move(call, &game, number)) ||
        !call_number(call, "position", 0, ttt_board_cells(match->position.board) - 1, &cell) ||
        (!over && !call_knows_takebacks(call, &game)))
        return;
    if (number < next && match->moves[number - 1] == cell) { /* a retry of a move that arrived */
        if (may_make_move(call, &game, number)) call_answer_game(call, &game);
    } else if (over) {
        call_answer_ended(call, &game);
    } else if (number != next) {
        call_refuse(call, STATUS_CONFLICT, "The next move is number %d, not %d", next, number);
    } else {
        play(call, &game, cell);
    }
}

void handle_cancel(Call *call) {
    Game game;
    if (!call_own_game(call, &game)) return;
    if (game_is_over(&game)) {
        call_answer_ended(call, &game);
    } else if (game_has_protected_player(&game) && game.both_moved) {
        call_refuse(call, STATUS_CONFLICT,
                    "Both have moved, so the game can be resigned but not cancelled");
    } else {
        game.cancelled = true;
        games_save(call->transaction, &game);
        call_answer_game(call, &game);
    }
}
