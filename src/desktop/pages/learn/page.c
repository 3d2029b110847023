#include "desktop/pages/learn/page.h"

#include "desktop/app/learner.h"
#include "desktop/app/navigation.h"
#include "desktop/pages/learn/view.h"

static void ask(App *app, void *state) {
    ((Learn *)state)->examining = false;
    learner_task(app, DISK_PROGRESS);
    learner_task(app, DISK_UNEXAMINED_GAME);
}

/* A lesson goes on where it was left, and one that is finished begins again. */
static void open_exercise(App *app, int choice) {
    ttt_exercise exercise = {.kind = (ttt_exercise_kind)ttt_min(choice, TTT_LESSON)};
    if (exercise.kind == TTT_LESSON) {
        exercise.lesson = choice - TTT_LESSON;
        exercise.step = app->progress.steps[exercise.lesson] % ttt_lesson_length(exercise.lesson);
    }
    navigation_open_about(app, exercise.kind == TTT_LESSON ? PAGE_LESSON : PAGE_PUZZLE,
                          (Subject){.exercise = &exercise});
}

static void update(App *app, void *state, Message message) {
    (void)state;
    if (message.kind == MSG_EXERCISE) open_exercise(app, message.value);
    if (message.kind == MSG_CHOOSE_LEARNER) navigation_open(app, PAGE_PICK_PLAYER);
}

static Job job(const App *app, const void *state) {
    (void)app;
    const Learn *learn = state;
    if (!learn->examining) return (Job){0};
    return (Job){.key = {JOB_FIND_MISTAKES, learn->serial, 0},
                 .match = learn->game.match,
                 .side = learn->side};
}

static void keep_mistakes(App *app, Learn *learn, const ttt_mistakes *found) {
    DiskTask *task = learner_task(app, DISK_KEEP_MISTAKES);
    task->table = learn->game;
    task->mistakes = *found;
    learn->serial++;
    learn->examining = false;
}

/* One game leads to the next, until all are done or the disk refuses what was found. */
static void follow_disk(App *app, Learn *learn, const DiskTask *task) {
    if (task->kind == DISK_KEEP_MISTAKES) ask(app, learn);
    if (task->kind != DISK_UNEXAMINED_GAME || task->player.id != app->settings.learner) return;
    *learn = (Learn){true, learn->serial + 1, task->table, task->side};
}

static void receive(App *app, void *state, Arrival arrival) {
    if (arrival.answer) keep_mistakes(app, state, &arrival.answer->mistakes);
    if (arrival.disk && arrival.disk->done && app->place.page == PAGE_LEARN)
        follow_disk(app, state, &arrival.disk->task);
    if (!arrival.chosen) return;
    learner_choose(app, arrival.chosen->id);
    ask(app, state);
}

const PageType LEARN_PAGE = {
    .ask = ask, .update = update, .build = build_learn, .receive = receive, .job = job};
