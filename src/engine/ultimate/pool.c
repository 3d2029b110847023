#include "engine/ultimate/pool.h"

bool ttt_pool_take(ttt_pool *pool, ttt_node *parent, int count) {
    if (pool->spare[count]) {
        parent->children = (pool->spare[count] - 1) & TTT_LAST_NODE;
        ttt_node *brood = pool->nodes + parent->children;
        pool->spare[count] = brood->next_spare;
        /* What hung below a spare brood comes back only now. */
        for (int i = 0; i < count; i++) ttt_pool_give_back(pool, &brood[i]);
    } else if (pool->capacity - pool->used >= (uint32_t)count) {
        parent->children = pool->used & TTT_LAST_NODE;
        pool->used += (uint32_t)count;
    } else {
        return false;
    }
    parent->child_count = (uint8_t)count;
    return true;
}

void ttt_pool_give_back(ttt_pool *pool, ttt_node *parent) {
    if (parent->child_count == 0) return;
    pool->nodes[parent->children].next_spare = pool->spare[parent->child_count];
    pool->spare[parent->child_count] = parent->children + 1U;
    parent->child_count = 0;
}
