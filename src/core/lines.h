/* Straight runs of like marks, which most variants are judged by. */
#ifndef TTT_CORE_LINES_H
#define TTT_CORE_LINES_H

#include "core/position.h"

typedef struct {
    int column, row;
} ttt_step;

extern const ttt_step ttt_directions[TTT_DIRECTIONS];

/* Lists the unbroken runs through the mark on `cell` that have from `board.k` to `longest` marks,
 * and returns how many there are. */
int ttt_lines_through(ttt_board board, const uint8_t *cells, int cell, int longest,
                      ttt_line lines[TTT_DIRECTIONS]);

/* The usual `lines` of a variant: k marks or more. */
int ttt_lines_of_k_or_more(const ttt_position *position, int cell, ttt_line lines[TTT_DIRECTIONS]);

/* Whether the square below is free. */
static inline bool ttt_is_floating(const ttt_position *position, int cell) {
    int below = cell + position->board.width;
    return below < ttt_board_cells(position->board) && !position->cells[below];
}

/* Where a mark would come to rest in a cell's column: at the top, if that is full. */
static inline int ttt_end_of_fall(const ttt_position *position, int cell) {
    int width = position->board.width;
    for (cell %= width; ttt_is_floating(position, cell);) cell += width;
    return cell;
}

#endif
