/* A finished game, move by move, with a graph of who stood better. */
#ifndef TTT_PAGES_REVIEW_PAGE_H
#define TTT_PAGES_REVIEW_PAGE_H

#include "coach/review.h"
#include "desktop/app/page.h"

typedef struct {
    ttt_table table; /* the game under review, with its players */
    ttt_review analysis;
    uint32_t serial; /* tells one review from the next */
    int shown;       /* how many moves are on the board */
} Review;

extern const PageType REVIEW_PAGE;

#endif
