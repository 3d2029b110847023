#include "server/play/referee.h"

#include "os/system.h"
#include "server/db/codes.h"

/* The match knows nothing of lag, so it is told of each action that much earlier. */
static ttt_refusal act(Transaction *transaction, Game *game, ttt_verb verb, int value) {
    return ttt_match_apply(&game->match, (ttt_action){verb, value},
                           transaction->clock - LAG_ALLOWANCE_MS);
}

static void begin_turn(Transaction *transaction, Game *game, ttt_time warning) {
    game->match.turn_began = transaction->clock + warning;
    game->turn_since = transaction->now;
    game->takeback = 0;
    games_save(transaction, game);
}

static void await(Transaction *transaction, Game *game, int seats, int64_t ready_at) {
    game->awaited = seats;
    game->ready_at = ready_at;
    begin_turn(transaction, game, 0);
}

static void open_with(Game *game, ttt_opening opening) {
    if (opening != TTT_EMPTY_BOARD)
        ttt_match_open(&game->match, opening, &(ttt_random){os_fresh_seed()});
}

/* No start is quite even, so each is played once from either side. */
static void open_rematch(Game *next, const Game *game) {
    Series before = game->earlier;
    open_with(next, game->match.opening);
    if ((before.wins[0] + before.wins[1] + before.draws) % 2 == 0)
        ttt_match_start_from(&next->match, &game->match.start);
}

/* Anyone may act for a user without a password, so a game is never a stranger's to them. */
Game referee_start(Transaction *transaction, const User *players, int starter, ttt_board board,
                   ttt_opening opening) {
    Game game = games_draft(players, board, 0);
    open_with(&game, opening);
    if (players[1 - starter].protected) game.offered_to = 1 - starter;
    games_add(transaction, &game, true);
    return game;
}

Game referee_invite(Transaction *transaction, const User *user, int seat, Invitation terms) {
    User players[TTT_SEATS] = {0};
    players[seat] = *user;
    Game game = games_draft(players, terms.board, terms.move_ms);
    open_with(&game, terms.opening);
    game.earlier.best_of = terms.best_of;
    game.code = codes_fresh(transaction->database);
    games_add(transaction, &game, true);
    return game;
}

ttt_refusal referee_play(Transaction *transaction, Game *game, int cell) {
    int seat = ttt_match_turn(&game->match);
    ttt_time warning = game_starts_in(game, transaction->clock);
    ttt_refusal refusal = act(transaction, game, TTT_PLACE, cell);
    if (refusal) return refusal;
    games_note_arrival(transaction->database, game, seat);
    game->draw_offers = 0;
    begin_turn(transaction, game, warning); /* the other side has a right to the rest of it */
    return TTT_ALLOWED;
}

void referee_fill_seat(Transaction *transaction, Game *game, const User *user) {
    games_fill_seat(transaction->database, game, user);
    await(transaction, game, game->match.mode == TTT_COMPETITIVE ? BOTH_SEATS : 0, 0);
}

static bool has_fresh_ready(const Transaction *transaction, const Game *game) {
    return game->ready_at >= game->terms.since &&
           transaction->now - game->ready_at <= READY_LASTS_MS;
}

void referee_ready(Transaction *transaction, Game *game, int seat) {
    games_note_arrival(transaction->database, game, seat);
    if (game->awaited == BOTH_SEATS || !has_fresh_ready(transaction, game)) {
        await(transaction, game, 1 << (1 - seat), transaction->now);
        return;
    }
    game->awaited = 0;
    begin_turn(transaction, game, WARNING_MS);
}

void referee_leave(Transaction *transaction, Game *game, int seat) {
    if (game_starts_in(game, transaction->clock)) {
        await(transaction, game, 1 << seat, 0);
    } else if (game->awaited == 1 << (1 - seat) && has_fresh_ready(transaction, game)) {
        game->ready_at = 0; /* they are still the one who is kept waiting, and may claim in time */
        games_save(transaction, game);
    }
}

void referee_stop_clock(Transaction *transaction, Game *game) {
    await(transaction, game, BOTH_SEATS, 0);
}

void referee_call_time(Transaction *transaction, Game *game) {
    if (game_is_in_play(game) && !act(transaction, game, TTT_TIME_OUT, 0))
        games_save(transaction, game);
}

void referee_cancel(Transaction *transaction, Game *game) {
    game->cancelled = true;
    games_save(transaction, game);
}

void referee_resign(Transaction *transaction, Game *game, int seat) {
    if (!act(transaction, game, TTT_RESIGN, seat)) games_save(transaction, game);
}

void referee_ask_takeback(Transaction *transaction, Game *game, int seat) {
    game->takeback = game_latest_move(game, seat);
    games_save(transaction, game);
}

void referee_answer_takeback(Transaction *transaction, Game *game, bool granted) {
    if (granted) {
        ttt_match_rewind(&game->match, game->takeback - 1, transaction->clock);
        game->takebacks++;
        game->draw_offers = 0;
        game->turn_since = transaction->now;
    }
    game->takeback = 0;
    games_save(transaction, game);
}

void referee_draw(Transaction *transaction, Game *game, int seat) {
    if (game->draw_offers)
        game->match.forfeit = TTT_AGREED_DRAW;
    else
        game->draw_offers = 1 << seat;
    games_save(transaction, game);
}

void referee_decline_draw(Transaction *transaction, Game *game) {
    game->draw_offers = 0;
    games_save(transaction, game);
}

void referee_react(Transaction *transaction, Game *game, int seat, int reaction) {
    int64_t since = transaction->now - game->reactions[seat].at;
    if (since >= 0 && since < REACTION_GAP_MS) return;
    game->reactions[seat] = (Reaction){reaction, transaction->now};
    games_save(transaction, game);
}

void referee_award_claim(Transaction *transaction, Game *game, int seat) {
    game->claimed = true;
    referee_resign(transaction, game, 1 - seat);
}

static bool join_rematch(Transaction *transaction, const Game *game, int seat, Game *next) {
    if (!games_find(transaction->database, game->rematch, next)) return false;
    if (seat != TTT_NO_SEAT && next->offered_to == 1 - seat && !game_is_over(next)) {
        Game joined = *next; /* both sides get the very same answer */
        games_note_arrival(transaction->database, &joined, 1 - seat);
        games_save(transaction, &joined);
    }
    return true;
}

bool referee_rematch(Transaction *transaction, Game *game, int seat, Game *next) {
    if (game->rematch.text[0]) return join_rematch(transaction, game, seat, next);
    const User swapped[TTT_SEATS] = {game->players[1], game->players[0]};
    *next = games_draft(swapped, game->match.position.board, game->match.move_ms);
    open_rematch(next, game);
    next->previous = game->id;
    next->earlier = game_series_of_rematch(game);
    game->rematch = next->key;
    games_save(transaction, game);
    bool offered = seat != TTT_NO_SEAT && user_is_person(&swapped[seat]);
    if (offered) next->offered_to = seat;
    games_add(transaction, next, offered && swapped[seat].protected && !game->both_moved);
    return true;
}
