/* Who is ahead, here or on a server, and how one person has done against each kind of opponent. */
#ifndef TTT_PAGES_RANKINGS_PAGE_H
#define TTT_PAGES_RANKINGS_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    StoredPlayer player;
    ttt_standing standing;
} PlayerRecord;

typedef struct {
    bool by_rating;
    bool provisional[LIST_ROWS];
} OnlineRankings;

extern const PageType RANKINGS_PAGE, ONLINE_RANKINGS_PAGE, RECORD_PAGE;

#endif
