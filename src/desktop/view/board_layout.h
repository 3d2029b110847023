/* Where the parts of a board lie, in pixels, whether it is played on or is a miniature. */
#ifndef TTT_VIEW_BOARD_LAYOUT_H
#define TTT_VIEW_BOARD_LAYOUT_H

#include "desktop/ui/widget.h"
#include "desktop/view/shapes.h"

/* It has no padding, so that it can be hashed. */
typedef struct {
    Box slab;     /* the whole board, with its rim */
    Vector first; /* the corner of the top left cell */
    double side, gap, group_gap;
    double rim;
    int columns, rows, group;
    short falls, miniature;
} Layout;

/* The plan of the board that a widget belongs to; all zero if it belongs to none. */
BoardPlan plan_of(const Widget *widget);

/* In whole pixels, rounded as the cell's widget is. */
Box layout_cell(const Layout *layout, int column, int row);

/* Around a square of cells, and around all of them. */
Box layout_block(const Layout *layout, int column, int row, int cells);
Box layout_cells(const Layout *layout);

/* Midway between a cell and the one before it, from the first cell's corner. */
double layout_border(const Layout *layout, int index);

static inline bool layout_is_grouped(const Layout *layout) {
    return layout->group < layout->columns;
}

/* Whether a board has so many cells that its marks should fill them. */
static inline bool board_is_crowded(int columns, int rows) {
    return columns > 5 || rows > 5;
}

#endif
