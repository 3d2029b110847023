/* Grows a tree until a goal is met, on one thread or several. */
#ifndef TTT_ENGINE_ULTIMATE_GROWTH_H
#define TTT_ENGINE_ULTIMATE_GROWTH_H

#include "engine/limit.h"
#include "engine/ultimate/tree.h"

/* A proof meets any goal. */
typedef struct {
    int visits;           /* that the root has in the end, from all threads together */
    bool brief_if_forced; /* stop early if every move but one loses */
    const ttt_limit *limit;
} ttt_goal;

/* A tree that fills its pool is cut back, and grows on. Afterwards it is only fit to be read. */
void ttt_grow_to(ttt_tree *tree, ttt_goal goal, int threads);

#endif
