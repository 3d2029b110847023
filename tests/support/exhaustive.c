#include "support/exhaustive.h"

#include <stdlib.h>

enum { BEYOND = TTT_MAX_MOVES + 2, CLASSIC_KEYS = 19683, TRIES = 30 };

static int alpha_beta(const ttt_position *position, int alpha, int beta) {
    if (position->result == TTT_DRAW) return 0;
    if (position->result == (ttt_result)position->turn) return BEYOND - position->count;
    if (position->result != TTT_ONGOING) return position->count - BEYOND;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0; i < count && alpha < beta; i++) {
        ttt_position next = ttt_position_with(position, moves[i]);
        alpha = ttt_max(alpha, -alpha_beta(&next, -beta, -alpha));
    }
    return alpha;
}

int exact_score(const ttt_position *position) {
    return alpha_beta(position, -BEYOND, BEYOND);
}

int exact_score_of_move(const ttt_position *position, int move) {
    ttt_position next = ttt_position_with(position, move);
    return -exact_score(&next);
}

ttt_value value_of_score(int score) {
    return score > 0 ? TTT_PROVED_WIN : score < 0 ? TTT_PROVED_LOSS : TTT_PROVED_DRAW;
}

int open_classic_positions(ttt_position positions[OPEN_CLASSIC_POSITIONS]) {
    bool seen[CLASSIC_KEYS] = {0};
    int count = 0;
    positions[count++] = ttt_position_new(ttt_board_classic());
    for (int at = 0; at < count; at++) {
        int moves[TTT_MAX_CELLS], legal = ttt_position_legal(&positions[at], moves);
        for (int i = 0; i < legal; i++) {
            ttt_position next = ttt_position_with(&positions[at], moves[i]);
            int key = 0;
            for (int cell = 0; cell < 9; cell++) key = 3 * key + next.cells[cell];
            if (!seen[key] && next.result == TTT_ONGOING) positions[count++] = next;
            seen[key] = true;
        }
    }
    return count;
}

bool wins_at_once(const ttt_position *position, int move) {
    return ttt_position_with(position, move).result == (ttt_result)ttt_position_turn(position);
}

static bool is_quiet(const ttt_position *position) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves);
    for (int i = 0; i < count; i++)
        if (wins_at_once(position, moves[i])) return false;
    return count > 0;
}

ttt_position random_position(ttt_board board, int empties, ttt_random *random) {
    ttt_position position = ttt_position_new(board);
    for (int failures = 0; position.count < ttt_board_cells(board) - empties;) {
        int moves[TTT_MAX_CELLS], count = ttt_position_legal(&position, moves);
        ttt_position next = ttt_position_with(&position, moves[ttt_random_below(random, count)]);
        if (is_quiet(&next)) {
            position = next;
        } else if (++failures > TRIES) {
            position = ttt_position_new(board);
            failures = 0;
        }
    }
    return position;
}

int scaled(int count) {
    const char *times = getenv("TTT_PROOF_SCALE");
    return times ? count * atoi(times) : count;
}
