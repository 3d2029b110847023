/* Making, reading, playing and cancelling one game. */
#include "server/api/game_json.h"
#include "server/api/routes.h"

static void answer_saying(Call *call, const Game *game, const char *message) {
    json_t *answer = game_json(game);
    json_object_set_new(answer, "message", json_string(message));
    call_answer(call, answer);
}

static void answer_ended(Call *call, const Game *game) {
    answer_saying(call, game,
                  game->cancelled ? "The game is already over: it was cancelled"
                                  : "The game is already over");
}

static bool read_board(Call *call, ttt_board *board) {
    const char *text = "classic";
    return call_optional_text(call, "board_type", &text) &&
           (ttt_board_parse(text, board) ||
            call_refuse(call, STATUS_BAD_REQUEST,
                        "board_type must be classic, gomoku, ultimate, or W,H,K with sides from 3 "
                        "to 15 and K from 3 to 6, no more than the longer side"));
}

void handle_new_game(Call *call) {
    const char *first, *second;
    User players[TTT_SEATS];
    ttt_board board;
    if (!call_text(call, "user_name1", &first) || !call_text(call, "user_name2", &second) ||
        !read_board(call, &board) || !call_user(call, first, &players[0]) ||
        !call_user(call, second, &players[1]))
        return;
    if (players[0].id == players[1].id) {
        call_refuse(call, STATUS_CONFLICT, "A game needs two different users");
    } else if (players[0].computer && players[1].computer) {
        call_refuse(call, STATUS_BAD_REQUEST, "At least one player must be a person");
    } else {
        Game game = games_add(call->ledger, players, board);
        call_answer(call, game_json(&game));
    }
}

void handle_game(Call *call) {
    Game game;
    if (call_game(call, &game)) call_answer(call, game_json(&game));
}

static void play(Call *call, Game *game, int cell) {
    ttt_refusal refusal =
        game_awaits_computer(game) ? TTT_NOT_YOUR_TURN : games_play(call->ledger, game, cell);
    if (refusal)
        call_refuse(call, STATUS_CONFLICT, "%s", ttt_refusal_text(refusal));
    else
        call_answer(call, game_json(game));
}

void handle_move(Call *call) {
    Game game;
    if (!call_game(call, &game)) return;
    const ttt_match *match = &game.match;
    int cell = 0, next = match->position.count + 1, number = next;
    if (!call_number(call, "position", 0, ttt_board_cells(match->position.board) - 1, &cell) ||
        !call_optional_number(call, "move_number", 1, INT32_MAX, &number))
        return;
    if (number < next && match->moves[number - 1] == cell)
        call_answer(call, game_json(&game)); /* a retry of a move that arrived */
    else if (game_is_over(&game))
        answer_ended(call, &game);
    else if (number != next)
        call_refuse(call, STATUS_CONFLICT, "The next move is number %d, not %d", next, number);
    else
        play(call, &game, cell);
}

void handle_cancel(Call *call) {
    Game game;
    if (!call_game(call, &game)) return;
    if (game_is_over(&game)) {
        answer_ended(call, &game);
        return;
    }
    game.cancelled = true;
    games_save(call->ledger, &game);
    call_answer(call, game_json(&game));
}
