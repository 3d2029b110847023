/* Where the cells of a board lie on the screen. */
#ifndef TTT_WIDGETS_BOARD_GRID_H
#define TTT_WIDGETS_BOARD_GRID_H

#include "desktop/ui/screen.h"

/* In pointer units, so that every cell and every gap is the same number of pixels. */
typedef struct {
    Point origin;
    int side, gap;
    int group, group_gap; /* after every `group` cells the gap is this much wider */
    ttt_board board;
    bool flipped; /* row 1 is at the bottom */
} Grid;

/* Whether a board is drawn with row 1 at the bottom. Marks never fall upwards. */
bool grid_is_flipped(ttt_board board, bool rows_from_bottom);

/* The cell that is seen in the place of `cell`, which is also the place where `cell` is seen. */
int grid_cell_seen(ttt_board board, bool flipped, int cell);

/* How many cells make a group, along either side. */
int grid_group(ttt_board board);

/* The largest that fits in the middle of `room`. */
Grid grid_fit(ttt_board board, bool flipped, Rect room);

Rect grid_cell(Grid grid, int cell);
Rect grid_small_board(Grid grid, int small);

/* Gives a line or a stroke its place, its size and its slope. Call it after setting the look. */
void stretch_between(Widget *widget, Rect from, Rect to);

#endif
