/* The analysis board: a game or a position, its variations, and what the engine makes of them. */
#ifndef TTT_PAGES_REVIEW_PAGE_H
#define TTT_PAGES_REVIEW_PAGE_H

#include "desktop/app/page.h"
#include "desktop/pages/review/findings.h"

/* Where the window has no room for all at once. */
typedef enum { TAB_VERDICT, TAB_MOVES, TAB_MORE, TABS } Tab;

typedef struct {
    Tab tab;
    Cursor cursor;
    Findings findings;
    ttt_table board; /* the game as it stands in sight */
    ttt_time placed_at[TTT_MAX_CELLS];
    bool leads;       /* to the key move, until the reader goes their own way */
    bool shows_win;   /* that a blunder allows, in place of the better move */
    int comment_from; /* the bytes of the comment that have been read past */
    uint32_t serial;  /* tells one game from the next */
    bool loaded;      /* until the stored variations have come, saving would replace them */
    bool unsaved;
} Review;

extern const PageType REVIEW_PAGE;

#endif
