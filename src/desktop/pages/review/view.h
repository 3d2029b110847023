/* What the analysis board shows, and what it sends. */
#ifndef TTT_PAGES_REVIEW_VIEW_H
#define TTT_PAGES_REVIEW_VIEW_H

#include "desktop/pages/review/page.h"
#include "desktop/widgets/widgets.h"
#include "words/review_words.h"

/* Each comment says what the message's value is. */
enum {
    MSG_REVIEW_GO = MSG_OF_PAGE, /* how many moves of the line to show */
    MSG_REVIEW_STEP,             /* the step */
    MSG_GO_TO_NODE,              /* the node */
    MSG_SWITCH_VARIATION,        /* the step */
    MSG_TAB,                     /* the tab */
    MSG_NEXT_MISTAKE,
    MSG_SHOW_WIN,
    MSG_STEP_THROUGH_WIN,
    MSG_DELETE_MOVE,
    MSG_READ_COMMENT, /* from which byte */
    MSG_COPY_POSITION,
    MSG_PLAY_ON,
    MSG_PLAY_BEST,
    MSG_TRY_AGAIN,
};

void build_review(Screen *screen, const App *app, const void *state);

/* This page has more to show than a game has, so its panel goes beside the board sooner. */
static inline bool has_side_panel(const Screen *screen) {
    return screen->wide || !is_narrow(screen);
}

/* Its parts. */
void add_verdict(Screen *screen, const Review *review, Box box);
void add_graph(Screen *screen, const Review *review, Box box);
void add_legend(Screen *screen, const Review *review, Box row);
void add_steps(Screen *screen, const Review *review, Box row);
void add_jumps(Screen *screen, const Review *review, Box row);
void add_move_tree(Screen *screen, const Review *review, Box box);
void add_top_moves(Screen *screen, const Review *review, Box box);
void add_tools(Screen *screen, const App *app, const Review *review, Box box);

/* Takes what the comment needs, if there is one, off the bottom of `room`. */
void add_comment(Screen *screen, const Review *review, Box *room, double most);

/* The board shows either a forced win or a good move, since both would be a muddle. */
bool shows_winning_line(const Review *review);

const char *square_text(Screen *screen, const Review *review, int cell);

#endif
