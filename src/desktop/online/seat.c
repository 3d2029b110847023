#include "desktop/online/seat.h"

/* Anyone may act for a user who has no password. */
static bool is_anyones(const RemotePlayer *player) {
    return !player->needs_token && !player->computer && !player->open && !player->deleted;
}

static int seat_of_user(const RemoteGame *game, int64_t id) {
    for (int seat = 0; id && seat < TTT_SEATS; seat++)
        if (game->players[seat].id == id) return seat;
    return TTT_NO_SEAT;
}

static int awaited_seat(const RemoteGame *game) {
    if (game->takeback_by != TTT_NO_SEAT) return 1 - game->takeback_by;
    int turn = ttt_match_turn(&game->match);
    return game->players[turn].offers_draw ? 1 - turn : turn;
}

/* Of two such users, the one whom the game waits for. */
static int anyones_seat(const RemoteGame *game) {
    int due = awaited_seat(game);
    if (is_anyones(&game->players[due])) return due;
    return is_anyones(&game->players[1 - due]) ? 1 - due : TTT_NO_SEAT;
}

int online_my_seat(const Online *online, const RemoteGame *game) {
    int seat = seat_of_user(game, online->me.id), anyones = anyones_seat(game);
    if (seat != TTT_NO_SEAT || anyones == TTT_NO_SEAT) return seat;
    /* The visitor may be the other player, signed out, who must not resign for their opponent. */
    bool must_choose = game->players[1 - anyones].needs_token;
    return !must_choose || seat_of_user(game, online->playing_as) == anyones ? anyones
                                                                             : TTT_NO_SEAT;
}

bool online_may(const Online *online, GameAction action) {
    const RemoteGame *told = &online->game.server_state;
    return remote_game_allows(told, online_my_seat(online, told), action);
}

bool online_draw_awaits_answer(const Online *online) {
    const RemoteGame *told = &online->game.server_state;
    return online_may(online, ACTION_DRAW) &&
           told->players[1 - online_my_seat(online, told)].offers_draw;
}

bool online_rematch_waits(const Online *online, const RemoteGame *game) {
    return game->rematch_for != TTT_NO_SEAT && game->rematch_for == online_my_seat(online, game);
}

int online_seat_on_offer(const Online *online, const RemoteGame *game) {
    return online_my_seat(online, game) == TTT_NO_SEAT ? anyones_seat(game) : TTT_NO_SEAT;
}

static bool has_account(const RemotePlayer *player) {
    return player->needs_token && !player->guest && !player->deleted;
}

bool online_may_be_mine(const Online *online, const RemoteGame *game) {
    bool signed_in = online->me.id && !online->me.guest;
    return !signed_in && online_my_seat(online, game) == TTT_NO_SEAT &&
           (online->me.ended || has_account(&game->players[0]) || has_account(&game->players[1]));
}
