/* A mark falls to the lowest free square of its column. */
#include "core/lines.h"
#include "core/variant.h"

static ttt_refusal can_play(const ttt_position *position, int cell) {
    int landing = ttt_end_of_fall(position, cell);
    if (position->cells[landing]) return TTT_COLUMN_FULL;
    if (position->cells[cell]) return TTT_TAKEN;
    return cell == landing ? TTT_ALLOWED : TTT_NOT_LOWEST;
}

static int legal(const ttt_position *position, int moves[TTT_MAX_CELLS]) {
    int width = position->board.width, cells = ttt_board_cells(position->board), count = 0;
    for (int cell = 0; cell < cells; cell++) {
        moves[count] = cell;
        count += !position->cells[cell] && (cell + width >= cells || position->cells[cell + width]);
    }
    return count;
}

const ttt_variant ttt_gravity = {
    .name = "gravity",
    .title = N_("Gravity"),
    .summary = N_("Marks fall, and the first to make a line wins"),
    .games = {{"four-in-a-row",
               N_("Four in a Row"),
               N_("Marks fall, and four in a row win"),
               {7, 6, 4, TTT_GRAVITY},
               "d d e c c f d e"}},
    .rules =
        {
            [3] = N_("Take turns to pick a column, and your mark falls to its lowest free square. "
                     "Three or more of your marks in a row win: across, down or diagonally. A full "
                     "board with no such line is a draw."),
            [4] = N_("Take turns to pick a column, and your mark falls to its lowest free square. "
                     "Four or more of your marks in a row win: across, down or diagonally. A full "
                     "board with no such line is a draw."),
            [5] = N_("Take turns to pick a column, and your mark falls to its lowest free square. "
                     "Five or more of your marks in a row win: across, down or diagonally. A full "
                     "board with no such line is a draw."),
            [6] = N_("Take turns to pick a column, and your mark falls to its lowest free square. "
                     "Six or more of your marks in a row win: across, down or diagonally. A full "
                     "board with no such line is a draw."),
        },
    .legend = N_("Point anywhere in a column to see where your mark will land."),
    .marks_fall = true,
    .can_play = can_play,
    .legal = legal,
    .lines = ttt_lines_of_k_or_more,
};
