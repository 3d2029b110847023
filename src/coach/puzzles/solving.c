#include "coach/puzzles/solving.h"

#include "coach/threats.h"

enum {
    GLANCE_NODES = 1000,
    FIRST_NODES = 2000,
    GROWTH = 16,
    MOST_NODES = FIRST_NODES * GROWTH * GROWTH * GROWTH,
    DEFENCE_NODES = 200000,
    PROOF_NODES = 400000000,
    AMPLE_MS = 60000,
};

static bool prepares_fork(const ttt_position *next) {
    ttt_position again = ttt_passed(next);
    for (int cell = 0; cell < ttt_board_cells(again.board); cell++)
        if (ttt_is_fork(&again, cell)) return true;
    return false;
}

/* For the aims that take no search. */
static bool does_deed(const ttt_position *next, ttt_task task) {
    ttt_side mover = ttt_other_side(next->turn);
    switch (task.aim) {
    case TTT_TO_PREPARE: return prepares_fork(next);
    case TTT_TO_TAKE_BOARD: return next->small_boards[ttt_small_board_of(next->last)] == mover;
    default: return ttt_position_open_boards(next) == 1U << task.turns;
    }
}

ttt_solves ttt_move_solves(ttt_within *within, const ttt_position *position, ttt_task task,
                           int move) {
    ttt_position next = ttt_position_with(position, move);
    if (task.aim > TTT_TO_DEFEND) return does_deed(&next, task) ? TTT_SOLVES : TTT_FAILS;
    bool attacking = task.aim == TTT_TO_WIN;
    ttt_finding finding = ttt_wins_within(within, &next, attacking ? position->turn : next.turn,
                                          task.turns - attacking);
    if (finding == TTT_UNDECIDED) return TTT_NOT_KNOWN;
    return (finding == TTT_WINS) == attacking ? TTT_SOLVES : TTT_FAILS;
}

int ttt_quickest_win(ttt_within *within, const ttt_position *position, ttt_side side, int most) {
    for (int turns = 1; turns <= most; turns++) {
        ttt_finding finding = ttt_wins_within(within, position, side, turns);
        if (finding != TTT_DOES_NOT_WIN) return finding == TTT_WINS ? turns : TTT_TOO_HARD;
    }
    return TTT_NO_WIN;
}

int ttt_find_answers(ttt_within *within, const ttt_position *position, ttt_task task, int most,
                     int answers[TTT_MAX_CELLS]) {
    int moves[TTT_MAX_CELLS], legal = ttt_position_legal(position, moves), count = 0;
    for (int i = 0; i < legal && count <= most; i++) {
        ttt_solves solves = ttt_move_solves(within, position, task, moves[i]);
        if (solves == TTT_NOT_KNOWN) return TTT_TOO_HARD;
        if (solves == TTT_SOLVES) answers[count++] = moves[i];
    }
    return count;
}

/* The engine's choice comes first. Its work is counted, so the same puzzle always goes the same
 * way. */
static int list_naturally(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    ttt_budget budget = {.nodes = GLANCE_NODES, .time_ms = AMPLE_MS, .table_bytes = 1 << 18};
    int favourite = ttt_engine_move(position, TTT_BEST, budget).move;
    int count = ttt_position_legal(position, moves);
    for (int i = 0; i < count; i++)
        if (moves[i] == favourite) moves[i] = moves[0];
    moves[0] = favourite;
    return count;
}

/* A wrong move can take far longer to refute than the right one does to prove, so all get a little
 * work before any gets more. */
int ttt_find_answer(ttt_within *within, const ttt_position *position, ttt_task task) {
    int moves[TTT_MAX_CELLS], count = list_naturally(position, moves);
    for (uint64_t nodes = FIRST_NODES; nodes <= MOST_NODES; nodes *= GROWTH) {
        for (int i = 0; i < count; i++) {
            ttt_within_allow(within, i == 0 ? nodes * GROWTH : nodes);
            if (ttt_move_solves(within, position, task, moves[i]) == TTT_SOLVES) return moves[i];
        }
    }
    return TTT_NO_CELL;
}

/* A quick win is soon proved, so a reply that is left in doubt is taken to hold out. */
int ttt_longest_defence(ttt_within *within, const ttt_position *position, int turns) {
    int moves[TTT_MAX_CELLS], count = list_naturally(position, moves);
    for (ttt_task task = {TTT_TO_DEFEND, turns - 1}; task.turns > 0; task.turns--) {
        for (int i = 0; i < count; i++) {
            ttt_within_allow(within, DEFENCE_NODES);
            if (ttt_move_solves(within, position, task, moves[i]) != TTT_FAILS) return moves[i];
        }
    }
    return moves[0];
}

ttt_sequence ttt_play_out_win(ttt_within *within, const ttt_position *position, int turns) {
    ttt_position at = *position;
    ttt_sequence line = {0};
    while (at.result == TTT_ONGOING) {
        int move = at.turn == position->turn
                       ? ttt_find_answer(within, &at, (ttt_task){TTT_TO_WIN, turns--})
                       : ttt_longest_defence(within, &at, turns);
        if (move == TTT_NO_CELL) return (ttt_sequence){0};
        line.moves[line.count++] = (ttt_move)move;
        ttt_position_play(&at, move);
    }
    return line;
}

int ttt_slowest_loss(ttt_within *within, const ttt_position *position, int most) {
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), slowest = TTT_NO_WIN;
    for (int i = 0; i < count; i++) {
        ttt_position next = ttt_position_with(position, moves[i]);
        int turns = ttt_quickest_win(within, &next, next.turn, most);
        if (turns == TTT_TOO_HARD) return turns;
        slowest = ttt_max(slowest, turns);
    }
    return slowest;
}

bool ttt_puzzle_holds(ttt_within *within, const ttt_puzzle *puzzle) {
    const ttt_position *position = &puzzle->match.position;
    ttt_task task = puzzle->task;
    ttt_within_allow(within, PROOF_NODES);
    int turns = task.aim == TTT_TO_WIN
                    ? ttt_quickest_win(within, position, position->turn, task.turns)
                    : ttt_slowest_loss(within, position, task.turns);
    int answers[TTT_MAX_CELLS];
    int count = ttt_find_answers(within, position, task, TTT_MOST_ANSWERS, answers);
    bool holds = turns == task.turns && count == puzzle->answer_count;
    for (int i = 0; holds && i < count; i++) holds = answers[i] == puzzle->answers[i];
    return holds;
}
