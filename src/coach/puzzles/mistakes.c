#include "coach/puzzles/mistakes.h"

#include <stdlib.h>

enum { LONGEST = 5, SCAN_NODES = 20000, CHECK_MS = 150, PATIENCE_MS = 20000, HOPELESS = 100 };

static int quickest(ttt_within *within, const ttt_position *position) {
    ttt_within_allow(within, SCAN_NODES);
    return ttt_quickest_win(within, position, position->turn, LONGEST);
}

static bool is_fine(ttt_within *within, const ttt_position *position, ttt_task task, int move) {
    ttt_within_allow(within, SCAN_NODES);
    return ttt_move_solves(within, position, task, move) == TTT_SOLVES;
}

/* A slower win is no mistake, and neither is any move in a game that was lost already. Returns
 * the better move, or TTT_NO_CELL. */
static int better_than(ttt_within *within, const ttt_position *position, int played, ttt_task *task,
                       ttt_budget budget) {
    *task = (ttt_task){TTT_TO_WIN, quickest(within, position)};
    if (task->turns > 0) {
        bool kept = is_fine(within, position, *task, played) ||
                    ttt_assess_move(position, played, budget).expectation >= TTT_SUREST_GUESS;
        return kept ? TTT_NO_CELL : ttt_find_answer(within, position, *task);
    }
    ttt_position next = ttt_position_with(position, played);
    *task = (ttt_task){TTT_TO_DEFEND, quickest(within, &next)};
    if (task->turns <= 0) return TTT_NO_CELL;
    int best = ttt_assess(position, budget).move;
    bool holds = is_fine(within, position, *task, best) &&
                 ttt_assess_move(position, best, budget).expectation >= HOPELESS;
    return holds ? best : TTT_NO_CELL;
}

/* A chance that is missed on several turns in a row is one mistake. */
static bool is_repeat(const ttt_mistakes *found, int better) {
    return found->count > 0 && found->mistakes[found->count - 1].puzzle.answers[0] == better;
}

ttt_mistakes ttt_find_mistakes(const ttt_match *match, ttt_side side, ttt_budget budget) {
    ttt_mistakes found = {0};
    ttt_within *within =
        ttt_within_new((ttt_budget){.time_ms = PATIENCE_MS, .cancel = budget.cancel});
    budget = (ttt_budget){.time_ms = CHECK_MS, .cancel = budget.cancel};
    for (int moves = match->position.count - 1;
         within && moves >= 0 && found.count < TTT_MISTAKES_A_GAME; moves--) {
        if (ttt_match_side_at(match, moves) != side) continue;
        ttt_mistake mistake = {{.match = *match, .answer_count = 1}, match->moves[moves]};
        ttt_puzzle *puzzle = &mistake.puzzle;
        ttt_match_rewind(&puzzle->match, moves, 0);
        int better =
            better_than(within, &puzzle->match.position, mistake.played, &puzzle->task, budget);
        if (better == TTT_NO_CELL || is_repeat(&found, better)) continue;
        puzzle->answers[0] = (ttt_move)better;
        found.mistakes[found.count++] = mistake;
    }
    free(within);
    return found;
}
