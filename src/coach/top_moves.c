#include "coach/top_moves.h"

/* Estimates that differ by less than this keep the order in which the engine chose them. */
enum { NOISE = 30 };

static bool beats(ttt_thought move, ttt_thought earlier) {
    return move.expectation > earlier.expectation + (move.value || earlier.value ? 0 : NOISE);
}

static void insert(ttt_top_moves *top, ttt_thought move) {
    int at = top->count++;
    for (; at > 0 && beats(move, top->moves[at - 1]); at--) top->moves[at] = top->moves[at - 1];
    if (at > 0) move.expectation = ttt_min(move.expectation, top->moves[at - 1].expectation);
    top->moves[at] = move;
}

/* No move is worth more than its position is proved to be. */
static ttt_thought worth_of(const ttt_position *position, ttt_thought whole, int move,
                            ttt_budget budget) {
    if (whole.value == TTT_PROVED_LOSS || (whole.value && move == whole.move)) {
        whole.move = move;
        return whole;
    }
    ttt_thought own = ttt_assess_move(position, move, budget);
    if (whole.value) own.expectation = ttt_min(own.expectation, whole.expectation);
    return own;
}

/* Every move is judged from the position after it, so that their values can be compared. */
ttt_top_moves ttt_find_top_moves(const ttt_position *position, ttt_thought known,
                                 ttt_budget budget) {
    ttt_thought whole = known.value ? known : ttt_assess(position, budget);
    ttt_top_moves top = {0};
    bool listed[TTT_MAX_CELLS] = {0};
    for (int count = ttt_min(TTT_TOP_MOVES, ttt_position_choices(position)); top.count < count;) {
        int move = top.count == 0 ? whole.move : ttt_engine_next_best(position, listed, budget);
        listed[move] = true;
        insert(&top, worth_of(position, whole, move, budget));
    }
    top.position = whole;
    if (!whole.value && (!top.moves[0].value || top.moves[0].value == TTT_PROVED_WIN))
        top.position = top.moves[0];
    return top;
}

bool ttt_top_moves_are_proved(const ttt_top_moves *top) {
    for (int i = 0; i < top->count; i++)
        if (!top->moves[i].value) return false;
    return top->position.value;
}
