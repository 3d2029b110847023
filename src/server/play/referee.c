#include "server/play/referee.h"

/* The match knows nothing of lag, so it is told of each action that much earlier. */
static ttt_refusal act(Transaction *transaction, Game *game, ttt_verb verb, int value) {
    return ttt_match_apply(&game->match, (ttt_action){verb, value},
                           transaction->arrived - LAG_ALLOWANCE_MS);
}

static void begin_turn(Transaction *transaction, Game *game) {
    game->match.turn_began = transaction->began;
    game->turn_since = transaction->now;
    game->takeback = 0;
    games_save(transaction, game);
}

ttt_refusal referee_play(Transaction *transaction, Game *game, int cell) {
    ttt_refusal refusal = act(transaction, game, TTT_PLACE, cell);
    if (!refusal) begin_turn(transaction, game);
    return refusal;
}

void referee_fill_seat(Transaction *transaction, Game *game, const User *user) {
    game->players[game_open_seat(game)] = *user;
    database_run(transaction->database,
                 "UPDATE games SET user1 = ifnull(user1, ?1), user2 = ifnull(user2, ?1) "
                 "WHERE id = ?2",
                 VALUES(sql_integer(user->id), sql_integer(game->id)));
    /* Whoever sent the link may have left since. */
    if (game->match.mode == TTT_COMPETITIVE) game->awaited = BOTH_SEATS;
    begin_turn(transaction, game);
}

void referee_ready(Transaction *transaction, Game *game, int seat) {
    int own = 1 << seat;
    if (!(game->awaited & own)) return;
    bool other_is_there = game->awaited == own && game->turn_since >= game->served_since &&
                          transaction->now - game->turn_since <= READY_LASTS_MS;
    game->awaited = other_is_there ? 0 : BOTH_SEATS & ~own;
    begin_turn(transaction, game);
}

void referee_stop_clock(Transaction *transaction, Game *game) {
    game->awaited = BOTH_SEATS;
    begin_turn(transaction, game);
}

void referee_call_time(Transaction *transaction, Game *game) {
    if (game_is_in_play(game) && !act(transaction, game, TTT_TIME_OUT, 0))
        games_save(transaction, game);
}

void referee_resign(Transaction *transaction, Game *game, int seat) {
    if (!act(transaction, game, TTT_RESIGN, seat)) games_save(transaction, game);
}

void referee_answer_takeback(Transaction *transaction, Game *game, bool granted) {
    if (granted) {
        ttt_match_rewind(&game->match, game->takeback - 1, transaction->began);
        game->takebacks++;
        game->turn_since = transaction->now;
    }
    game->takeback = 0;
    games_save(transaction, game);
}

int referee_claimant(const Game *game) {
    if (game_is_over(game) || game_open_seat(game) != TTT_NO_SEAT || game->players[0].computer ||
        game->players[1].computer)
        return TTT_NO_SEAT;
    if (game->match.mode == TTT_PEACEFUL) return 1 - ttt_match_turn(&game->match);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (game->awaited == 1 << seat) return 1 - seat;
    return TTT_NO_SEAT;
}

int64_t referee_claimable_at(const Game *game) {
    if (referee_claimant(game) == TTT_NO_SEAT) return 0;
    int64_t waited = game->turn_since + game->claim_after,
            reachable = game->served_since + ttt_sooner(game->claim_after, CLAIM_GRACE_MS);
    return ((waited > reachable ? waited : reachable) + 999) / 1000;
}

void referee_award_claim(Transaction *transaction, Game *game) {
    game->claimed = true;
    referee_resign(transaction, game, 1 - referee_claimant(game));
}

bool referee_rematch(Transaction *transaction, Game *game, Game *next) {
    if (game->rematch.text[0]) return games_find(transaction->database, game->rematch, next);
    const User swapped[TTT_SEATS] = {game->players[1], game->players[0]};
    *next = games_add(transaction, swapped, game->match.position.board, game->match.move_ms);
    game->rematch = next->key;
    games_save(transaction, game);
    return true;
}
