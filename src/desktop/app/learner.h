/* The player whose puzzles and lessons are shown, and their progress. */
#ifndef TTT_APP_LEARNER_H
#define TTT_APP_LEARNER_H

#include "desktop/app/app.h"

/* A disk task about them. */
DiskTask *learner_task(App *app, DiskTaskKind kind);

/* Player 0 stands for whoever is at the table. */
void learner_choose(App *app, int64_t player);

void learner_receive(App *app, const DiskResult *result);

/* Notes it for them, here and in the store. Returns the change in their puzzle rating. */
int learner_note(App *app, Feat feat);

#endif
