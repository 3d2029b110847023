/* The text is written directly, since building a tree of values took most of a request's time. */
#include "protocol/game_json.h"

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "protocol/actions.h"
#include "protocol/reactions.h"

enum { MESSAGE_SIZE = 2 * TTT_NAME_SIZE + 32 };

static char *sides(char *at, bool first, bool second) {
    at = put_raw(at, "[");
    if (first) at = put_word(at, seat_word(0));
    if (second) at = put_word(at, seat_word(1));
    return put_end(at, "]");
}

static const char *waiting_message(const Game *game, char out[MESSAGE_SIZE]) {
    if (game_open_seat(game) != TTT_NO_SEAT) return "Waiting for a second player";
    if (game->awaited == BOTH_SEATS) return "Waiting for both players";
    return ttt_format(out, MESSAGE_SIZE, "Waiting for %s",
                      game->players[game->awaited == 1 ? 0 : 1].name);
}

static const char *winning_message(const Game *game, int seat, char out[MESSAGE_SIZE]) {
    const char *winner = game->players[seat].name, *loser = game->players[1 - seat].name;
    if (game->match.forfeit == TTT_RESIGNED)
        return ttt_format(out, MESSAGE_SIZE, "%s wins: %s %s", winner, loser,
                          game->claimed ? "left" : "resigned");
    if (ttt_position_lost_by_line(&game->match.position))
        return ttt_format(out, MESSAGE_SIZE, "%s wins: %s made a line", winner, loser);
    return ttt_format(out, MESSAGE_SIZE, "%s wins%s", winner,
                      game->match.forfeit ? " on time" : "");
}

static const char *own_message(const Game *game, char out[MESSAGE_SIZE]) {
    const ttt_match *match = &game->match;
    int winner = ttt_match_winner(match);
    if (game->cancelled) return "Game cancelled";
    if (game_is_in_play(game))
        return ttt_format(out, MESSAGE_SIZE, "%s to move",
                          game->players[ttt_match_turn(match)].name);
    if (!game_is_over(game)) return waiting_message(game, out);
    return winner == TTT_NO_SEAT ? "Draw" : winning_message(game, winner, out);
}

static const char *ending_word(const Game *game) {
    if (game->cancelled) return "cancelled";
    if (!game_is_over(game)) return "";
    switch (game->match.forfeit) {
    case TTT_LOST_ON_TIME: return "time";
    case TTT_RESIGNED: return game->claimed ? "claimed" : "resigned";
    case TTT_AGREED_DRAW: return "draw";
    case TTT_NO_FORFEIT: break;
    }
    return game->match.position.result == TTT_DRAW ? "draw" : "line";
}

/* For cells and for small boards, whose wins have the values of the sides. */
static char *owners(char *at, const uint8_t *values, int count, int starter) {
    const char *const words[] = {"", seat_word(starter), seat_word(1 - starter), "DRAW"};
    at = put_raw(at, "[");
    for (int i = 0; i < count; i++) at = put_word(at, words[values[i]]);
    return put_end(at, "]");
}

static char *winning_lines(char *at, const ttt_position *position) {
    ttt_line lines[TTT_DIRECTIONS];
    int count = ttt_position_winning_lines(position, lines);
    at = put_raw(at, "[");
    for (int i = 0; i < count; i++) {
        at = put_raw(at, "[");
        for (int n = 0; n < lines[i].length; n++)
            at = put_number(at, lines[i].first + n * lines[i].step);
        at = put_end(at, "]");
    }
    return put_end(at, "]");
}

typedef struct {
    int count, cells[TTT_MAX_CELLS];
} Cells;

static char *reasons(char *at, const ttt_position *position, const Cells *barred) {
    at = put_raw(at, "{");
    for (int i = 0; i < barred->count; i++) {
        int cell = barred->cells[i];
        at = put_raw(put_number(put_raw(at, "\""), cell) - 1, "\":");
        at = put_word(at, error_key(error_of_rule(ttt_position_can_play(position, cell))));
    }
    return put_end(at, "}");
}

/* A legal cell has no sign, and asking would judge it a second time. */
static char *write_signs(char *at, const ttt_position *position, const Cells *legal) {
    if (!ttt_variant_of(position->board.kind)->sign) return at;
    Cells fading = {0}, barred = {0};
    for (int cell = 0, next = 0; cell < ttt_board_cells(position->board); cell++) {
        bool is_legal = next < legal->count && legal->cells[next] == cell;
        ttt_sign sign = is_legal ? TTT_NO_SIGN : ttt_position_sign(position, cell);
        next += is_legal;
        if (sign == TTT_SIGN_FADING) fading.cells[fading.count++] = cell;
        if (sign == TTT_SIGN_FORBIDDEN) barred.cells[barred.count++] = cell;
    }
    if (fading.count) at = put_numbers(KEY(at, "fading"), fading.cells, fading.count);
    return barred.count ? reasons(KEY(at, "forbidden"), position, &barred) : at;
}

static char *write_board(char *at, const ttt_position *position, int starter) {
    ttt_board board = position->board;
    const ttt_variant *variant = ttt_variant_of(board.kind);
    at = put_word(KEY(at, "board_type"), ttt_board_name(board).text);
    at = put_word(KEY(at, "rule"), variant->name);
    at = put_number(KEY(at, "width"), board.width);
    at = put_number(KEY(at, "height"), board.height);
    at = put_number(KEY(at, "k"), board.k);
    at = owners(KEY(at, "board"), position->cells, ttt_board_cells(board), starter);
    at = winning_lines(KEY(at, "winning_lines"), position);
    if (variant->marks_fall) at = put_flag(KEY(at, "marks_fall"), true);
    if (!variant->has_small_boards) return at;
    return owners(KEY(at, "small_boards"), position->small_boards, TTT_SMALL_BOARDS, starter);
}

/* The stones of an even start, in an order in which they can be played. */
static char *write_opening(char *at, const ttt_match *match) {
    at = put_word(KEY(at, "opening"), ttt_opening_names[match->opening]);
    if (match->opening != TTT_EVEN_START) return at;
    int cells[TTT_EVEN_STONES] = {0}, next[] = {[TTT_FIRST] = 0, [TTT_SECOND] = 1};
    for (int cell = 0; cell < ttt_board_cells(match->start.board); cell++) {
        int side = match->start.cells[cell];
        if (side == TTT_NOBODY || next[side] >= TTT_EVEN_STONES) continue;
        cells[next[side]] = cell;
        next[side] += 2;
    }
    return put_numbers(KEY(at, "start"), cells, TTT_EVEN_STONES);
}

/* The signs stay while a game only waits for its players. */
static char *write_moves(char *at, const Game *game) {
    const ttt_match *match = &game->match;
    at = put_raw(KEY(at, "moves"), "[");
    for (int i = 0; i < match->position.count; i++) at = put_number(at, match->moves[i]);
    at = KEY(put_end(at, "]"), "legal");
    if (game_is_over(game)) return put_raw(at, "[],");
    Cells legal;
    legal.count = ttt_position_legal(&match->position, legal.cells);
    at = put_numbers(at, legal.cells, game_is_in_play(game) ? legal.count : 0);
    return write_signs(at, &match->position, &legal);
}

static char *write_seats(char *at, const Game *game) {
    const User *x = &game->players[0], *o = &game->players[1];
    at = put_text(KEY(at, "user_name1"), x->name);
    at = put_text(KEY(at, "user_name2"), o->name);
    at = put_number(KEY(at, "user_id1"), x->id);
    at = put_number(KEY(at, "user_id2"), o->id);
    at = sides(KEY(at, "computers"), x->computer, o->computer);
    at = sides(KEY(at, "protected"), x->protected, o->protected);
    at = sides(KEY(at, "guests"), x->guest && !x->deleted, o->guest && !o->deleted);
    at = sides(KEY(at, "deleted"), x->deleted, o->deleted);
    at = put_word(KEY(at, "open_seat"), seat_word(game_open_seat(game)));
    if (game->code.text[0]) at = put_word(KEY(at, "code"), game->code.text);
    at = put_word(KEY(at, "offered_to"), game_is_over(game) ? "" : seat_word(game->offered_to));
    int64_t expiry = game->invited_at ? game->invited_at + game->terms.expire_after : 0;
    return put_number(KEY(at, "expires_at"), expiry / 1000);
}

static char *write_state(char *at, const Game *game, const char *message) {
    char own[MESSAGE_SIZE];
    at = put_word(KEY(at, "current_player"), seat_word(ttt_match_turn(&game->match)));
    at = put_text(KEY(at, "message"), message ? message : own_message(game, own));
    at = put_flag(KEY(at, "game_over"), game_is_over(game));
    at = put_flag(KEY(at, "cancelled"), game->cancelled);
    at = put_flag(KEY(at, "email_reminder_sent"), game->reminded);
    at = put_word(KEY(at, "winner"), seat_word(ttt_match_winner(&game->match)));
    at = put_word(KEY(at, "ending"), ending_word(game));
    return put_number(KEY(at, "updated_at"), game->turn_since / 1000);
}

static char *write_clock(char *at, const Game *game, ttt_time clock) {
    ttt_time deadline = game_deadline(game), warning = game_starts_in(game, clock);
    ttt_time left = deadline - LAG_ALLOWANCE_MS - clock;
    at = put_word(KEY(at, "mode"), game->match.mode == TTT_PEACEFUL ? "peaceful" : "competitive");
    at = put_number(KEY(at, "seconds"), game->match.move_ms / 1000);
    at = sides(KEY(at, "waiting_for"), game->awaited & 1, game->awaited & 2);
    if (deadline != TTT_NEVER) at = put_number(KEY(at, "time_left_ms"), left > 0 ? left : 0);
    if (warning) at = put_number(KEY(at, "starts_in_ms"), warning);
    return put_number(KEY(at, "claimable_at"), game_claimable_at(game));
}

static char *write_takebacks(char *at, const Game *game) {
    at = put_number(KEY(at, "takebacks"), game->takebacks);
    if (!game->takeback) return at;
    at = put_raw(KEY(at, "takeback"), "{");
    at = put_word(KEY(at, "player"), seat_word(game_seat_of_move(game, game->takeback)));
    return put_end(put_number(KEY(at, "move_number"), game->takeback), "}");
}

static char *write_rematch(char *at, const Game *game) {
    RematchState state = game->rematch_state;
    int seat = state == REMATCH_FOR_FIRST ? 0 : state == REMATCH_FOR_SECOND ? 1 : TTT_NO_SEAT;
    at = put_word(KEY(at, "rematch"), game->rematch.text);
    at = put_word(KEY(at, "rematch_for"), seat_word(seat));
    at = put_flag(KEY(at, "rematch_over"), state == REMATCH_OVER);
    return put_flag(KEY(at, "is_rematch"), game->previous != 0);
}

static char *write_draw(char *at, const Game *game) {
    int seat = game->draw_offers ? game->draw_offers / 2 : TTT_NO_SEAT;
    at = put_word(KEY(at, "draw_offer"), seat_word(seat));
    return put_flag(KEY(at, "draw_agreed"), game->match.forfeit == TTT_AGREED_DRAW);
}

static char *write_series(char *at, Series series) {
    at = put_number(KEY(put_raw(KEY(at, "series"), "{"), "best_of"), series.best_of);
    at = put_number(KEY(at, "wins1"), series.wins[0]);
    at = put_number(KEY(at, "wins2"), series.wins[1]);
    at = put_number(KEY(at, "draws"), series.draws);
    return put_end(put_word(KEY(at, "winner"), seat_word(series_winner(series))), "}");
}

static char *write_reactions(char *at, const Game *game) {
    at = put_flag(KEY(at, "may_react"), game_takes_reactions(game));
    at = put_raw(KEY(at, "reactions"), "[");
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        Reaction reaction = game->reactions[seat];
        if (!reaction.at) continue;
        at = put_word(KEY(put_raw(at, "{"), "player"), seat_word(seat));
        at = put_word(KEY(at, "reaction"), reaction_name(reaction.which));
        at = put_end(put_number(KEY(at, "at_ms"), reaction.at), "}");
    }
    return put_end(at, "]");
}

static char *write_actions(char *at, const Game *game, int64_t now) {
    at = put_raw(KEY(at, "actions"), "{");
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        at = put_raw(put_raw(put_raw(at, "\""), seat_word(seat)), "\":[");
        for (GameAction action = 0; action < ACTION_COUNT; action++)
            if (!action_refusal(action, game, seat, now)) at = put_word(at, action_name(action));
        at = put_end(at, "]");
    }
    return put_end(at, "}");
}

static size_t close_object(char *at, const char *start) {
    size_t size = (size_t)(put_raw(at - 1, "}") - start);
    assert(size < GAME_JSON_SIZE);
    return size;
}

size_t position_json(const ttt_position *position, char out[GAME_JSON_SIZE]) {
    Cells legal;
    legal.count = ttt_position_legal(position, legal.cells);
    return close_object(write_signs(write_board(put_raw(out, "{"), position, 0), position, &legal),
                        out);
}

size_t game_json(const Game *game, Moment now, const char *message, char out[GAME_JSON_SIZE]) {
    char *at = put_word(KEY(put_raw(out, "{"), "urlsafe_key"), game->key.text);
    at = write_seats(at, game);
    at = write_state(at, game, message);
    at = write_board(at, &game->match.position, game->match.starter);
    at = write_opening(at, &game->match);
    at = write_moves(at, game);
    at = write_clock(at, game, now.clock);
    at = write_takebacks(at, game);
    at = write_rematch(at, game);
    at = write_draw(at, game);
    at = write_series(at, game_series(game));
    at = write_reactions(at, game);
    at = write_actions(at, game, now.wall);
    at = put_number(KEY(at, "revision"), game->revision);
    return close_object(at, out);
}

int64_t game_json_expiry(const Game *game, Moment now) {
    int64_t claimable = 1000 * game_claimable_at(game);
    return claimable > now.wall ? claimable : TTT_NEVER;
}
