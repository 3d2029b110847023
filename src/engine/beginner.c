#include "engine/beginner.h"

#include "engine/thought.h"

enum { NEAR = 2 };

/* On a board so large that most of it is out of mind. */
static int list_near_moves(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    ttt_board board = position->board;
    if (!ttt_board_is_large(board) || ttt_board_has_small_boards(board)) return 0;
    bool begun = position->last != TTT_NO_CELL;
    int focus = begun ? position->last : board.height / 2 * board.width + board.width / 2;
    int count = 0, legal = ttt_position_legal(position, moves);
    for (int i = 0; i < legal; i++)
        if (ttt_board_distance(board, moves[i], focus) <= (begun ? NEAR : 0))
            moves[count++] = moves[i];
    return count;
}

ttt_thought ttt_beginner_move(const ttt_position *position, ttt_grade grade, uint64_t seed) {
    int moves[TTT_MAX_CELLS];
    int count = grade == GRADE_GREEDY ? ttt_position_winning_moves(position, moves) : 0;
    if (count == 0) count = list_near_moves(position, moves);
    ttt_thought thought = ttt_random_thought(position, seed);
    if (count > 0) thought.move = moves[ttt_random_below(&(ttt_random){seed}, count)];
    return thought;
}
