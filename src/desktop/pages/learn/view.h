/* What the Learn page shows. */
#ifndef TTT_PAGES_LEARN_VIEW_H
#define TTT_PAGES_LEARN_VIEW_H

#include "desktop/app/app.h"

enum {
    MSG_EXERCISE = MSG_OF_PAGE, /* a ttt_exercise_kind; for a lesson, plus its number */
    MSG_CHOOSE_LEARNER,
};

void build_learn(Screen *screen, const App *app, const void *state);

#endif
