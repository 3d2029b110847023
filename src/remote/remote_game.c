#include "remote/remote_game.h"

#include <string.h>

#include "core/format.h"
#include "protocol/reactions.h"

enum { LONGEST_MOVE_SECONDS = 3600 };

const char *remote_seat_word(int seat) {
    return seat_word(seat == SEAT_X ? 0 : 1);
}

static const char *text_of(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

char *remote_text(const json_t *object, const char *key, char *out, size_t size) {
    ttt_text_make_safe(ttt_copy(out, size, text_of(object, key)));
    for (char *newline = out; (newline = strchr(newline, '\n'));) *newline = ' ';
    return out;
}

int64_t remote_integer(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static int small_integer(const json_t *object, const char *key, int least, int most) {
    int64_t number = remote_integer(object, key);
    return number < least ? least : number > most ? most : (int)number;
}

static int seat_named(const char *word) {
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (strcmp(word, remote_seat_word(seat)) == 0) return seat;
    return TTT_NO_SEAT;
}

static bool lists(const json_t *object, const char *key, const char *word) {
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        if (item && strcmp(item, word) == 0) return true;
    }
    return false;
}

static Reaction reaction_of(const json_t *json, int seat) {
    const json_t *list = json_object_get(json, "reactions");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        int which = reaction_named(text_of(item, "reaction"));
        if (which >= 0 && seat_named(text_of(item, "player")) == seat)
            return (Reaction){which, remote_integer(item, "at_ms")};
    }
    return (Reaction){0};
}

static Series read_series(const json_t *json) {
    Series series = {small_integer(json, "best_of", 0, INT32_MAX),
                     .draws = small_integer(json, "draws", 0, INT32_MAX)};
    series.wins[SEAT_X] = small_integer(json, "wins1", 0, INT32_MAX);
    series.wins[SEAT_O] = small_integer(json, "wins2", 0, INT32_MAX);
    return series;
}

static void read_player(const json_t *json, int seat, RemotePlayer *player) {
    const char *side = remote_seat_word(seat);
    remote_text(json, seat == SEAT_X ? "user_name1" : "user_name2", player->name,
                sizeof player->name);
    player->id = remote_integer(json, seat == SEAT_X ? "user_id1" : "user_id2");
    player->needs_token = lists(json, "protected", side);
    player->computer = lists(json, "computers", side);
    player->guest = lists(json, "guests", side);
    player->deleted = lists(json, "deleted", side);
    player->awaited = lists(json, "waiting_for", side);
    player->open = seat_named(text_of(json, "open_seat")) == seat;
    player->offers_draw = seat_named(text_of(json, "draw_offer")) == seat;
    player->reaction = reaction_of(json, seat);
    for (GameAction action = 0; action < ACTION_COUNT; action++)
        player->may[action] = lists(json_object_get(json, "actions"), side, action_name(action));
}

static bool play_all(const json_t *moves, ttt_match *match) {
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        json_int_t cell = json_is_integer(move) ? json_integer_value(move) : -1;
        if (cell < 0 || cell >= TTT_MAX_CELLS ||
            ttt_match_apply(match, (ttt_action){TTT_PLACE, (int)cell}, 0))
            return false;
    }
    return true;
}

static bool replay(const json_t *json, ttt_match *match) {
    const json_t *moves = json_object_get(json, "moves"), *start = json_object_get(json, "start");
    ttt_board board;
    if (!json_is_array(moves) || !ttt_board_parse(text_of(json, "board_type"), &board))
        return false;
    *match = ttt_match_new(board, 1000 * small_integer(json, "seconds", 1, LONGEST_MOVE_SECONDS));
    match->starter = SEAT_X;
    if (start) {
        if (json_array_size(start) != TTT_EVEN_STONES || !ttt_has_openings(board) ||
            !play_all(start, match))
            return false;
        ttt_match_start_here(match);
        match->opening = TTT_EVEN_START;
    }
    return play_all(moves, match);
}

static void read_ending(const json_t *json, ttt_match *match) {
    int winner = seat_named(text_of(json, "winner"));
    const char *ending = text_of(json, "ending");
    if (ttt_match_is_over(match)) return;
    if (winner != TTT_NO_SEAT) {
        match->forfeit = strcmp(ending, "time") == 0 ? TTT_LOST_ON_TIME : TTT_RESIGNED;
        match->forfeiter = 1 - winner;
    } else if (strcmp(ending, "draw") == 0) {
        match->forfeit = TTT_AGREED_DRAW;
    }
}

/* The time left includes the warning, so a turn may begin in the future. */
static void read_clock(const json_t *json, ttt_time now, RemoteGame *game) {
    ttt_match *match = &game->match;
    int warning = small_integer(json, "starts_in_ms", 0, LONGEST_WARNING_MS);
    if (!json_object_get(json, "time_left_ms")) return;
    if (warning > 0) game->starts_at = now + warning;
    match->mode = TTT_COMPETITIVE;
    match->turn_began =
        now - match->move_ms + small_integer(json, "time_left_ms", 0, match->move_ms + warning);
}

bool remote_game_read(const json_t *json, ttt_time now, RemoteGame *game) {
    const json_t *takeback = json_object_get(json, "takeback");
    *game = (RemoteGame){
        .revision = remote_integer(json, "revision"),
        .competitive = strcmp(text_of(json, "mode"), "competitive") == 0,
        .cancelled = json_is_true(json_object_get(json, "cancelled")),
        .claimed = strcmp(text_of(json, "ending"), "claimed") == 0,
        .takeback_by = seat_named(text_of(takeback, "player")),
        .takebacks = small_integer(json, "takebacks", 0, INT32_MAX),
        .starts_at = TTT_NEVER,
        .lists_actions = json_is_object(json_object_get(json, "actions")),
        .rematch_for = seat_named(text_of(json, "rematch_for")),
        .rematch_over = json_is_true(json_object_get(json, "rematch_over")),
        .has_rematch = *text_of(json, "rematch"),
        .yet_to_join = json_is_true(json_object_get(json, "is_rematch"))
                           ? seat_named(text_of(json, "offered_to"))
                           : TTT_NO_SEAT,
        .series = read_series(json_object_get(json, "series")),
        .may_react = json_is_true(json_object_get(json, "may_react")),
        .tells_presence = json_is_array(json_object_get(json, "present")),
        .present = lists(json, "present", remote_seat_word(0)) |
                   lists(json, "present", remote_seat_word(1)) << 1,
        .updated_at = remote_integer(json, "updated_at"),
        .expires_at = remote_integer(json, "expires_at"),
    };
    if (!link_is_key(text_of(json, "urlsafe_key")) || !replay(json, &game->match)) return false;
    remote_text(json, "urlsafe_key", game->key, sizeof game->key);
    for (int seat = 0; seat < TTT_SEATS; seat++) read_player(json, seat, &game->players[seat]);
    game->takeback_move = small_integer(takeback, "move_number", 0, game->match.position.count);
    if (game->takeback_move == 0) game->takeback_by = TTT_NO_SEAT;
    if (!code_parse(text_of(json, "code"), &game->code)) game->code = (JoinCode){""};
    read_ending(json, &game->match);
    read_clock(json, now, game);
    return true;
}

bool remote_game_has_unknown_board(const json_t *json, ttt_name *name) {
    ttt_board board;
    remote_text(json, "board_type", name->text, sizeof name->text);
    return name->text[0] && !ttt_board_parse(text_of(json, "board_type"), &board);
}

bool remote_game_is_over(const RemoteGame *game) {
    return game->cancelled || ttt_match_is_over(&game->match);
}

bool remote_game_has_open_seat(const RemoteGame *game) {
    return !game->cancelled && (game->players[0].open || game->players[1].open);
}

int remote_game_seconds(const RemoteGame *game) {
    return game->competitive ? game->match.move_ms / 1000 : 0;
}

bool remote_game_waits(const RemoteGame *game) {
    return !remote_game_is_over(game) && !remote_game_has_open_seat(game) &&
           (game->players[0].awaited || game->players[1].awaited);
}

bool remote_game_allows(const RemoteGame *game, int seat, GameAction action) {
    return seat != TTT_NO_SEAT && game->players[seat].may[action];
}
