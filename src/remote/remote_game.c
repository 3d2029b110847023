#include "remote/remote_game.h"

#include <string.h>

#include "core/format.h"
#include "os/system.h"

enum { LONGEST_MOVE_SECONDS = 3600 };

const char *remote_seat_word(int seat) {
    return seat == SEAT_X ? "PLAYER_X" : "PLAYER_O";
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
    for (int seat = 0; word && seat < TTT_SEATS; seat++)
        if (strcmp(word, remote_seat_word(seat)) == 0) return seat;
    return TTT_NO_SEAT;
}

static bool lists(const json_t *object, const char *key, int seat) {
    const json_t *list = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (seat_named(json_string_value(json_array_get(list, i))) == seat) return true;
    return false;
}

static void read_player(const json_t *json, int seat, RemotePlayer *player) {
    remote_text(json, seat == SEAT_X ? "user_name1" : "user_name2", player->name,
                sizeof player->name);
    player->id = remote_integer(json, seat == SEAT_X ? "user_id1" : "user_id2");
    player->needs_token = lists(json, "protected", seat);
    player->computer = lists(json, "computers", seat);
    player->awaited = lists(json, "waiting_for", seat);
    player->open = seat_named(text_of(json, "open_seat")) == seat;
}

static bool replay(const json_t *json, ttt_match *match) {
    const json_t *moves = json_object_get(json, "moves");
    ttt_board board;
    if (!json_is_array(moves) || !ttt_board_parse(text_of(json, "board_type"), &board))
        return false;
    *match = ttt_match_new(board, 1000 * small_integer(json, "seconds", 1, LONGEST_MOVE_SECONDS));
    match->starter = SEAT_X;
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        json_int_t cell = json_is_integer(move) ? json_integer_value(move) : -1;
        if (cell < 0 || cell >= TTT_MAX_CELLS ||
            ttt_match_apply(match, (ttt_action){TTT_PLACE, (int)cell}, 0))
            return false;
    }
    return true;
}

static void read_clock_and_ending(const json_t *json, ttt_time now, ttt_match *match) {
    int winner = seat_named(text_of(json, "winner"));
    if (winner != TTT_NO_SEAT && !ttt_match_is_over(match)) {
        match->forfeit =
            strcmp(text_of(json, "ending"), "time") == 0 ? TTT_LOST_ON_TIME : TTT_RESIGNED;
        match->forfeiter = 1 - winner;
    }
    if (!json_object_get(json, "time_left_ms")) return;
    match->mode = TTT_COMPETITIVE;
    match->turn_began =
        now - match->move_ms + small_integer(json, "time_left_ms", 0, match->move_ms);
}

static ttt_time claimable_from(const json_t *json, ttt_time now) {
    int64_t seconds = remote_integer(json, "claimable_at");
    return seconds > 0 && seconds < INT64_MAX / 2000 ? now + 1000 * seconds - os_wall_ms()
                                                     : TTT_NEVER;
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
        .claimable_from = claimable_from(json, now),
    };
    if (!link_is_key(text_of(json, "urlsafe_key")) || !replay(json, &game->match)) return false;
    remote_text(json, "urlsafe_key", game->key, sizeof game->key);
    if (link_is_key(text_of(json, "rematch")))
        remote_text(json, "rematch", game->rematch, sizeof game->rematch);
    for (int seat = 0; seat < TTT_SEATS; seat++) read_player(json, seat, &game->players[seat]);
    game->takeback_move = small_integer(takeback, "move_number", 0, game->match.position.count);
    if (game->takeback_move == 0) game->takeback_by = TTT_NO_SEAT;
    read_clock_and_ending(json, now, &game->match);
    return true;
}

bool remote_game_is_over(const RemoteGame *game) {
    return game->cancelled || ttt_match_is_over(&game->match);
}
