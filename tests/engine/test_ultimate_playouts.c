#include "core/random.h"
#include "engine/processor.h"
#include "engine/ultimate/uniform.h"
#include "support/test.h"

static ttt_bitboard empty_board(void) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    return ttt_bitboard_from(ttt_grids_get(), &empty);
}

static ttt_bitboard after(ttt_bitboard board, ttt_square move) {
    ttt_bitboard_play(ttt_grids_get(), &board, move);
    return board;
}

/* An unfinished random game with at most `cells` left to play. */
static ttt_bitboard ending(ttt_random *random, int cells) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    for (ttt_bitboard board = empty_board();;) {
        if (!board.open) board = empty_board();
        ttt_bitboard anywhere = board;
        anywhere.open = board.live;
        if (ttt_bitboard_legal(&anywhere, moves) <= cells) return board;
        board = after(board, moves[ttt_random_below(random, ttt_bitboard_legal(&board, moves))]);
    }
}

TEST(uniform_games_have_the_known_length_and_results) {
    enum { GAMES = 100000, PERCENT = GAMES / 100 };
    ttt_bitboard board = empty_board();
    ttt_uniform_tally tally = ttt_uniform_playouts(ttt_grids_get(), &board, GAMES, 1, false);
    assert_int_equal((10 * tally.moves + GAMES / 2) / GAMES, 589);
    assert_in_range(tally.games[TTT_WON], 40 * PERCENT, 42 * PERCENT);
    assert_in_range(tally.games[TTT_LOST], 36 * PERCENT, 38 * PERCENT);
    assert_in_range(tally.games[TTT_DRAWN], 21 * PERCENT, 23 * PERCENT);
}

/* The exact average worth of uniform games to the side to move. */
static double uniform_worth(ttt_bitboard board) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(&board, moves);
    if (count == 0) return board.has_line ? TTT_LOST : TTT_DRAWN;
    double total = 0;
    for (int i = 0; i < count; i++) total += TTT_WON - uniform_worth(after(board, moves[i]));
    return total / count;
}

TEST(playouts_average_what_every_line_of_play_gives) {
    enum { GAMES = 3200 };
    const ttt_grids *grids = ttt_grids_get();
    ttt_random random = {1};
    for (int i = 0; i < 100; i++) {
        ttt_bitboard board = ending(&random, 9);
        ttt_uniform_tally tally = ttt_uniform_playouts(grids, &board, GAMES, i, false);
        float uniform = (float)(TTT_WON * tally.games[TTT_WON] + tally.games[TTT_DRAWN]) / GAMES;
        assert_float_equal(uniform, (float)uniform_worth(board), 0.07F);
    }
}

TEST(both_paths_play_the_same_games) {
    if (!ttt_has_fast_path()) skip();
    const ttt_grids *grids = ttt_grids_get();
    ttt_random random = {2};
    for (int cells = TTT_ULTIMATE_CELLS; cells > 5; cells--) {
        ttt_bitboard board = ending(&random, cells);
        ttt_uniform_tally fast = ttt_uniform_playouts(grids, &board, 20, cells, true);
        ttt_uniform_tally portable = ttt_uniform_playouts(grids, &board, 20, cells, false);
        assert_memory_equal(&fast, &portable, sizeof fast);
    }
}

RUN_TESTS(CASE(uniform_games_have_the_known_length_and_results),
          CASE(playouts_average_what_every_line_of_play_gives),
          CASE(both_paths_play_the_same_games))
