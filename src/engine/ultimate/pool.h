/* The nodes of a search tree, and the fixed store that they come from. */
#ifndef TTT_ENGINE_ULTIMATE_POOL_H
#define TTT_ENGINE_ULTIMATE_POOL_H

#include "engine/ultimate/bitboard.h"

enum { TTT_LAST_NODE = (1 << 22) - 1 };

/* Worth is to the side that made `move`. */
typedef struct {
    union {
        uint32_t visits;     /* one for each playout */
        uint32_t next_spare; /* in the first node of a spare brood */
    };
    uint32_t total;         /* of worth, over the visits */
    unsigned children : 22; /* the index of the first; the rest follow it */
    unsigned workers : 5;   /* the threads that have claimed this node or one below it */
    unsigned claimed : 1;   /* all that is below it belongs to one thread for now */
    unsigned at_least : 2, at_most : 2;
    ttt_square move;
    uint8_t child_count;
    int8_t appeal; /* of the move, before any playout */
} ttt_node;

/* Broods of children are cut from `nodes`, which stay the caller's. Those given back wait in a list
 * for each size, linked by index plus one. It starts as (ttt_pool){.nodes = n, .capacity = c}.
 * Pools may share `nodes`: each cuts from `used` up to `capacity`, and takes back any brood. */
typedef struct {
    ttt_node *nodes;
    uint32_t capacity, used;
    uint32_t spare[TTT_ULTIMATE_CELLS + 1];
} ttt_pool;

/* Gives a leaf `count` children for the caller to fill in, unless there is no room. */
TTT_MUST_USE bool ttt_pool_take(ttt_pool *pool, ttt_node *parent, int count);

/* Makes a node a leaf again, in constant time however large its subtree is. */
void ttt_pool_give_back(ttt_pool *pool, ttt_node *parent);

#endif
