/* The rules and the keys. */
#ifndef TTT_PAGES_HELP_PAGE_H
#define TTT_PAGES_HELP_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    ttt_setup setup; /* of the game on the page that Help was opened from */
} Help;

extern const PageType HELP_PAGE;

#endif
