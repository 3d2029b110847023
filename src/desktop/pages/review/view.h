/* What Review shows, and what it sends. */
#ifndef TTT_PAGES_REVIEW_VIEW_H
#define TTT_PAGES_REVIEW_VIEW_H

#include "desktop/pages/review/page.h"

enum {
    MSG_REVIEW_GO = MSG_OF_PAGE, /* how many moves to show */
    MSG_REVIEW_STEP,             /* the step */
    MSG_PLAY_ON,
};

void build_review(Screen *screen, const App *app, const void *state);

#endif
