/* Learn: today's puzzle, the puzzles, a player's own mistakes, and the lessons. */
#ifndef TTT_PAGES_LEARN_PAGE_H
#define TTT_PAGES_LEARN_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    /* The game that is being searched for mistakes, while the page is in sight. */
    bool examining;
    uint32_t serial;
    ttt_table game;
    ttt_side side;
} Learn;

extern const PageType LEARN_PAGE;

#endif
