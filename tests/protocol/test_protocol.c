/* The table of errors, and a game's JSON at its largest. */
#include <string.h>

#include "protocol/errors.h"
#include "protocol/game_json.h"
#include "support/test.h"

TEST(every_error_has_a_key_of_its_own_a_status_and_a_message) {
    for (Error error = ERR_NONE + 1; error < ERR_COUNT; error++) {
        assert_int_equal(error_with_key(error_key(error)), error);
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

TEST(the_longest_game_with_the_worst_names_fits_and_reads_back) {
    static char text[GAME_JSON_SIZE];
    Game game = {.match = ttt_match_new((ttt_board){.width = 15, .height = 15, .k = 6}, 0)};
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        game.players[seat].id = INT64_MAX;
        memset(game.players[seat].name, seat ? '\1' : '\2', TTT_NAME_SIZE - 1);
    }
    int moves[TTT_MAX_CELLS];
    for (int i = 0, count; (count = ttt_position_legal(&game.match.position, moves)) > 1; i++) {
        ttt_match next = game.match;
        assert_false(ttt_match_apply(&next, (ttt_action){TTT_PLACE, moves[i * 7 % count]}, 0));
        if (!ttt_match_is_over(&next)) game.match = next;
        if (i > 10 * TTT_MAX_CELLS) break;
    }
    assert_true(game.match.position.count > 200);
    assert_false(ttt_match_apply(&game.match, (ttt_action){TTT_RESIGN, 0}, 0));
    size_t size = game_json(&game, (Moment){0}, NULL, text);
    json_t *read = json_loadb(text, size, JSON_REJECT_DUPLICATES, NULL);
    assert_int_equal(strlen(text), size);
    assert_string_equal(json_string_value(json_object_get(read, "user_name2")),
                        game.players[1].name);
    assert_int_equal(json_integer_value(json_object_get(read, "user_id1")), INT64_MAX);
    assert_int_equal(json_array_size(json_object_get(read, "moves")), game.match.position.count);
    json_decref(read);
}

RUN_TESTS(CASE(every_error_has_a_key_of_its_own_a_status_and_a_message),
          CASE(arguments_are_filled_in_once_and_made_safe),
          CASE(the_longest_game_with_the_worst_names_fits_and_reads_back))
