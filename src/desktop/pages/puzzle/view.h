/* What the page of a puzzle shows. */
#ifndef TTT_PAGES_PUZZLE_VIEW_H
#define TTT_PAGES_PUZZLE_VIEW_H

#include "desktop/app/app.h"

enum {
    MSG_RETRY = MSG_OF_PAGE,
    MSG_REVEAL,
    MSG_NEXT_PUZZLE,
    MSG_STEP_PACK, /* the step */
};

void build_puzzle(Screen *screen, const App *app, const void *state);

#endif
