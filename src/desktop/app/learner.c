#include "desktop/app/learner.h"

#include "core/format.h"

DiskTask *learner_task(App *app, DiskTaskKind kind) {
    DiskTask *task = app_disk_task(app, kind);
    task->player.id = app->settings.learner;
    ttt_copy(task->player.name, sizeof task->player.name, ttt_table_person(&app->table));
    return task;
}

void learner_choose(App *app, int64_t player) {
    app->settings.learner = player <= INT32_MAX ? (int)player : 0;
    app->has_progress = false;
}

/* A store that cannot be read gives a newcomer's progress, so the puzzles can still be played. */
void learner_receive(App *app, const DiskResult *result) {
    if (result->task.kind != DISK_PROGRESS || result->task.player.id != app->settings.learner)
        return;
    app->progress = result->progress;
    app->has_progress = true;
}

int learner_note(App *app, Feat feat) {
    DiskTask *task = learner_task(app, DISK_NOTE_FEAT);
    feat.player = task->player;
    task->feat = feat;
    return progress_add(&app->progress, &feat);
}
