#include "engine/ultimate/keeping.h"

#include <string.h>

#include "engine/kept.h"

enum { OWNER = 1, MOST_KEPT = 1 << 18, NODES_A_VISIT = 8 };

typedef struct {
    ttt_bitboard board;
    ttt_node root;
    ttt_node nodes[];
} Branch;

static bool is_same(const ttt_bitboard *a, const ttt_bitboard *b) {
    return a->turn == b->turn && a->open == b->open &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

static const ttt_node *find(const ttt_tree *tree, const Branch *branch) {
    if (is_same(&branch->board, &tree->board)) return &branch->root;
    const ttt_node *children = branch->nodes + branch->root.children;
    for (int i = 0; i < branch->root.child_count; i++) {
        ttt_bitboard board = branch->board;
        ttt_bitboard_play(tree->grids, &board, children[i].move);
        if (is_same(&board, &tree->board)) return &children[i];
    }
    return NULL;
}

void ttt_tree_recall(ttt_tree *tree, ttt_kept **slot) {
    ttt_kept *kept = kept_take(slot, OWNER);
    if (!kept) return;
    const Branch *branch = (const Branch *)kept->room;
    const ttt_node *root = find(tree, branch);
    if (root && root->child_count > 0 && root->visits < TTT_MOST_VISITS / 2) {
        tree->root = *root;
        tree->pool.used =
            ttt_pool_copy(branch->nodes, &tree->root, tree->pool.nodes, tree->pool.capacity / 2);
    }
    free(kept);
}

void ttt_tree_keep(const ttt_tree *tree, const ttt_node *child, ttt_kept **slot) {
    if (!slot || child->child_count == 0) return;
    uint32_t room =
        (uint32_t)ttt_min(TTT_ULTIMATE_CELLS + (int)child->visits * NODES_A_VISIT, MOST_KEPT);
    *slot = kept_new(OWNER, sizeof(Branch) + room * sizeof *child);
    if (!*slot) return;
    Branch *branch = (Branch *)(*slot)->room;
    *branch = (Branch){tree->board, *child};
    ttt_bitboard_play(tree->grids, &branch->board, child->move);
    ttt_pool_copy(tree->pool.nodes, &branch->root, branch->nodes, room);
}
