#include "engine/ultimate/tree.h"

#include <assert.h>
#include <math.h>

#include "engine/ultimate/dice.h"

/* These come from matches. Worth runs from 0 to 2. */
static const float CURIOSITY = 0.9F;
static const float CURIOSITY_A_DOUBLING = 0.04F; /* of a node's visits */
static const float FIRST_DOUBT = 0.2F;           /* of a move that has not been visited */
static const float SHARPNESS = 0.72F;            /* below 1, it evens out the network's ranking */

static ttt_node *children_of(const ttt_tree *tree, const ttt_node *node) {
    return tree->pool.nodes + node->children;
}

/* Nearly e to a power. C libraries differ, and a seed must repeat on any machine. */
static float exponential(float power) {
    float value = 1 + (power < -20 ? -20 : power > 20 ? 20 : power) / 256;
    for (int i = 0; i < 8; i++) value *= value;
    return value;
}

static float noise(ttt_tree *tree, float most) {
    return most == 0 ? 0 : most * ((float)ttt_roll(&tree->random.state, 2001) / 1000 - 1);
}

/* Bounds only ever tighten. */
static void bound(ttt_node *node, int at_least, int at_most) {
    node->at_least = (unsigned)ttt_max(node->at_least, at_least) & 3U;
    node->at_most = (unsigned)ttt_min(node->at_most, at_most) & 3U;
}

/* Proves a node where the game is over, or the reply wins it. */
static void prove_by_rules(const ttt_tree *tree, ttt_node *node, const ttt_bitboard *board) {
    if (board->has_line)
        bound(node, TTT_WON, TTT_WON);
    else if (!board->open)
        bound(node, TTT_DRAWN, TTT_DRAWN);
    else if (ttt_bitboard_can_win(tree->grids, board))
        bound(node, TTT_LOST, TTT_LOST);
}

/* A move is worth what the best reply leaves. */
static void prove_by_children(const ttt_tree *tree, ttt_node *node) {
    const ttt_node *children = children_of(tree, node);
    int sure = TTT_LOST, possible = TTT_LOST;
    for (int i = 0; i < node->child_count; i++) {
        sure = ttt_max(sure, children[i].at_least);
        possible = ttt_max(possible, children[i].at_most);
    }
    bound(node, TTT_WON - possible, TTT_WON - sure);
}

/* Where the opponent is one move from winning, the moves that allow it need no visit. */
static void add_children(ttt_tree *tree, ttt_node *node, const ttt_bitboard *board,
                         const ttt_square *moves) {
    ttt_node *children = children_of(tree, node);
    for (int i = 0; i < node->child_count; i++)
        children[i] = (ttt_node){.move = moves[i], .at_most = TTT_WON};
    if (!ttt_bitboard_decisive(tree->grids, board, !board->turn)) return;
    for (int i = 0; i < node->child_count; i++) {
        ttt_bitboard next = *board;
        ttt_bitboard_play(tree->grids, &next, moves[i]);
        prove_by_rules(tree, &children[i], &next);
    }
    prove_by_children(tree, node);
}

static void set_priors(ttt_tree *tree, const ttt_node *node, float *promises, float whim) {
    ttt_node *children = children_of(tree, node);
    float total = 0;
    for (int i = 0; i < node->child_count; i++)
        promises[i] = SHARPNESS * promises[i] + noise(tree, whim);
    for (int i = 0; i < node->child_count; i++) {
        promises[i] = children[i].at_most == TTT_LOST ? 0 : exponential(promises[i]);
        total += promises[i];
    }
    for (int i = 0; i < node->child_count && total > 0; i++)
        children[i].prior = (uint8_t)(1 + promises[i] / total * (PRIOR_ONE - 1));
}

/* Gives a node its children if it has none and there is room, and ranks them. Returns the worth to
 * the side to move. */
static int expand(ttt_tree *tree, ttt_node *node, const ttt_bitboard *board,
                  const ttt_description *description, float whim) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    float promises[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(board, moves);
    float score = ttt_ultimate_judge(tree->manner.network, tree->manner.fast, description, moves,
                                     count, promises);
    if (node->child_count == 0 && ttt_pool_take(&tree->pool, node, count))
        add_children(tree, node, board, moves);
    set_priors(tree, node, promises, whim);
    return (int)(TTT_WON * WORTH_ONE / (1 + exponential(noise(tree, tree->manner.blur) - score)) +
                 0.5F);
}

/* Returns the worth to the side to move, unless the leaf is now proved. */
static int judge_leaf(ttt_tree *tree, ttt_node *node, const ttt_bitboard *board) {
    prove_by_rules(tree, node, board);
    if (ttt_node_is_proved(node)) return 0;
    ttt_description description;
    ttt_describe(board, &description);
    bound(node, description.has_line_left[0] ? TTT_LOST : TTT_DRAWN,
          description.has_line_left[1] ? TTT_WON : TTT_DRAWN);
    return ttt_node_is_proved(node) ? 0 : expand(tree, node, board, &description, 0);
}

/* PUCT, as if each child began with one visit that was a little worse than its parent's average. */
ttt_node *ttt_tree_most_promising(const ttt_tree *tree, const ttt_node *node) {
    ttt_node *children = children_of(tree, node), *best = NULL;
    int sure = TTT_WON - node->at_most, doublings = 31 - __builtin_clz(node->visits + 1);
    float curiosity = (CURIOSITY + CURIOSITY_A_DOUBLING * (float)doublings) *
                      sqrtf((float)node->visits) * WORTH_ONE / PRIOR_ONE;
    float imagined = (TTT_WON - FIRST_DOUBT - ttt_node_worth(node)) * WORTH_ONE,
          best_promise = -INFINITY;
    for (ttt_node *child = children; child < children + node->child_count; child++) {
        float promise = ((float)child->total + imagined + curiosity * (float)child->prior) /
                        ((float)child->visits + 1);
        bool better = (child->at_most > sure) & !child->claimed & (promise > best_promise);
        best = better ? child : best;
        best_promise = better ? promise : best_promise;
    }
    return best;
}

void ttt_tree_learn(ttt_tree *tree, ttt_node *node, ttt_node *child) {
    if (child->at_least > TTT_LOST || child->at_most < TTT_WON) prove_by_children(tree, node);
    if (ttt_node_is_proved(child) && !child->workers) ttt_pool_give_back(&tree->pool, child);
}

int ttt_node_count(ttt_node *node, int visits, int against) {
    int parts = visits * WORTH_ONE;
    int total = ttt_clamp(TTT_WON * parts - against, node->at_least * parts, node->at_most * parts);
    node->visits += visits;
    node->total += total;
    return total;
}

/* Goes down from an unproved node to a leaf, and returns the leaf's worth to the node. */
static int visit(ttt_tree *tree, ttt_node *node, ttt_bitboard *board) {
    if (node->child_count == 0) return ttt_node_count(node, 1, judge_leaf(tree, node, board));
    ttt_node *child = ttt_tree_most_promising(tree, node);
    ttt_bitboard_play(tree->grids, board, child->move);
    int against = visit(tree, child, board);
    ttt_tree_learn(tree, node, child);
    return ttt_node_count(node, 1, against);
}

static void drop_barred_moves(ttt_tree *tree, const bool *barred) {
    ttt_node *children = children_of(tree, &tree->root);
    uint8_t kept = 0;
    for (const ttt_node *child = children; child < children + tree->root.child_count; child++)
        if (!barred[ttt_cell_at(child->move.small, child->move.place)]) children[kept++] = *child;
    tree->root.child_count = kept;
}

/* The root's bounds come from its children alone, so that a proof has a move. */
void ttt_tree_start(ttt_tree *tree, const bool *barred) {
    assert(tree->board.open && tree->pool.capacity - tree->pool.used >= TTT_ULTIMATE_CELLS);
    ttt_node *root = &tree->root;
    ttt_description description;
    ttt_describe(&tree->board, &description);
    int against = expand(tree, root, &tree->board, &description, tree->manner.whim);
    if (barred) drop_barred_moves(tree, barred);
    root->at_least = TTT_LOST;
    root->at_most = TTT_WON;
    prove_by_children(tree, root);
    ttt_node_count(root, 1, against);
}

void ttt_tree_grow(ttt_tree *tree, int visits) {
    for (; visits > 0 && !ttt_node_is_proved(&tree->root) && !tree->pool.ran_out; visits--) {
        ttt_bitboard board = tree->board;
        visit(tree, &tree->root, &board);
    }
}

float ttt_node_worth(const ttt_node *node) {
    float average =
        node->visits ? (float)node->total / ((float)node->visits * WORTH_ONE) : TTT_DRAWN;
    return average < node->at_least  ? node->at_least
           : average > node->at_most ? node->at_most
                                     : average;
}

/* What a move can be trusted to bring: its average, less a doubt that visits wear down. Of lost
 * moves, the one that took longest to refute is the likeliest to be answered wrongly. */
static float merit(const ttt_node *node) {
    float doubt = 1 / sqrtf((float)node->visits + 1);
    if (node->at_most == TTT_LOST) return -2 - doubt;
    float trusted =
        (node->visits ? ttt_node_worth(node) : (float)node->prior / PRIOR_ONE / 2 - 0.5F) - doubt;
    return node->at_least > TTT_LOST ? fmaxf(trusted, node->at_least) : trusted;
}

const ttt_node *ttt_tree_best(const ttt_tree *tree) {
    const ttt_node *children = children_of(tree, &tree->root), *best = children;
    for (int i = 1; i < tree->root.child_count; i++)
        if (merit(&children[i]) > merit(best)) best = &children[i];
    return best;
}

bool ttt_tree_is_forced(const ttt_tree *tree) {
    const ttt_node *children = children_of(tree, &tree->root);
    int playable = 0;
    for (int i = 0; i < tree->root.child_count; i++) playable += children[i].at_most > TTT_LOST;
    return playable == 1;
}
