/* Setting up a position, to analyse it or to play from it. */
#ifndef TTT_PAGES_SET_UP_PAGE_H
#define TTT_PAGES_SET_UP_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    ttt_position source; /* that it began from */
    ttt_table table;     /* for its marks */
    uint8_t cells[TTT_MAX_CELLS];
    ttt_side brush; /* whose mark a click makes; nobody's rubs one out */
    ttt_side turn;
} SetUp;

extern const PageType SET_UP_PAGE;

#endif
