#include "server/api/game_json.h"

#include "core/notation.h"

const char *seat_word(int seat) {
    return seat == TTT_NO_SEAT ? "" : seat == 0 ? "PLAYER_X" : "PLAYER_O";
}

json_t *game_message(const Game *game) {
    const ttt_match *match = &game->match;
    int winner = ttt_match_winner(match);
    if (game->cancelled) return json_string("Game cancelled");
    if (!game_is_over(game))
        return json_sprintf("%s to move", game->players[ttt_match_turn(match)].name);
    return winner == TTT_NO_SEAT ? json_string("Draw")
                                 : json_sprintf("%s wins", game->players[winner].name);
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
        count = game_is_over(game) ? 0 : ttt_position_legal(&game->match.position, moves);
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

static json_t *computers_json(const Game *game) {
    json_t *list = json_array();
    for (int seat = 0; seat < TTT_SEATS; seat++)
        if (game->players[seat].computer) json_array_append_new(list, json_string(seat_word(seat)));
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
    put(object, "computers", computers_json(game));
    put(object, "revision", json_integer(game->revision));
    return object;
}
