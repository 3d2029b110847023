#include "desktop/pages/puzzle/page.h"

#include "desktop/app/learner.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/puzzle/view.h"
#include "desktop/widgets/board_keys.h"

static const Shortcut KEYS[] = {{'z', HELD_CTRL, {MSG_RETRY, 0}},
                                {'h', HELD_NONE, {MSG_REVEAL, 0}},
                                {'n', HELD_NONE, {MSG_NEXT_PUZZLE, 0}},
                                {0}};

static void ask_for_mistake(App *app, Solver *solver) {
    solver->supply = PUZZLE_LOADING;
    learner_task(app, DISK_NEXT_MISTAKE)->query =
        (Query){.serial = ++solver->serial, .before = solver->mistake.id};
}

static ttt_puzzle puzzle_to_set(const App *app, const Solver *solver) {
    ttt_exercise exercise = solver->exercise;
    if (exercise.kind == TTT_DAILY) return ttt_daily_puzzle(solver->day);
    if (exercise.kind == TTT_LESSON) return ttt_lesson_puzzle(exercise.lesson, exercise.step);
    return ttt_puzzler_pick(&app->progress.puzzlers[solver->pack], ttt_pack_board(solver->pack),
                            app->table.random.state + solver->serial);
}

static void set_puzzle(App *app, Solver *solver) {
    if (solver->exercise.kind == TTT_MISTAKES) {
        ask_for_mistake(app, solver);
        return;
    }
    ttt_puzzle puzzle = puzzle_to_set(app, solver);
    solver_begin(app, solver, &puzzle);
}

/* Puzzles come from the game that is on the board, until another is chosen. */
static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)page;
    Solver *solver = state;
    if (!subject.exercise) return false;
    solver->exercise = *subject.exercise;
    solver->day = app->progress.today.day;
    solver->mistake.id = 0;
    if (!solver->pack_chosen) solver->pack = ttt_max(ttt_pack_of(app->table.match.start.board), 0);
    set_puzzle(app, solver);
    return true;
}

static void go_on(App *app, Solver *solver) {
    ttt_exercise *exercise = &solver->exercise;
    if (ttt_exercise_ends_lesson(*exercise)) {
        navigation_back(app);
        return;
    }
    if (exercise->kind == TTT_DAILY) {
        exercise->kind = TTT_PUZZLES;
        solver->pack = ttt_pack_of(solver->attempt.match.start.board);
    }
    exercise->step++;
    set_puzzle(app, solver);
}

static void update(App *app, void *state, Message message) {
    Solver *solver = state;
    if (solver->supply == PUZZLE_NONE && message.kind == MSG_NEXT_PUZZLE) navigation_back(app);
    if (solver->supply != PUZZLE_SET) return;
    switch (message.kind) {
    case MSG_TICK: solver_reply_if_due(app, solver); break;
    case MSG_PLACE: solver_move(app, solver, message.value); break;
    case MSG_RETRY: solver_retry(app, solver); break;
    case MSG_REVEAL: solver_reveal(app, solver); break;
    case MSG_NEXT_PUZZLE:
        if (ttt_solver_may_go_on(&solver->attempt)) go_on(app, solver);
        break;
    case MSG_STEP_PACK:
        solver->pack = ttt_wrap(solver->pack + message.value, TTT_PACKS);
        solver->pack_chosen = true;
        set_puzzle(app, solver);
        break;
    default: break;
    }
}

static void receive(App *app, void *state, Arrival arrival) {
    Solver *solver = state;
    const DiskResult *result = arrival.disk;
    if (arrival.answer) solver_take_answer(app, solver, arrival.answer);
    if (!result || result->task.kind != DISK_NEXT_MISTAKE ||
        result->task.query.serial != solver->serial)
        return;
    solver->supply = PUZZLE_NONE;
    if (!result->done) return;
    solver->mistake = result->mistake;
    solver_begin(app, solver, &solver->mistake.mistake.puzzle);
}

static Message keys(const App *app, Key key) {
    const Solver *solver = app_page(app)->state;
    int cell =
        solver->supply == PUZZLE_SET && !key.ctrl
            ? cell_for_key(&solver->table.match.position, solver_flips_board(app, solver), key.code)
            : TTT_NO_CELL;
    return cell == TTT_NO_CELL ? key_find(KEYS, key) : (Message){MSG_PLACE, cell};
}

static Job job(const App *app, const void *state) {
    (void)app;
    return solver_job(state);
}

static ttt_time next_wake(const App *app, const void *state) {
    (void)app;
    return solver_reply_due(state);
}

const PageType PUZZLE_PAGE = {.enter = enter,
                              .update = update,
                              .build = build_puzzle,
                              .receive = receive,
                              .next_wake = next_wake,
                              .keys = keys,
                              .job = job};
