/* What the page of files shows, and what it sends. */
#ifndef TTT_PAGES_FILES_VIEW_H
#define TTT_PAGES_FILES_VIEW_H

#include "desktop/pages/files/page.h"

enum {
    MSG_FOLDER_UP = MSG_OF_PAGE,
    MSG_SAVE_AS_SGF, /* whether to */
};

void build_files(Screen *screen, const App *app, const void *state);

#endif
