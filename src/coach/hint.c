#include "coach/assess.h"
#include "coach/hint_parts.h"

/* In a lost game no reason is given that would promise more than a delay. */
static ttt_deed deed_of(const ttt_position *position, ttt_hint *hint) {
    ttt_position theirs = ttt_passed(position), next = ttt_position_with(position, hint->move);
    bool blocks = ttt_position_wins(&theirs, hint->move);
    if (ttt_position_wins(position, hint->move)) {
        ttt_diagram_add_win(&hint->diagram, position, hint->move);
        return TTT_IT_WINS;
    }
    if (hint->value == TTT_PROVED_LOSS || next.result == (ttt_result)next.turn ||
        ttt_can_win_at_once(&next)) {
        ttt_diagram_add_wins(&hint->diagram, blocks ? &theirs : &next);
        return blocks && hint->value == TTT_PROVED_LOSS ? TTT_IT_BLOCKS : TTT_IT_IS_QUIET;
    }
    if (blocks) {
        ttt_diagram_add_win(&hint->diagram, &theirs, hint->move);
        return TTT_IT_BLOCKS;
    }
    return ttt_board_has_small_boards(position->board) ? ttt_deed_on_small_board(position, hint)
                                                       : ttt_deed_in_rows(position, hint);
}

ttt_hint ttt_explain(const ttt_position *position, int move, ttt_value value) {
    ttt_hint hint = {.move = move, .value = value};
    hint.deed = deed_of(position, &hint);
    if (ttt_board_has_small_boards(position->board)) hint.sending = ttt_sending_of(position, &hint);
    hint.diagram.keys[move] = TTT_NOBODY;
    return hint;
}

ttt_hint ttt_hint_for(const ttt_position *position, ttt_budget budget) {
    ttt_thought thought = ttt_assess(position, budget);
    return ttt_explain(position, thought.move, thought.value);
}
