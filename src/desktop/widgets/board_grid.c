#include "desktop/widgets/board_grid.h"

#include <math.h>

bool grid_is_flipped(ttt_board board, bool rows_from_bottom) {
    return rows_from_bottom && !ttt_board_marks_fall(board);
}

int grid_cell_seen(ttt_board board, bool flipped, int cell) {
    if (!flipped) return cell;
    return (board.height - 1 - cell / board.width) * board.width + cell % board.width;
}

int grid_group(ttt_board board) {
    return ttt_board_has_small_boards(board) ? 3 : TTT_MAX_SIDE;
}

static int offset_of(Grid grid, int index) {
    return index * (grid.side + grid.gap) + index / grid.group * grid.group_gap;
}

Grid grid_fit(ttt_board board, bool flipped, Rect room) {
    bool grouped = ttt_board_has_small_boards(board);
    double pitch = fmin((double)room.w / board.width, (double)room.h / board.height);
    Grid grid = {.gap = ttt_max(1, (int)lround(pitch * (grouped ? 0.065 : 0.085))),
                 .group = grid_group(board),
                 .group_gap = grouped ? (int)lround(pitch * 0.27) : 0,
                 .board = board,
                 .flipped = flipped};
    int across = room.w - offset_of(grid, board.width - 1);
    int down = room.h - offset_of(grid, board.height - 1);
    grid.side = ttt_min(across / board.width, down / board.height);
    grid.origin = (Point){room.x + (across - grid.side * board.width) / 2,
                          room.y + (down - grid.side * board.height) / 2};
    return grid;
}

Rect grid_cell(Grid grid, int cell) {
    int place = grid_cell_seen(grid.board, grid.flipped, cell), columns = grid.board.width;
    return (Rect){grid.origin.x + offset_of(grid, place % columns),
                  grid.origin.y + offset_of(grid, place / columns), grid.side, grid.side};
}

Rect grid_small_board(Grid grid, int small) {
    return rect_union(grid_cell(grid, ttt_cell_at(small, 0)),
                      grid_cell(grid, ttt_cell_at(small, 8)));
}

void stretch_between(Widget *widget, Rect from, Rect to) {
    widget->rect = rect_union(from, to);
    widget->look.size = from.w;
    if ((to.x - from.x) * (to.y - from.y) < 0) widget->look.flags |= LOOK_RISING;
}
