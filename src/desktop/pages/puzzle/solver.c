#include "desktop/pages/puzzle/solver.h"

#include <string.h>

#include "desktop/app/feedback.h"
#include "desktop/app/learner.h"
#include "desktop/widgets/board_overlay.h"

enum { REPLY_PAUSE_MS = 500, REFUTATION_PAUSE_MS = 900 };

static void enter_phase(Solver *solver, Phase phase) {
    solver->phase = phase;
    solver->serial++;
}

void solver_begin(App *app, Solver *solver, const ttt_puzzle *puzzle) {
    ttt_setup setup = ttt_setup_usual(puzzle->match.start.board);
    solver->puzzle = *puzzle;
    solver->table = ttt_table_new(&setup, 0);
    solver->table.match = puzzle->match;
    solver->task = puzzle->task;
    solver->answer.count = 0;
    solver->failed = solver->rated = false;
    feedback_settle_marks(solver->placed_at, app->now);
    enter_phase(solver, PHASE_ASKING);
}

/* A line lasts for as long as the moves follow it. */
static void follow_line(ttt_sequence *line, int cell) {
    line->count = line->count > 0 && line->moves[0] == cell ? line->count - 1 : 0;
    memmove(line->moves, line->moves + 1, line->count * sizeof *line->moves);
}

static bool play(App *app, Solver *solver, int cell) {
    ttt_match *match = &solver->table.match;
    ttt_position before = match->position;
    if (feedback_refused(app, &before, cell,
                         ttt_match_apply(match, (ttt_action){TTT_PLACE, cell}, app->now)))
        return false;
    app_dismiss_notice(app);
    solver->placed_at[cell] = solver->moved_at = app->now;
    follow_line(&solver->answer, cell);
    follow_line(&solver->judgement.line, cell);
    app_play_sound(app, before.turn == TTT_FIRST ? SOUND_MOVE_0 : SOUND_MOVE_1);
    return true;
}

void solver_move(App *app, Solver *solver, int cell) {
    if (solver->phase == PHASE_REFUTED)
        solver_retry(app, solver);
    else if (solver->phase == PHASE_ASKING && play(app, solver, cell))
        enter_phase(solver, PHASE_JUDGING);
}

void solver_retry(App *app, Solver *solver) {
    ttt_match *match = &solver->table.match;
    if (solver->phase != PHASE_REFUTED) return;
    ttt_match_rewind(match, solver->judged_count - 1, app->now);
    feedback_settle_marks(solver->placed_at, app->now);
    app_play_sound(app, SOUND_WITHDRAW);
    enter_phase(solver, PHASE_ASKING);
}

static void rate(App *app, Solver *solver, bool solved) {
    const ttt_puzzle *puzzle = &solver->puzzle;
    if (solver->exercise.kind != EXERCISE_PUZZLES ||
        app->progress.puzzlers[solver->pack].tried[puzzle->number])
        return;
    solver->rated = true;
    solver->change = learner_note(app, (Feat){FEAT_PUZZLE, .number = puzzle->number,
                                              .board = puzzle->match.start.board,
                                              .rating = puzzle->rating, .solved = solved});
}

static void fail(App *app, Solver *solver) {
    solver->failed = true;
    rate(app, solver, false);
}

void solver_reveal(App *app, Solver *solver) {
    solver_retry(app, solver);
    if (solver->phase != PHASE_ASKING) return;
    fail(app, solver);
    enter_phase(solver, PHASE_REVEALING);
}

static void note_success(App *app, Solver *solver) {
    Exercise exercise = solver->exercise;
    rate(app, solver, true);
    if (exercise.kind == EXERCISE_DAILY)
        learner_note(app, (Feat){FEAT_DAILY, .day = {solver->day, app->progress.today.zone}});
    if (exercise.kind == EXERCISE_MISTAKES && !solver->failed)
        learner_note(app, (Feat){FEAT_MISTAKE, .number = solver->mistake.id});
    if (exercise.kind == EXERCISE_LESSON)
        learner_note(app, (Feat){FEAT_LESSON, .number = exercise.step + 1,
                                 .board = ttt_lesson_board(exercise.lesson)});
}

static void succeed(App *app, Solver *solver) {
    const ttt_position *start = &solver->puzzle.match.position;
    solver->reason = ttt_explain(start, solver->table.match.moves[start->count], TTT_UNPROVED);
    note_success(app, solver);
    app_play_sound(app, SOUND_WIN);
    enter_phase(solver, PHASE_SOLVED);
}

bool solver_may_go_on(const Solver *solver) {
    ExerciseKind kind = solver->exercise.kind;
    if (kind == EXERCISE_LESSON || kind == EXERCISE_DAILY) return solver->phase == PHASE_SOLVED;
    return solver->phase != PHASE_LOADING;
}

bool solver_ends_lesson(const Solver *solver) {
    Exercise exercise = solver->exercise;
    return exercise.kind == EXERCISE_LESSON &&
           exercise.step + 1 == ttt_lesson_length(exercise.lesson);
}

bool solver_flips_board(const App *app, const Solver *solver) {
    return app->settings.rows_from_bottom && solver->exercise.kind != EXERCISE_LESSON;
}

Job solver_job(const Solver *solver) {
    const ttt_match *match = &solver->table.match;
    if (solver->phase == PHASE_REVEALING)
        return (Job){.key = {JOB_SHOW_ANSWER, solver->serial, 0},
                     .position = match->position,
                     .task = solver->task};
    if (solver->phase != PHASE_JUDGING) return (Job){0};
    return (Job){.key = {JOB_JUDGE, solver->serial, 0},
                 .position = ttt_match_position_at(match, match->position.count - 1),
                 .task = solver->task,
                 .move = match->position.last};
}

void solver_take_answer(App *app, Solver *solver, const Answer *answer) {
    if (solver->phase == PHASE_REVEALING) {
        solver->answer = answer->line;
        enter_phase(solver, PHASE_ASKING);
        return;
    }
    ttt_ruling ruling = answer->judgement.ruling;
    const ttt_position *position = &solver->table.match.position;
    solver->judgement = answer->judgement;
    solver->judged_count = position->count;
    solver->plays_out = !line_keeps_every_mark(position, &solver->judgement.line);
    if (ttt_is_failure(ruling)) fail(app, solver);
    if (ruling == TTT_SOLVED)
        succeed(app, solver);
    else
        enter_phase(solver, ruling == TTT_GOES_ON ? PHASE_REPLYING : PHASE_REFUTED);
}

ttt_time solver_reply_due(const Solver *solver) {
    if (solver->phase == PHASE_REFUTED && solver->plays_out && solver->judgement.line.count > 0)
        return solver->moved_at + REFUTATION_PAUSE_MS;
    return solver->phase == PHASE_REPLYING ? solver->moved_at + REPLY_PAUSE_MS : TTT_NEVER;
}

void solver_reply_if_due(App *app, Solver *solver) {
    if (app->now < solver_reply_due(solver)) return;
    play(app, solver, solver->judgement.line.moves[0]);
    if (solver->phase == PHASE_REFUTED) return;
    solver->task.turns--;
    enter_phase(solver, PHASE_ASKING);
}
