#include "desktop/pages/puzzle/solver.h"

#include "desktop/app/feedback.h"
#include "desktop/app/learner.h"

static void follow_attempt(Solver *solver) {
    solver->table.match = solver->attempt.match;
    solver->serial++;
}

void solver_begin(App *app, Solver *solver, const ttt_puzzle *puzzle) {
    ttt_setup setup = ttt_setup_usual(puzzle->match.start.board);
    ttt_solver_begin(&solver->attempt, solver->exercise, puzzle);
    solver->table = ttt_table_new(&setup, 0);
    solver->supply = PUZZLE_SET;
    solver->rated = false;
    feedback_settle_marks(solver->placed_at, app->now);
    follow_attempt(solver);
}

static void follow_move(App *app, Solver *solver) {
    const ttt_position *position = &solver->attempt.match.position;
    app_dismiss_notice(app);
    solver->placed_at[position->last] = solver->moved_at = app->now;
    app_play_sound(app, position->turn == TTT_SECOND ? SOUND_MOVE_0 : SOUND_MOVE_1);
    follow_attempt(solver);
}

void solver_move(App *app, Solver *solver, int cell) {
    ttt_solver *attempt = &solver->attempt;
    if (attempt->phase != TTT_ASKING)
        solver_retry(app, solver);
    else if (!feedback_refused(app, &solver->table.match.position, cell,
                               ttt_solver_move(attempt, cell)))
        follow_move(app, solver);
}

void solver_retry(App *app, Solver *solver) {
    if (!ttt_solver_retry(&solver->attempt)) return;
    feedback_settle_marks(solver->placed_at, app->now);
    app_play_sound(app, SOUND_WITHDRAW);
    follow_attempt(solver);
}

static void rate(App *app, Solver *solver, bool solved) {
    const ttt_puzzle *puzzle = &solver->attempt.puzzle;
    if (solver->exercise.kind != TTT_PUZZLES ||
        app->progress.puzzlers[solver->pack].tried[puzzle->number])
        return;
    solver->rated = true;
    solver->change = learner_note(app, (Feat){FEAT_PUZZLE, .number = puzzle->number,
                                              .board = puzzle->match.start.board,
                                              .rating = puzzle->rating, .solved = solved});
}

void solver_reveal(App *app, Solver *solver) {
    solver_retry(app, solver);
    if (solver->attempt.phase != TTT_ASKING) return;
    ttt_solver_reveal(&solver->attempt);
    rate(app, solver, false);
    follow_attempt(solver);
}

static void note_success(App *app, Solver *solver) {
    ttt_exercise exercise = solver->exercise;
    rate(app, solver, true);
    if (exercise.kind == TTT_DAILY)
        learner_note(app, (Feat){FEAT_DAILY, .day = {solver->day, app->progress.today.zone}});
    if (exercise.kind == TTT_MISTAKES && !solver->attempt.failed)
        learner_note(app, (Feat){FEAT_MISTAKE, .number = solver->mistake.id});
    if (exercise.kind == TTT_LESSON)
        learner_note(app, (Feat){FEAT_LESSON, .number = exercise.step + 1,
                                 .board = ttt_lesson_board(exercise.lesson)});
    app_play_sound(app, SOUND_WIN);
}

bool solver_flips_board(const App *app, const Solver *solver) {
    return app->settings.rows_from_bottom && solver->exercise.kind != TTT_LESSON;
}

Job solver_job(const Solver *solver) {
    const ttt_solver *attempt = &solver->attempt;
    if (solver->supply != PUZZLE_SET) return (Job){0};
    if (attempt->phase == TTT_REVEALING)
        return (Job){.key = {JOB_SHOW_ANSWER, solver->serial, 0},
                     .position = attempt->match.position,
                     .task = attempt->task};
    if (attempt->phase != TTT_JUDGING) return (Job){0};
    return (Job){.key = {JOB_JUDGE, solver->serial, 0},
                 .position = ttt_solver_judged_position(attempt),
                 .task = attempt->task,
                 .move = attempt->match.position.last};
}

void solver_take_answer(App *app, Solver *solver, const Answer *answer) {
    ttt_solver *attempt = &solver->attempt;
    if (attempt->phase == TTT_REVEALING)
        ttt_solver_take_answer(attempt, &answer->line);
    else
        ttt_solver_take_judgement(attempt, &answer->judgement);
    if (attempt->failed) rate(app, solver, false);
    if (attempt->phase == TTT_DONE) note_success(app, solver);
    follow_attempt(solver);
}

ttt_time solver_reply_due(const Solver *solver) {
    int pause = solver->supply == PUZZLE_SET ? ttt_solver_pause_ms(&solver->attempt) : 0;
    return pause ? solver->moved_at + pause : TTT_NEVER;
}

void solver_reply_if_due(App *app, Solver *solver) {
    if (app->now < solver_reply_due(solver)) return;
    ttt_solver_reply(&solver->attempt);
    follow_move(app, solver);
}
