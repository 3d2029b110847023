#include "desktop/view/board_layout.h"

#include <string.h>

BoardPlan plan_of(const Widget *widget) {
    BoardPlan plan = {0};
    /* It is copied because a widget's data is not aligned. */
    if (widget->data_size == sizeof plan) memcpy(&plan, widget->data, sizeof plan);
    return plan;
}

static double offset_of(const Layout *layout, int index) {
    int groups = index / layout->group;
    return index * (layout->side + layout->gap) + groups * layout->group_gap;
}

Box layout_cell(const Layout *layout, int column, int row) {
    Box cell = {layout->first.x + offset_of(layout, column),
                layout->first.y + offset_of(layout, row), layout->side, layout->side};
    return rect_box(box_rect(cell, 1));
}

static Box spanning(Box first, Box last) {
    return (Box){first.x, first.y, last.x + last.w - first.x, last.y + last.h - first.y};
}

Box layout_block(const Layout *layout, int column, int row, int cells) {
    return spanning(layout_cell(layout, column, row),
                    layout_cell(layout, column + cells - 1, row + cells - 1));
}

Box layout_cells(const Layout *layout) {
    return spanning(layout_cell(layout, 0, 0),
                    layout_cell(layout, layout->columns - 1, layout->rows - 1));
}

double layout_border(const Layout *layout, int index) {
    if (index == 0) return -layout->gap / 2;
    return (offset_of(layout, index - 1) + layout->side + offset_of(layout, index)) / 2;
}
