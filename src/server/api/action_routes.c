/* Playing a friend: invitations, and all that the two do besides moving. */
#include "core/notation.h"
#include "server/api/routes.h"
#include "server/api/seats.h"
#include "server/play/referee.h"

static bool read_seconds(Call *call, int *seconds) {
    if (call_optional_number(call, "seconds", 0, INT32_MAX, seconds))
        for (int i = 0; i < TTT_CLOCKS; i++)
            if (*seconds == ttt_clock_seconds[i]) return true;
    return call_refuse(call, STATUS_BAD_REQUEST, "seconds must be 2, 5, 15 or 60");
}

/* Leaves `move_ms` as it is for a Peaceful game. */
static bool read_clock(Call *call, int *move_ms) {
    const char *mode = "peaceful";
    int seconds = TTT_CLASSIC_MOVE_MS / 1000;
    if (!call_optional_text(call, "mode", &mode) || !read_seconds(call, &seconds)) return false;
    if (ttt_is_word(mode, "peaceful")) return true;
    *move_ms = seconds * 1000;
    return ttt_is_word(mode, "competitive") ||
           call_refuse(call, STATUS_BAD_REQUEST, "mode must be peaceful or competitive");
}

void handle_invite(Call *call) {
    ttt_board board = ttt_board_classic();
    int seat = 0, move_ms = 0;
    if (!call_needs_caller(call) || !call_optional_board(call, &board) ||
        !read_clock(call, &move_ms) || !call_optional_player(call, &seat))
        return;
    User players[TTT_SEATS] = {0};
    players[seat] = call->caller;
    Game game = games_add(call->transaction, players, board, move_ms);
    call_answer_game(call, &game);
}

void handle_accept(Call *call) {
    Game game;
    if (!call_game(call, &game) || !call_needs_caller(call)) return;
    bool seated = game.players[0].id == call->caller.id || game.players[1].id == call->caller.id;
    bool open = game_open_seat(&game) != TTT_NO_SEAT;
    if (open && game_is_over(&game)) {
        call_answer_ended(call, &game);
    } else if (open == seated) {
        call_refuse(call, STATUS_CONFLICT, "%s",
                    open ? "This is your own invitation" : "The seat is taken");
    } else {
        if (open) referee_fill_seat(call->transaction, &game, &call->caller);
        call_answer_game(call, &game);
    }
}

void handle_ready(Call *call) {
    Game game;
    int seat;
    if (!call_own_seat(call, &game, &seat)) return;
    referee_ready(call->transaction, &game, seat);
    call_answer_game(call, &game);
}

void handle_resign(Call *call) {
    Game game;
    int seat;
    if (!call_own_seat(call, &game, &seat) || !call_needs_both_seated(call, &game)) return;
    referee_resign(call->transaction, &game, seat);
    call_answer_game(call, &game);
}

static bool read_takeback(Call *call, Game *game, int *seat, int *number) {
    return call_own_seat(call, game, seat) &&
           call_number(call, "move_number", 1, INT32_MAX, number) &&
           call_knows_takebacks(call, game);
}

/* NULL if there is no objection. */
static const char *objection_to_takeback(const Game *game, int seat, int number) {
    ttt_refusal refusal = ttt_match_can(&game->match, (ttt_action){.verb = TTT_WITHDRAW}, 0);
    int count = game->match.position.count;
    if (refusal) return ttt_refusal_text(refusal);
    if (game->players[1 - seat].computer) return "The computer does not agree to take-backs";
    if (seat_of_move(number) != seat || number > count || number < count - 1)
        return "Only your latest move can be taken back";
    return game->takeback && game->takeback != number ? "Answer the other side's request first"
                                                      : NULL;
}

void handle_takeback(Call *call) {
    Game game;
    int seat, number;
    if (!read_takeback(call, &game, &seat, &number)) return;
    const char *objection = objection_to_takeback(&game, seat, number);
    if (objection) {
        call_refuse(call, STATUS_CONFLICT, "%s", objection);
        return;
    }
    if (!game.takeback) {
        game.takeback = number;
        games_save(call->transaction, &game);
    }
    call_answer_game(call, &game);
}

void handle_takeback_answer(Call *call) {
    Game game;
    int seat, number;
    bool granted = false;
    if (!read_takeback(call, &game, &seat, &number) ||
        !call_optional_flag(call, "accept", &granted))
        return;
    if (!call_has(call, "accept")) {
        call_refuse(call, STATUS_BAD_REQUEST, "accept is missing");
    } else if (number != game.takeback || seat_of_move(number) == seat) {
        call_refuse(call, STATUS_CONFLICT, "The other side is not asking to take back move %d",
                    number);
    } else {
        referee_answer_takeback(call->transaction, &game, granted);
        call_answer_game(call, &game);
    }
}

void handle_claim(Call *call) {
    Game game;
    int seat;
    if (!call_own_seat(call, &game, &seat)) return;
    long long wait = referee_claimable_at(&game) - call->transaction->now / 1000;
    if (referee_claimant(&game) != seat) {
        call_refuse(call, STATUS_CONFLICT, "Nobody has walked away from you in this game");
    } else if (wait > 0) {
        call_refuse(call, STATUS_CONFLICT, "It is too early to claim the game, by %lld s", wait);
    } else {
        referee_award_claim(call->transaction, &game);
        call_answer_game(call, &game);
    }
}

/* A guest without a token, which a deleted user also is, can never act again. */
static bool is_gone(Database *database, const User *user) {
    return user->guest && !database_integer(database, "SELECT 1 FROM tokens WHERE user = ?",
                                            VALUES(sql_integer(user->id)));
}

void handle_rematch(Call *call) {
    Game game, next;
    if (!call_own_game(call, &game) || !call_needs_both_seated(call, &game)) return;
    if (!game_is_over(&game))
        call_refuse(call, STATUS_CONFLICT, "The game is not over");
    else if (is_gone(call->database, &game.players[0]) || is_gone(call->database, &game.players[1]))
        call_refuse(call, STATUS_CONFLICT, "The other player has left for good");
    else if (referee_rematch(call->transaction, &game, &next))
        call_answer_game(call, &next);
    else
        call_refuse(call, STATUS_NOT_FOUND, "The rematch is gone");
}
