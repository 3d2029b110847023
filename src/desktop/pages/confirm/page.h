/* The question that comes before any deletion. */
#ifndef TTT_PAGES_CONFIRM_PAGE_H
#define TTT_PAGES_CONFIRM_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    DiskTaskKind kind;
    ttt_table game;
    bool in_play;
    StoredPlayer player;
} Deletion;

extern const PageType CONFIRM_PAGE;

#endif
