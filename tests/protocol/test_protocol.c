/* The table of errors, a game's JSON, and the list of boards. */
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "protocol/boards_json.h"
#include "protocol/error_fill.h"
#include "protocol/errors.h"
#include "protocol/game_json.h"
#include "support/test.h"

TEST(every_error_has_a_key_of_its_own_a_status_and_a_message) {
    for (Error error = ERR_NONE + 1; error < ERR_COUNT; error++) {
        assert_int_equal(error_with_key(error_key(error)), error);
        assert_true(strlen(error_key(error)) < ERROR_KEY_SIZE);
        assert_in_range(error_status(error), 400, 599);
        assert_true(strlen(error_message(error)) > 0);
    }
    assert_int_equal(error_with_key("from-a-later-release"), ERR_NONE);
}

TEST(arguments_are_filled_in_once_and_made_safe) {
    char out[32];
    json_t *args = json_pack("{s:s, s:i}", "name", "{n}\033%s", "n", 12);
    assert_string_equal(error_fill("{name}: {n}{none}.", args, out, sizeof out), "{n}?%s: 12.");
    assert_string_equal(error_fill("a {n", args, out, sizeof out), "a 12");
    assert_string_equal(error_fill("{n} and {n}", NULL, out, 4), " an");
    json_decref(args);
}

/* Every name and number is as long as it can be. */
static Game worst_game(const char *board_name) {
    ttt_board board;
    assert_true(ttt_board_parse(board_name, &board));
    Game game = {.match = ttt_match_new(board, 0), .revision = INT64_MAX, .takebacks = INT32_MAX};
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        game.players[seat] = (User){.id = INT64_MAX, .protected = true, .guest = true};
        memset(game.players[seat].name, seat ? '\1' : '\2', TTT_NAME_SIZE - 1);
    }
    memset(game.key.text, 'k', KEY_LENGTH);
    game.rematch = game.key;
    return game;
}

static json_t *read_back(const Game *game) {
    static char text[GAME_JSON_SIZE];
    size_t size = game_json(game, (Moment){0}, NULL, text);
    assert_int_equal(strlen(text), size);
    json_t *read = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(read);
    return read;
}

static const char *text_of(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

/* Plays a move that does not end the game, if there is one. */
static bool prolong(Game *game) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(&game->match.position, moves);
    for (int i = 0; i < count; i++) {
        ttt_match next = game->match;
        int cell = moves[(7 * next.position.count + i) % count];
        assert_false(ttt_match_apply(&next, (ttt_action){TTT_PLACE, cell}, 0));
        if (ttt_match_is_over(&next)) continue;
        game->match = next;
        return true;
    }
    return false;
}

TEST(the_longest_game_with_the_worst_names_fits_and_reads_back) {
    Game game = worst_game("20,20,6");
    while (prolong(&game)) continue;
    assert_true(game.match.position.count > TTT_MAX_CELLS - 20);
    assert_false(ttt_match_apply(&game.match, (ttt_action){TTT_RESIGN, 0}, 0));
    json_t *read = read_back(&game), *moves = json_object_get(read, "moves");
    assert_string_equal(text_of(read, "user_name2"), game.players[1].name);
    assert_int_equal(json_integer_value(json_object_get(read, "user_id1")), INT64_MAX);
    for (int i = 0; i < game.match.position.count; i++)
        assert_int_equal(json_integer_value(json_array_get(moves, i)), game.match.moves[i]);
    json_decref(read);
}

TEST(what_does_not_grow_with_a_game_takes_well_under_its_room) {
    static char text[GAME_JSON_SIZE];
    Game game = worst_game("classic");
    for (int seat = 0; seat < TTT_SEATS; seat++) game.players[seat].name[0] = '\0';
    assert_true(game_json(&game, (Moment){0}, NULL, text) < JSON_FIXED_PART * 2 / 3);
}

/* Returns how many there are. */
static int assert_signs_are_sent(const Game *game) {
    const ttt_position *position = &game->match.position;
    json_t *read = read_back(game), *fading = json_object_get(read, "fading"),
           *forbidden = json_object_get(read, "forbidden");
    size_t faint = 0, barred = 0;
    for (int cell = 0; cell < ttt_board_cells(position->board); cell++) {
        char key[16];
        ttt_sign sign = ttt_position_sign(position, cell);
        if (sign == TTT_SIGN_FADING)
            assert_int_equal(json_integer_value(json_array_get(fading, faint++)), cell);
        if (sign != TTT_SIGN_FORBIDDEN) continue;
        assert_string_equal(text_of(forbidden, ttt_format(key, sizeof key, "%d", cell)),
                            error_key(error_of_rule(ttt_position_can_play(position, cell))));
        barred++;
    }
    assert_true(faint ? json_array_size(fading) == faint : !fading);
    assert_true(barred ? json_object_size(forbidden) == barred : !forbidden);
    json_decref(read);
    return (int)(faint + barred);
}

TEST(each_turn_of_each_named_game_sends_its_signs_and_no_others) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++) {
        Game game = worst_game(games[i]->name);
        int signs = 0;
        while (prolong(&game)) signs += assert_signs_are_sent(&game);
        assert_int_equal(signs > 0, ttt_variant_of(games[i]->board.kind)->sign != NULL);
    }
}

TEST(a_renju_board_that_is_strewn_with_forbidden_squares_fits) {
    Game game = worst_game("renju");
    ttt_position start = game.match.position;
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int cell = 0; cell < ttt_board_cells(start.board); cell++)
        cells[cell] = (cell % start.board.width + 2 * (cell / start.board.width)) % 5 ? TTT_FIRST
                                                                                      : TTT_NOBODY;
    assert_null(ttt_position_set_up(&start, start.board, cells, TTT_FIRST));
    start.result = TTT_ONGOING; /* a draw, if nothing is left to play */
    ttt_match_start_from(&game.match, &start);
    assert_true(assert_signs_are_sent(&game) > 30);
}

TEST(signs_stay_while_a_game_waits_and_go_when_it_is_given_up) {
    Game game = worst_game("vanishing");
    while (prolong(&game)) continue;
    game.awaited = BOTH_SEATS;
    assert_int_equal(assert_signs_are_sent(&game), 1);
    assert_false(ttt_match_apply(&game.match, (ttt_action){TTT_RESIGN, 0}, 0));
    json_t *read = read_back(&game);
    assert_null(json_object_get(read, "fading"));
    json_decref(read);
}

TEST(a_move_belongs_to_the_side_that_was_to_move) {
    Game game = worst_game("classic");
    assert_int_equal(game_seat_of_move(&game, 3), 0);
    ttt_position start = game.match.position;
    start.turn = TTT_SECOND;
    ttt_match_start_from(&game.match, &start);
    assert_int_equal(game_seat_of_move(&game, 3), 1);
}

TEST(the_list_of_boards_has_each_named_game_with_its_rules) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    int count = ttt_named_games(games);
    json_t *boards = boards_json(), *listed = json_object_get(boards, "games");
    assert_int_equal(json_array_size(listed), count);
    for (int i = 0; i < count; i++) {
        char k[16];
        ttt_board board = games[i]->board;
        json_t *game = json_array_get(listed, i),
               *rule = json_array_get(json_object_get(boards, "rules"), board.kind);
        assert_string_equal(text_of(game, "board_type"), games[i]->name);
        assert_string_equal(text_of(game, "rule"), text_of(rule, "rule"));
        assert_string_equal(
            text_of(json_object_get(rule, "texts"), ttt_format(k, sizeof k, "%d", board.k)),
            ttt_rules_text(board));
    }
    json_decref(boards);
}

RUN_TESTS(CASE(every_error_has_a_key_of_its_own_a_status_and_a_message),
          CASE(arguments_are_filled_in_once_and_made_safe),
          CASE(the_longest_game_with_the_worst_names_fits_and_reads_back),
          CASE(what_does_not_grow_with_a_game_takes_well_under_its_room),
          CASE(each_turn_of_each_named_game_sends_its_signs_and_no_others),
          CASE(a_renju_board_that_is_strewn_with_forbidden_squares_fits),
          CASE(signs_stay_while_a_game_waits_and_go_when_it_is_given_up),
          CASE(a_move_belongs_to_the_side_that_was_to_move),
          CASE(the_list_of_boards_has_each_named_game_with_its_rules))
