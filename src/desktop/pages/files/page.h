/* Choosing a record to open, or a folder and name to save under. SDL2 has no dialogue for it. */
#ifndef TTT_PAGES_FILES_PAGE_H
#define TTT_PAGES_FILES_PAGE_H

#include "desktop/app/page.h"

typedef struct {
    char folder[OS_PATH_SIZE];
    ttt_table game; /* that is to be saved */
    Field name;
    bool as_sgf; /* the format to save in, for a game that fits it */
} Files;

extern const PageType FILES_PAGE;

#endif
