/* What a move does in its small board, and where it sends the opponent. */
#include "coach/hint_parts.h"

enum { PAIR = 1, WIN = 2 }; /* the marks that a line must have for one more to make that */

ttt_deed ttt_deed_on_small_board(const ttt_position *position, ttt_hint *hint) {
    static const struct {
        bool own;
        int marks;
        ttt_deed deed;
    } DEEDS[] = {{true, WIN, TTT_IT_TAKES_A_BOARD},
                 {false, WIN, TTT_IT_SAVES_A_BOARD},
                 {true, PAIR, TTT_IT_THREATENS_A_BOARD}};
    if (ttt_deed_of_only_move(position, hint->move)) return TTT_IT_IS_THE_ONLY_MOVE;
    for (int i = 0; i < TTT_COUNT(DEEDS); i++) {
        ttt_side side = DEEDS[i].own ? position->turn : ttt_other_side(position->turn);
        ttt_runs runs = ttt_small_runs_through(position, hint->move, side, DEEDS[i].marks);
        ttt_diagram_add_runs(&hint->diagram, runs);
        if (runs.count > 0) return DEEDS[i].deed;
    }
    return TTT_IT_IS_QUIET;
}

static bool can_make(const ttt_position *position, int marks) {
    int moves[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(position, moves); i-- > 0;)
        if (ttt_small_runs_through(position, moves[i], position->turn, marks).count) return true;
    return false;
}

static bool can_win_board(const ttt_position *position) {
    return can_make(position, WIN);
}

static bool cannot_win_board(const ttt_position *position) {
    return !can_make(position, WIN);
}

static bool can_pair(const ttt_position *position) {
    return can_make(position, PAIR);
}

static bool has_free_choice(const ttt_position *position) {
    unsigned open = ttt_position_open_boards(position);
    return open & (open - 1);
}

static bool some_move_leaves(const ttt_position *position, bool (*test)(const ttt_position *)) {
    int moves[TTT_MAX_CELLS];
    for (int i = ttt_position_legal(position, moves); i-- > 0;) {
        ttt_position next = ttt_position_with(position, moves[i]);
        if (test(&next)) return true;
    }
    return false;
}

/* Denying the opponent something is a reason only if another move would have allowed it. */
ttt_sending ttt_sending_of(const ttt_position *position, ttt_hint *hint) {
    ttt_position next = ttt_position_with(position, hint->move);
    if (next.result) return TTT_SENDS_NOWHERE;
    if (has_free_choice(&next)) return TTT_SENDS_ANYWHERE;
    hint->diagram.sent_to = ttt_position_open_boards(&next);
    if (hint->value == TTT_PROVED_LOSS) return TTT_SENDS_TO_A_BOARD;
    if (!some_move_leaves(&next, cannot_win_board)) return TTT_SENDS_INTO_A_TRAP;
    if (can_win_board(&next)) return TTT_SENDS_TO_A_BOARD;
    if (some_move_leaves(position, can_win_board)) return TTT_SENDS_AWAY_FROM_A_WIN;
    if (!can_pair(&next) && some_move_leaves(position, can_pair)) return TTT_SENDS_AWAY_FROM_A_PAIR;
    return some_move_leaves(position, has_free_choice) ? TTT_SENDS_WITHOUT_CHOICE
                                                       : TTT_SENDS_TO_A_BOARD;
}
