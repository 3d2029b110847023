#include "core/random.h"
#include "engine/ultimate/bitboard.h"
#include "support/test.h"

static uint64_t perft(const ttt_grids *grids, const ttt_bitboard *board, int depth) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(board, moves);
    if (depth == 1) return count;
    uint64_t leaves = 0;
    for (int i = 0; i < count; i++) {
        ttt_bitboard next = *board;
        ttt_bitboard_play(grids, &next, moves[i]);
        leaves += perft(grids, &next, depth - 1);
    }
    return leaves;
}

TEST(perft_gives_the_published_counts) {
    static const uint64_t COUNTS[] = {81, 720, 6336, 55080, 473256, 4020960, 33782544};
    const ttt_grids *grids = ttt_grids_get();
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_bitboard board = ttt_bitboard_from(grids, &empty);
    for (int i = 0; i < TTT_COUNT(COUNTS); i++)
        assert_int_equal(perft(grids, &board, i + 1), COUNTS[i]);
}

static bool wins(ttt_position position, ttt_square move) {
    ttt_side side = ttt_position_turn(&position);
    ttt_position_play(&position, ttt_cell_at(move.small, move.place));
    return position.result == (ttt_result)side;
}

static void assert_same(const ttt_grids *grids, const ttt_bitboard *board,
                        const ttt_position *position) {
    ttt_bitboard fresh = ttt_bitboard_from(grids, position);
    assert_memory_equal(board, &fresh, offsetof(ttt_bitboard, turn));
    assert_int_equal(board->turn, fresh.turn);
    assert_int_equal(board->has_line, fresh.has_line);

    ttt_square moves[TTT_ULTIMATE_CELLS], win;
    int cells[TTT_MAX_CELLS], count = ttt_bitboard_legal(board, moves);
    assert_int_equal(count, ttt_position_legal(position, cells));
    bool can_win = false;
    for (int i = 0; i < count; i++) {
        int cell = ttt_cell_at(moves[i].small, moves[i].place);
        assert_int_equal(ttt_position_can_play(position, cell), TTT_ALLOWED);
        can_win |= wins(*position, moves[i]);
    }
    assert_int_equal(ttt_bitboard_can_win(grids, board), can_win);
    assert_int_equal(ttt_bitboard_winning_move(grids, board, &win), can_win);
    if (can_win) assert_true(wins(*position, win));
}

TEST(random_games_follow_the_plain_rules) {
    const ttt_grids *grids = ttt_grids_get();
    ttt_random random = {1};
    int sent_to_board_just_won = 0, draws = 0;
    for (int game = 0; game < 1000; game++) {
        ttt_position position = ttt_position_new(ttt_board_ultimate());
        ttt_bitboard board = ttt_bitboard_from(grids, &position);
        ttt_square moves[TTT_ULTIMATE_CELLS];
        for (int count; (count = ttt_bitboard_legal(&board, moves));) {
            ttt_square move = moves[ttt_random_below(&random, count)];
            ttt_bitboard_play(grids, &board, move);
            ttt_position_play(&position, ttt_cell_at(move.small, move.place));
            assert_same(grids, &board, &position);
            sent_to_board_just_won +=
                move.small == move.place && (board.won[!board.turn] >> move.small & 1);
        }
        draws += position.result == TTT_DRAW;
    }
    assert_true(sent_to_board_just_won > 100 && draws > 100);
}

RUN_TESTS(CASE(perft_gives_the_published_counts), CASE(random_games_follow_the_plain_rules))
