#include "server/api/game_json.h"

#include "core/notation.h"
#include "os/terminal.h"
#include "server/play/referee.h"

const char *seat_word(int seat) {
    return seat == TTT_NO_SEAT ? "" : seat == 0 ? "PLAYER_X" : "PLAYER_O";
}

static json_t *waiting_message(const Game *game) {
    if (game_open_seat(game) != TTT_NO_SEAT) return json_string("Waiting for a second player");
    if (game->awaited == BOTH_SEATS) return json_string("Waiting for both players");
    return json_sprintf("Waiting for %s", game->players[game->awaited == 1 ? 0 : 1].name);
}

static json_t *winning_message(const Game *game, int seat) {
    const char *winner = game->players[seat].name, *loser = game->players[1 - seat].name;
    if (game->match.forfeit == TTT_RESIGNED)
        return json_sprintf("%s wins: %s %s", winner, loser, game->claimed ? "left" : "resigned");
    return json_sprintf("%s wins%s", winner, game->match.forfeit ? " on time" : "");
}

static json_t *game_message(const Game *game) {
    const ttt_match *match = &game->match;
    int winner = ttt_match_winner(match);
    if (game->cancelled) return json_string("Game cancelled");
    if (game_is_in_play(game))
        return json_sprintf("%s to move", game->players[ttt_match_turn(match)].name);
    if (!game_is_over(game)) return waiting_message(game);
    return winner == TTT_NO_SEAT ? json_string("Draw") : winning_message(game, winner);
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
static json_t *owners_json(const uint8_t *owners, int count) {
    json_t *words[] = {json_string(""), json_string(seat_word(0)), json_string(seat_word(1)),
                       json_string("DRAW")};
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append(list, words[owners[i]]);
    for (int i = 0; i < TTT_COUNT(words); i++) json_decref(words[i]);
    return list;
}

static json_t *moves_json(const ttt_match *match) {
    json_t *list = json_array();
    for (int i = 0; i < match->position.count; i++)
        json_array_append_new(list, json_integer(match->moves[i]));
    return list;
}

static json_t *legal_json(const Game *game) {
    int moves[TTT_MAX_CELLS],
        count = game_is_in_play(game) ? ttt_position_legal(&game->match.position, moves) : 0;
    json_t *list = json_array();
    for (int i = 0; i < count; i++) json_array_append_new(list, json_integer(moves[i]));
    return list;
}

static json_t *lines_json(const ttt_position *position) {
    ttt_line lines[TTT_DIRECTIONS];
    int count = ttt_position_winning_lines(position, lines);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_t *line = json_array();
        for (int n = 0; n < lines[i].length; n++)
            json_array_append_new(line, json_integer(lines[i].first + n * lines[i].step));
        json_array_append_new(list, line);
    }
    return list;
}

static json_t *sides_json(bool first, bool second) {
    json_t *list = json_array();
    if (first) json_array_append_new(list, json_string(seat_word(0)));
    if (second) json_array_append_new(list, json_string(seat_word(1)));
    return list;
}

static void put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

static void put_board(json_t *object, const ttt_position *position) {
    ttt_board board = position->board;
    put(object, "board_type", json_string(ttt_board_name(board).text));
    put(object, "width", json_integer(board.width));
    put(object, "height", json_integer(board.height));
    put(object, "k", json_integer(board.k));
    put(object, "board", owners_json(position->cells, ttt_board_cells(board)));
    put(object, "winning_lines", lines_json(position));
    if (board.kind == TTT_ULTIMATE)
        put(object, "small_boards", owners_json(position->small_boards, TTT_SMALL_BOARDS));
}

static void put_seats(json_t *object, const Game *game) {
    const User *first = &game->players[0], *second = &game->players[1];
    put(object, "user_id1", json_integer(first->id));
    put(object, "user_id2", json_integer(second->id));
    put(object, "computers", sides_json(first->computer, second->computer));
    put(object, "protected", sides_json(first->protected, second->protected));
    put(object, "open_seat", json_string(seat_word(game_open_seat(game))));
}

static json_t *time_left_json(ttt_time deadline) {
    ttt_time left = deadline - LAG_ALLOWANCE_MS - os_now();
    return json_integer(left > 0 ? left : 0);
}

static void put_clock(json_t *object, const Game *game) {
    ttt_time deadline = game_deadline(game);
    put(object, "mode", json_string(game->match.mode == TTT_PEACEFUL ? "peaceful" : "competitive"));
    put(object, "seconds", json_integer(game->match.move_ms / 1000));
    put(object, "waiting_for", sides_json(game->awaited & 1, game->awaited & 2));
    if (deadline != TTT_NEVER) put(object, "time_left_ms", time_left_json(deadline));
    put(object, "claimable_at", json_integer(referee_claimable_at(game)));
}

void game_json_update_clock(json_t *object, ttt_time deadline) {
    if (json_object_get(object, "time_left_ms"))
        put(object, "time_left_ms", time_left_json(deadline));
}

static void put_takebacks(json_t *object, const Game *game) {
    if (game->takeback)
        put(object, "takeback",
            json_pack("{s:s, s:i}", "player", seat_word(seat_of_move(game->takeback)),
                      "move_number", game->takeback));
    put(object, "takebacks", json_integer(game->takebacks));
}

json_t *game_json(const Game *game) {
    const ttt_match *match = &game->match;
    json_t *object = json_object();
    put(object, "urlsafe_key", json_string(game->key.text));
    put(object, "user_name1", json_string(game->players[0].name));
    put(object, "user_name2", json_string(game->players[1].name));
    put(object, "current_player", json_string(seat_word(ttt_match_turn(match))));
    put(object, "message", game_message(game));
    put(object, "game_over", json_boolean(game_is_over(game)));
    put(object, "cancelled", json_boolean(game->cancelled));
    put(object, "email_reminder_sent", json_boolean(game->reminded));
    put(object, "winner", json_string(seat_word(ttt_match_winner(match))));
    put_board(object, &match->position);
    put(object, "moves", moves_json(match));
    put(object, "legal", legal_json(game));
    put_seats(object, game);
    put_clock(object, game);
    put_takebacks(object, game);
    put(object, "ending", json_string(ending_word(game)));
    put(object, "rematch", json_string(game->rematch.text));
    put(object, "revision", json_integer(game->revision));
    return object;
}
