#include <string.h>

#include "core/notation.h"
#include "core/position.h"
#include "core/random.h"
#include "support/test.h"

static ttt_position after(const char *moves) {
    ttt_position position = ttt_position_new(ttt_board_ultimate());
    for (int cell = 0; *moves; moves += moves[2] ? 3 : 2) {
        assert_int_equal(ttt_square_parse(position.board, moves, 2, &cell), TTT_SQUARE_FOUND);
        assert_int_equal(ttt_position_can_play(&position, cell), TTT_ALLOWED);
        ttt_position_play(&position, cell);
    }
    return position;
}

TEST(a_move_sends_the_opponent_to_the_matching_board) {
    ttt_position position = after("f4");
    assert_int_equal(ttt_position_open_boards(&position), 1 << 2);
    assert_int_equal(ttt_position_can_play(&position, 0), TTT_WRONG_BOARD);
    assert_int_equal(ttt_position_can_play(&position, 6), TTT_ALLOWED);
}

TEST(being_sent_to_the_board_just_won_is_a_free_move) {
    ttt_position position = after("b1 d1 c1 g1 a1");
    assert_int_equal(position.small_boards[0], TTT_FIRST_WINS);
    assert_int_equal(ttt_position_open_boards(&position), 0x1fe);
    assert_int_equal(ttt_position_can_play(&position, 9), TTT_BOARD_CLOSED);
}

/* Published: 58.9 moves, 41% first, 37% second, 22% drawn. */
TEST(random_games_end_as_others_found) {
    enum { GAMES = 4000 };
    ttt_random random = {5};
    int results[TTT_DRAW + 1] = {0}, length = 0, moves[TTT_MAX_CELLS];
    for (int game = 0; game < GAMES; game++) {
        ttt_position position = after("");
        for (int count; (count = ttt_position_legal(&position, moves)); length++)
            ttt_position_play(&position, moves[ttt_random_below(&random, count)]);
        results[position.result]++;
    }
    assert_int_equal(results[TTT_ONGOING], 0);
    assert_in_range(length * 10 / GAMES, 585, 593);
    assert_in_range(results[TTT_FIRST_WINS] * 100 / GAMES, 39, 43);
    assert_in_range(results[TTT_DRAW] * 100 / GAMES, 20, 24);
}

RUN_TESTS(CASE(a_move_sends_the_opponent_to_the_matching_board),
          CASE(being_sent_to_the_board_just_won_is_a_free_move),
          CASE(random_games_end_as_others_found))
