/* What the pages that list things are made of. */
#ifndef TTT_WIDGETS_LISTS_H
#define TTT_WIDGETS_LISTS_H

#include "desktop/widgets/widgets.h"

/* A row that selects itself. Its label is not drawn: the caller adds what it shows. */
Widget *add_row(Screen *screen, Box box, int row, const char *label, bool selected);

/* What a list says of a game, here or on a server. */
typedef struct {
    const ttt_match *match;
    int black_seat;
    const char *title, *details, *result, *date;
    int seat; /* whose colour the result has */
    bool selected;
} GameRow;

void add_game_row(Screen *screen, Box box, int row, GameRow game);

/* The room of one of a list's rows, which are no taller than `most`. */
Box list_row(Box list, int row, int rows, double most);

/* Says that a list is empty, once that is known. */
void add_if_empty(Screen *screen, const App *app, Box list, const char *text);

void add_pager(Screen *screen, const App *app, Box box);
void add_board_filter(Screen *screen, const App *app, Box box);

#endif
