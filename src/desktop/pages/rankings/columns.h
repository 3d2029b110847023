/* The rows of a table of results. */
#ifndef TTT_PAGES_RANKINGS_COLUMNS_H
#define TTT_PAGES_RANKINGS_COLUMNS_H

#include "desktop/widgets/widgets.h"

enum { COLUMNS = 5, TITLES_HEIGHT = 26 };

/* A name on the left and five columns on the right. The last is the one that matters. */
void add_columns(Screen *screen, const char *id, Box row, const char *name,
                 const char *const cells[COLUMNS], Look look);

void add_titles(Screen *screen, Box row, const char *first, const char *last);
void add_results(Screen *screen, int row, Box box, const char *name, Results results,
                 const char *last);
void add_footnote(Screen *screen, Box row);

#endif
