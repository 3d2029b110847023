/* The settings. app/preferences.c carries out their messages, which keys send too. */
#ifndef TTT_PAGES_SETTINGS_PAGE_H
#define TTT_PAGES_SETTINGS_PAGE_H

#include "desktop/app/page.h"

extern const PageType SETTINGS_PAGE;

#endif
