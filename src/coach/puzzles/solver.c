#include "coach/puzzles/solver.h"

#include <string.h>

#include "coach/puzzles/lessons.h"

enum { REPLY_PAUSE_MS = 500, REFUTATION_PAUSE_MS = 900 };

void ttt_solver_begin(ttt_solver *solver, ttt_exercise exercise, const ttt_puzzle *puzzle) {
    *solver = (ttt_solver){exercise, *puzzle, TTT_ASKING, puzzle->match, .task = puzzle->task};
}

/* A line lasts for as long as the moves follow it. */
static void follow_line(ttt_sequence *line, int cell) {
    line->count = line->count > 0 && line->moves[0] == cell ? line->count - 1 : 0;
    memmove(line->moves, line->moves + 1, line->count * sizeof *line->moves);
}

static ttt_refusal play(ttt_solver *solver, int cell) {
    ttt_refusal refusal = ttt_match_apply(&solver->match, (ttt_action){TTT_PLACE, cell}, 0);
    if (refusal) return refusal;
    follow_line(&solver->answer, cell);
    follow_line(&solver->judgement.line, cell);
    return TTT_ALLOWED;
}

ttt_refusal ttt_solver_move(ttt_solver *solver, int cell) {
    ttt_refusal refusal = solver->phase == TTT_ASKING ? play(solver, cell) : TTT_NOT_YOUR_TURN;
    if (!refusal) solver->phase = TTT_JUDGING;
    return refusal;
}

bool ttt_solver_retry(ttt_solver *solver) {
    if (solver->phase != TTT_REFUTED) return false;
    ttt_match_rewind(&solver->match, solver->judged_count - 1, 0);
    solver->phase = TTT_ASKING;
    return true;
}

void ttt_solver_reveal(ttt_solver *solver) {
    if (solver->phase != TTT_ASKING) return;
    solver->failed = true;
    solver->phase = TTT_REVEALING;
}

ttt_position ttt_solver_judged_position(const ttt_solver *solver) {
    return ttt_match_position_at(&solver->match, solver->match.position.count - 1);
}

void ttt_solver_take_judgement(ttt_solver *solver, const ttt_judgement *judgement) {
    const ttt_position *start = &solver->puzzle.match.position, *now = &solver->match.position;
    ttt_ruling ruling = judgement->ruling;
    solver->judgement = *judgement;
    solver->judged_count = now->count;
    solver->plays_out = !ttt_line_keeps_every_mark(now, &judgement->line);
    solver->failed |= ttt_is_failure(ruling);
    solver->phase = ruling == TTT_SOLVED    ? TTT_DONE
                    : ruling == TTT_GOES_ON ? TTT_REPLYING
                                            : TTT_REFUTED;
    if (ruling == TTT_SOLVED)
        solver->reason = ttt_explain(start, solver->match.moves[start->count], TTT_UNPROVED);
}

void ttt_solver_take_answer(ttt_solver *solver, const ttt_sequence *answer) {
    solver->answer = *answer;
    solver->phase = TTT_ASKING;
}

int ttt_solver_pause_ms(const ttt_solver *solver) {
    if (solver->phase == TTT_REFUTED && solver->plays_out && solver->judgement.line.count > 0)
        return REFUTATION_PAUSE_MS;
    return solver->phase == TTT_REPLYING ? REPLY_PAUSE_MS : 0;
}

void ttt_solver_reply(ttt_solver *solver) {
    if (!ttt_solver_pause_ms(solver)) return;
    play(solver, solver->judgement.line.moves[0]);
    if (solver->phase == TTT_REFUTED) return;
    solver->task.turns--;
    solver->phase = TTT_ASKING;
}

bool ttt_solver_has_moved_on(const ttt_solver *solver) {
    return solver->task.turns < solver->puzzle.task.turns;
}

bool ttt_solver_may_go_on(const ttt_solver *solver) {
    ttt_exercise_kind kind = solver->exercise.kind;
    return (kind != TTT_LESSON && kind != TTT_DAILY) || solver->phase == TTT_DONE;
}

bool ttt_exercise_ends_lesson(ttt_exercise exercise) {
    return exercise.kind == TTT_LESSON && exercise.step + 1 == ttt_lesson_length(exercise.lesson);
}

static const ttt_sequence *numbered_line(const ttt_solver *solver) {
    const ttt_sequence *answer = &solver->answer;
    if (solver->phase == TTT_REFUTED) return solver->plays_out ? NULL : &solver->judgement.line;
    return answer->count > 1 && ttt_line_keeps_every_mark(&solver->match.position, answer) ? answer
                                                                                           : NULL;
}

ttt_solver_signs ttt_solver_signs_of(const ttt_solver *solver) {
    const ttt_position *position = &solver->match.position;
    bool suggests = solver->answer.count > 0 && solver->phase == TTT_ASKING;
    bool defended = solver->phase == TTT_DONE && position->result == TTT_ONGOING;
    return (ttt_solver_signs){.suggested = suggests ? solver->answer.moves[0] : TTT_NO_CELL,
                              .numbered = numbered_line(solver),
                              .reason = defended ? &solver->reason.diagram : NULL,
                              .faulted = solver->phase == TTT_REFUTED &&
                                         ttt_is_failure(solver->judgement.ruling) &&
                                         position->count == solver->judged_count};
}
