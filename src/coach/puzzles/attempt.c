#include "coach/puzzles/attempt.h"

#include <stdlib.h>

enum { PATIENCE_MS = 10000, RULING_NODES = 8000000, SECOND_OPINION_MS = 250 };
enum { MOST_TURNS_OF_ASIDE = 3 }; /* a longer loss would hide that the task was to win */

static ttt_within *new_prover(ttt_budget budget) {
    return ttt_within_new(
        (ttt_budget){.time_ms = PATIENCE_MS, .cancel = budget.cancel, .nodes = RULING_NODES});
}

static ttt_judgement with_reply(ttt_ruling ruling, int reply) {
    return (ttt_judgement){ruling, {1, {(ttt_move)reply}}};
}

/* What the engine makes of a position, beyond the task's own number of turns. */
static ttt_thought second_opinion(const ttt_position *next, ttt_budget budget) {
    return ttt_assess(next, (ttt_budget){.time_ms = SECOND_OPINION_MS, .cancel = budget.cancel});
}

/* The quickest win where that is soon found, and otherwise the engine's. */
static ttt_judgement loss(ttt_within *within, const ttt_position *next, int turns,
                          ttt_thought proof, ttt_budget budget) {
    ttt_within_allow(within, RULING_NODES / 40);
    int quickest = ttt_quickest_win(within, next, next->turn, turns);
    if (quickest > 0 || !proof.value)
        return (ttt_judgement){TTT_LOSES,
                               ttt_play_out_win(within, next, quickest > 0 ? quickest : turns)};
    return (ttt_judgement){TTT_LOSES, ttt_winning_line(next, proof, budget)};
}

static ttt_judgement judge_defence(ttt_within *within, const ttt_position *next, int turns,
                                   ttt_solves solves, ttt_budget budget) {
    if (solves == TTT_FAILS) return loss(within, next, turns, (ttt_thought){0}, budget);
    ttt_thought thought = second_opinion(next, budget);
    if (thought.value == TTT_PROVED_WIN) return loss(within, next, turns, thought, budget);
    return (ttt_judgement){.ruling = TTT_SOLVED};
}

/* `turns` are those that are left after the move. */
static ttt_judgement judge_attack(ttt_within *within, const ttt_position *next, int turns,
                                  ttt_solves solves, ttt_budget budget) {
    if (solves == TTT_SOLVES)
        return with_reply(TTT_GOES_ON, ttt_longest_defence(within, next, turns));
    ttt_thought thought = second_opinion(next, budget);
    if (thought.value == TTT_PROVED_LOSS) return (ttt_judgement){.ruling = TTT_TOO_SLOW};
    ttt_within_allow(within, RULING_NODES / 40);
    int quickest = ttt_quickest_win(within, next, next->turn, MOST_TURNS_OF_ASIDE);
    if (quickest > 0) return (ttt_judgement){TTT_LOSES, ttt_play_out_win(within, next, quickest)};
    ttt_within_allow(within, RULING_NODES / 40);
    bool holds = ttt_move_solves(within, next, (ttt_task){TTT_TO_DEFEND, turns}, thought.move);
    return with_reply(TTT_LETS_GO,
                      holds ? thought.move : ttt_longest_defence(within, next, turns + 1));
}

static ttt_judgement judge(ttt_within *within, const ttt_position *position, ttt_task task,
                           int move, ttt_budget budget) {
    ttt_position next = ttt_position_with(position, move);
    ttt_solves solves = ttt_move_solves(within, position, task, move);
    if (task.aim > TTT_TO_DEFEND || next.result != TTT_ONGOING)
        return (ttt_judgement){.ruling = solves == TTT_SOLVES ? TTT_SOLVED : TTT_OFF_TARGET};
    if (task.aim == TTT_TO_DEFEND) return judge_defence(within, &next, task.turns, solves, budget);
    return judge_attack(within, &next, task.turns - 1, solves, budget);
}

ttt_judgement ttt_rule_on_move(const ttt_position *position, ttt_task task, int move,
                               ttt_budget budget) {
    ttt_within *within = new_prover(budget);
    if (!within) return (ttt_judgement){.ruling = TTT_TOO_SLOW}; /* it costs the player nothing */
    ttt_judgement judgement = judge(within, position, task, move, budget);
    free(within);
    return judgement;
}

ttt_sequence ttt_show_answer(const ttt_position *position, ttt_task task, ttt_budget budget) {
    ttt_within *within = new_prover(budget);
    ttt_sequence line = {0};
    if (within && task.aim == TTT_TO_WIN) {
        line = ttt_play_out_win(within, position, task.turns);
    } else if (within) {
        int move = ttt_find_answer(within, position, task);
        line = (ttt_sequence){move != TTT_NO_CELL, {(ttt_move)move}};
    }
    free(within);
    return line;
}

const char *ttt_ruling_text(ttt_ruling ruling) {
    static const char *const TEXTS[] = {
        [TTT_SOLVED] = N_("Solved!"),
        [TTT_GOES_ON] = N_("Good move. Keep going."),
        [TTT_TOO_SLOW] = N_("That wins too, but there is a quicker way."),
        [TTT_LETS_GO] = N_("After this reply, the quick win is gone."),
        [TTT_LOSES] = N_("That loses, like this."),
        [TTT_OFF_TARGET] = N_("That move does not do it."),
    };
    return TEXTS[ruling];
}
