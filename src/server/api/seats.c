#include "server/api/seats.h"

#include "core/notation.h"
#include "server/api/game_json.h"

static bool is_person(const User *user) {
    return user->id && !user->computer;
}

static bool is_open_person(const User *user) {
    return is_person(user) && !user->protected;
}

/* The caller's own seat, or else one that is open to anyone, or else a person's that is not. */
static int likeliest_seat(const Call *call, const Game *game) {
    const User *players = game->players;
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (call->caller.id && players[seat].id == call->caller.id) return seat;
    /* Someone whose token has ended must hear so, not act for their open opponent. */
    if (call->token.text[0] && !call->caller.id && game_has_protected_player(game))
        return players[0].protected ? 0 : 1;
    return is_open_person(&players[1]) || !is_person(&players[0]) ? 1 : 0;
}

bool call_own_game(Call *call, Game *game) {
    return call_game(call, game) &&
           call_may_act_as(call, &game->players[likeliest_seat(call, game)]);
}

bool call_own_seat(Call *call, Game *game, int *seat) {
    if (!call_own_game(call, game)) return false;
    const User *players = game->players;
    *seat = likeliest_seat(call, game);
    if (!call_optional_player(call, seat) || !call_may_act_as(call, &players[*seat])) return false;
    if (!is_person(&players[*seat]))
        return call_refuse(call, STATUS_CONFLICT, "No person plays %s", seat_word(*seat));
    if (game_is_over(game)) {
        call_answer_ended(call, game);
        return false;
    }
    return call_has(call, "player") || !is_open_person(&players[0]) ||
           !is_open_person(&players[1]) ||
           call_refuse(call, STATUS_BAD_REQUEST, "player is missing: it could be either side");
}

bool call_needs_both_seated(Call *call, const Game *game) {
    return game_open_seat(game) == TTT_NO_SEAT ||
           call_refuse(call, STATUS_CONFLICT, "Nobody has taken the other seat");
}

bool call_knows_takebacks(Call *call, const Game *game) {
    int known = game->takebacks;
    return call_optional_number(call, "takebacks", 0, INT32_MAX, &known) &&
           (known == game->takebacks ||
            call_refuse(call, STATUS_CONFLICT, "That was meant for a turn that was taken back"));
}

bool call_optional_player(Call *call, int *seat) {
    const char *text = seat_word(*seat);
    if (!call_optional_text(call, "player", &text)) return false;
    *seat = ttt_is_word(text, "player_o");
    return *seat || ttt_is_word(text, "player_x") ||
           call_refuse(call, STATUS_BAD_REQUEST, "player must be PLAYER_X or PLAYER_O");
}

bool call_optional_board(Call *call, ttt_board *board) {
    const char *text = NULL;
    return call_optional_text(call, "board_type", &text) &&
           (!text || ttt_board_parse(text, board) ||
            call_refuse(call, STATUS_BAD_REQUEST,
                        "board_type must be classic, gomoku, ultimate, or W,H,K with sides from 3 "
                        "to 15 and K from 3 to 6, no more than the longer side"));
}

void call_answer_game(Call *call, const Game *game) {
    call_answer(call, game_json(game));
    call->deadline = game_deadline(game);
}

void call_answer_ended(Call *call, const Game *game) {
    call_answer_game(call, game);
    json_object_set_new(call->answer, "message",
                        json_string(game->cancelled ? "The game is already over: it was cancelled"
                                                    : "The game is already over"));
}
