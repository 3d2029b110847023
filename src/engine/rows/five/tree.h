/* Principal-variation search, in which a move costs more depth the less the network likes it. It
 * prunes by guesswork, so its scores prove nothing. */
#ifndef TTT_ENGINE_ROWS_FIVE_TREE_H
#define TTT_ENGINE_ROWS_FIVE_TREE_H

#include "engine/effort.h"
#include "engine/rows/five/judge.h"
#include "engine/rows/five/memory.h"

enum { PLY = 16 }; /* depth counts in these parts of a ply */

typedef struct {
    ttt_grid grid;
    ttt_view view;
    int ply;
} ttt_node;

/* One thread's search. */
typedef struct {
    ttt_judge judge;
    ttt_memory memory;
    ttt_effort effort;
    int blur;
    uint32_t salt; /* which positions the blur flatters */
    int16_t history[2][TTT_MAX_CELLS];
    ttt_node root;
    ttt_moves root_moves; /* at least one, and none that wins at once */
} ttt_tree;

/* Searches the root's moves, `favourite` first. If the effort stops it, the result covers the moves
 * that were finished; the move is TTT_NO_CELL if none was. */
ttt_choice ttt_tree_search(ttt_tree *tree, int favourite, int depth, int alpha, int beta);

#endif
