/* Carries the part of a tree that is still of use from one move to the next. */
#ifndef TTT_ENGINE_ULTIMATE_KEEPING_H
#define TTT_ENGINE_ULTIMATE_KEEPING_H

#include "engine/engine.h"
#include "engine/ultimate/tree.h"

/* Gives a new tree whatever the slot holds of its position, if that is at most one move on from
 * the one that was kept, and empties the slot. */
void ttt_tree_recall(ttt_tree *tree, ttt_kept **slot);

/* Keeps what is below one of the root's children. */
void ttt_tree_keep(const ttt_tree *tree, const ttt_node *child, ttt_kept **slot);

#endif
