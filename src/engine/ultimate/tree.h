/* A search that grows a tree one leaf at a time, led by the network. Beside its average, each node
 * has bounds on its true worth, which come only from the rules; where they meet, the node is
 * proved. */
#ifndef TTT_ENGINE_ULTIMATE_TREE_H
#define TTT_ENGINE_ULTIMATE_TREE_H

#include "core/random.h"
#include "engine/ultimate/network.h"
#include "engine/ultimate/pool.h"

enum { TTT_MOST_VISITS = UINT32_MAX / (TTT_WON * WORTH_ONE) }; /* more could overflow a total */

typedef struct {
    const ttt_ultimate_network *network;
    bool fast;  /* needs ttt_has_fast_path */
    float blur; /* each position's log-odds are misjudged by up to this, */
    float whim; /* and those of each move from the root by up to this */
} ttt_manner;

typedef struct {
    const ttt_grids *grids;
    ttt_bitboard board; /* at the root */
    ttt_random random;
    ttt_node root;
    ttt_pool pool;
    ttt_manner manner;
} ttt_tree;

/* Readies a tree whose root is all zero, or comes from an earlier tree. The game is not over, and
 * the pool has room for TTT_ULTIMATE_CELLS more nodes. `barred` is as in a budget. */
void ttt_tree_start(ttt_tree *tree, const bool *barred);

/* Visits it so many times more, unless the root is proved first or the pool runs out. */
void ttt_tree_grow(ttt_tree *tree, int visits);

/* The child to visit next, of an unproved node that has children. NULL if other threads have
 * claimed all that matter. */
ttt_node *ttt_tree_most_promising(const ttt_tree *tree, const ttt_node *node);

/* Brings a node's bounds up to date after a visit to `child`, and frees what that made useless. */
void ttt_tree_learn(ttt_tree *tree, ttt_node *node, ttt_node *child);

/* Counts visits whose total worth to the node's opponent is `against`. It returns their total
 * worth to the node, within its bounds. */
int ttt_node_count(ttt_node *node, int visits, int against);

const ttt_node *ttt_tree_best(const ttt_tree *tree);

/* Whether every move but one is proved to lose. */
bool ttt_tree_is_forced(const ttt_tree *tree);

static inline bool ttt_node_is_proved(const ttt_node *node) {
    return node->at_least == node->at_most;
}

/* The average worth, within the bounds. */
float ttt_node_worth(const ttt_node *node);

#endif
