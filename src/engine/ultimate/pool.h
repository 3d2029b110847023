/* The nodes of a search tree, and the fixed store that they come from. */
#ifndef TTT_ENGINE_ULTIMATE_POOL_H
#define TTT_ENGINE_ULTIMATE_POOL_H

#include "engine/ultimate/bitboard.h"

enum { TTT_LAST_NODE = (1 << 22) - 1, WORTH_ONE = 64, PRIOR_ONE = UINT8_MAX };

/* Worth is to the side that made `move`. */
typedef struct {
    union {
        uint32_t visits;
        uint32_t next_spare; /* in the first node of a spare brood */
    };
    uint32_t total;         /* of worth over the visits, in parts of WORTH_ONE */
    unsigned children : 22; /* the index of the first; the rest follow it */
    unsigned workers : 5;   /* the threads that have claimed this node or one below it */
    unsigned claimed : 1;   /* all that is below it belongs to one thread for now */
    unsigned at_least : 2, at_most : 2;
    ttt_square move;
    uint8_t child_count;
    uint8_t prior; /* the network's chance that the move is best, in parts of PRIOR_ONE */
} ttt_node;

/* Broods of children are cut from `nodes`, which stay the caller's. Those given back wait in a list
 * for each size, linked by index plus one. It starts as (ttt_pool){.nodes = n, .capacity = c}.
 * Pools may share `nodes`: each cuts from `used` up to `capacity`, and takes back any brood. */
typedef struct {
    ttt_node *nodes;
    uint32_t capacity, used;
    bool ran_out;
    uint32_t spare[TTT_ULTIMATE_CELLS + 1];
} ttt_pool;

/* Gives a leaf `count` children for the caller to fill in, unless there is no room. */
TTT_MUST_USE bool ttt_pool_take(ttt_pool *pool, ttt_node *parent, int count);

/* Makes a node a leaf again, in constant time however large its subtree is. */
void ttt_pool_give_back(ttt_pool *pool, ttt_node *parent);

/* Copies what is below `root` in `from` into `to`. So that it fits, the nodes with the fewest
 * visits become leaves. Returns how many nodes were copied. */
uint32_t ttt_pool_copy(const ttt_node *from, ttt_node *root, ttt_node *to, uint32_t room);

#endif
