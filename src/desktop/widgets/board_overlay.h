/* What is laid over a board to explain it. Hints, reviews and threats share it. */
#ifndef TTT_WIDGETS_BOARD_OVERLAY_H
#define TTT_WIDGETS_BOARD_OVERLAY_H

#include "coach/diagram.h"
#include "coach/winning_line.h"
#include "desktop/ui/screen.h"
#include "table/table.h"

/* All zero lays nothing. What the pointers lead to is needed only while the board is added. */
typedef struct {
    const ttt_diagram *reason; /* for a move of `reasoner` */
    ttt_side reasoner;
    const ttt_diagram *threats;
    const ttt_sequence *line; /* moves to come, as numbered marks */
    const bool *branches;     /* for each cell, whether a variation goes on there */
    const char *fault;        /* a sign such as "?" for the last move */
    bool numbered;            /* each mark shows the number of its move */
} Overlay;

enum { MOST_OVERLAY_WIDGETS = TTT_MAX_CELLS + 3 * TTT_MOST_STROKES + 2 };

/* `position` is one of the table's game, and `cells` are its widgets. */
void add_overlay(Screen *screen, const Overlay *overlay, const ttt_table *table,
                 const ttt_position *position, Widget *cells);

#endif
