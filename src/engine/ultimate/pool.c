#include "engine/ultimate/pool.h"

#include <string.h>

/* About how many nodes stay, for each time that the fewest visits kept go into the root's. */
enum { NODES_A_SHARE = 24 };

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
        pool->ran_out = true;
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

uint32_t ttt_pool_copy(const ttt_node *from, ttt_node *root, ttt_node *to, uint32_t room) {
    uint32_t used = 0, least_visits = (uint32_t)((uint64_t)root->visits * NODES_A_SHARE / room);
    for (uint32_t done = 0; done <= used; done++) {
        ttt_node *node = done ? &to[done - 1] : root;
        if ((done && node->visits < least_visits) || node->child_count > room - used)
            node->child_count = 0;
        if (node->child_count == 0) continue;
        memcpy(to + used, from + node->children, node->child_count * sizeof *to);
        node->children = used & TTT_LAST_NODE;
        used += node->child_count;
    }
    return used;
}
