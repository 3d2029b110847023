/* Past games, finished or not, and the ways in and out for records. */
#ifndef TTT_PAGES_HISTORY_PAGE_H
#define TTT_PAGES_HISTORY_PAGE_H

#include "desktop/app/page.h"

enum { REMEMBERED_PAGES = 256 };

typedef struct {
    StoredPlayer player;              /* the filter; id 0 for none */
    int64_t starts[REMEMBERED_PAGES]; /* a ring: the `before` of each pageful */
    int furthest;                     /* the last pageful that was written there */
} History;

extern const PageType HISTORY_PAGE;

#endif
