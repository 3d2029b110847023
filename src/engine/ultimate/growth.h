/* Grows a tree until a goal is met, on one thread or several. */
#ifndef TTT_ENGINE_ULTIMATE_GROWTH_H
#define TTT_ENGINE_ULTIMATE_GROWTH_H

#include "engine/limit.h"
#include "engine/ultimate/tree.h"

/* A proof meets any goal. */
typedef struct {
    int playouts;         /* of all threads together; the last batch may go beyond it */
    bool brief_if_forced; /* stop early if every move but one loses */
    const ttt_limit *limit;
} ttt_goal;

/* Afterwards the tree is only fit to be read. */
void ttt_grow_to(ttt_tree *tree, ttt_goal goal, int threads);

#endif
