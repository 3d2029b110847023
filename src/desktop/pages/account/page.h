/* A page that holds only the card for signing in. */
#ifndef TTT_PAGES_ACCOUNT_PAGE_H
#define TTT_PAGES_ACCOUNT_PAGE_H

#include "desktop/app/page.h"

extern const PageType ACCOUNT_PAGE;

#endif
