#include "protocol/game.h"

const char *seat_word(int seat) {
    return seat == TTT_NO_SEAT ? "" : seat == 0 ? "PLAYER_X" : "PLAYER_O";
}

int game_seat_of_move(const Game *game, int number) {
    return ttt_match_seat_of(&game->match, ttt_match_side_at(&game->match, number - 1));
}

bool user_is_person(const User *user) {
    return user->id && !user->computer;
}

bool game_is_over(const Game *game) {
    return game->cancelled || ttt_match_is_over(&game->match);
}

int game_open_seat(const Game *game) {
    return !game->players[0].id ? 0 : !game->players[1].id ? 1 : TTT_NO_SEAT;
}

int game_seat_of(const Game *game, int64_t user) {
    for (int seat = 0; user && seat < TTT_SEATS; seat++)
        if (game->players[seat].id == user) return seat;
    return TTT_NO_SEAT;
}

bool game_is_in_play(const Game *game) {
    return !game_is_over(game) && game_open_seat(game) == TTT_NO_SEAT && !game->awaited;
}

bool game_awaits_computer(const Game *game) {
    return !game_is_over(game) && game->players[ttt_match_turn(&game->match)].computer;
}

bool game_has_protected_player(const Game *game) {
    return game->players[0].protected || game->players[1].protected;
}

bool game_takes_reactions(const Game *game) {
    const User *x = &game->players[0], *o = &game->players[1];
    return user_is_person(x) && user_is_person(o) && !x->gone && !o->gone;
}

const int SERIES_BEST_OF[SERIES_LENGTHS] = {0, 3, 5, 7};

Series game_series(const Game *game) {
    Series series = game->earlier;
    if (game->cancelled || !game_is_over(game)) return series;
    int winner = ttt_match_winner(&game->match);
    ++*(winner == TTT_NO_SEAT ? &series.draws : &series.wins[winner]);
    return series;
}

int wins_needed(int best_of) {
    return best_of / 2 + 1;
}

int series_winner(Series series) {
    for (int seat = 0; series.best_of && seat < TTT_SEATS; seat++)
        if (series.wins[seat] >= wins_needed(series.best_of)) return seat;
    return TTT_NO_SEAT;
}

bool series_goes_on(Series series) {
    return series.best_of && series_winner(series) == TTT_NO_SEAT;
}

Series game_series_of_rematch(const Game *game) {
    Series series = game_series(game);
    if (series_winner(series) != TTT_NO_SEAT) return (Series){.best_of = series.best_of};
    return (Series){series.best_of, {series.wins[1], series.wins[0]}, series.draws};
}

int game_latest_move(const Game *game, int seat) {
    return ttt_max(0, game->match.position.count - (ttt_match_turn(&game->match) == seat));
}

ttt_time game_deadline(const Game *game) {
    bool running = game->match.mode == TTT_COMPETITIVE && game_is_in_play(game);
    return running ? ttt_match_deadline(&game->match) + LAG_ALLOWANCE_MS : TTT_NEVER;
}

ttt_time game_starts_in(const Game *game, ttt_time clock) {
    bool warning = game_deadline(game) != TTT_NEVER && game->match.turn_began > clock;
    return warning ? game->match.turn_began - clock : 0;
}

int game_claimant(const Game *game) {
    if (game_is_over(game) || !user_is_person(&game->players[0]) ||
        !user_is_person(&game->players[1]))
        return TTT_NO_SEAT;
    if (game->match.mode == TTT_PEACEFUL) return 1 - ttt_match_turn(&game->match);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (game->awaited == 1 << seat) return 1 - seat;
    return TTT_NO_SEAT;
}

int64_t game_claimable_at(const Game *game) {
    if (game_claimant(game) == TTT_NO_SEAT) return 0;
    const Terms *terms = &game->terms;
    int64_t waited = game->turn_since + terms->claim_after,
            reachable = terms->since + ttt_sooner(terms->claim_after, CLAIM_GRACE_MS);
    return ((waited > reachable ? waited : reachable) + 999) / 1000;
}
