/* Going online: joining a friend or a server, or hosting. */
#ifndef TTT_PAGES_CONNECT_PAGE_H
#define TTT_PAGES_CONNECT_PAGE_H

#include "desktop/app/page.h"

extern const PageType CONNECT_PAGE;

#endif
