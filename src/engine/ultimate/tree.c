#include "engine/ultimate/tree.h"

#include <assert.h>
#include <math.h>

#include "engine/ultimate/appeal.h"
#include "engine/ultimate/dice.h"

static const float EXPLORATION = 0.9F;
static const float WORTH_OF_APPEAL = 0.4F;
static const float IMAGINED_VISITS = 16;

static ttt_node leaf(ttt_square move) {
    return (ttt_node){.move = move, .at_least = TTT_LOST, .at_most = TTT_WON};
}

static ttt_node *children_of(const ttt_tree *tree, const ttt_node *node) {
    return tree->pool.nodes + node->children;
}

/* Gives a leaf its children if there is room. They are shuffled, because order breaks ties. */
static void expand(ttt_tree *tree, ttt_node *node, const ttt_bitboard *board) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(board, moves);
    if (!ttt_pool_take(&tree->pool, node, count)) return;
    uint64_t dice = ttt_random_next(&tree->random);
    for (ttt_node *child = children_of(tree, node); count > 0; count--, child++) {
        unsigned drawn = ttt_roll(&dice, count);
        *child = leaf(moves[drawn]);
        if (!tree->manner.naive)
            child->appeal = (int8_t)ttt_appeal(tree->grids, board, moves[drawn]);
        moves[drawn] = moves[count - 1];
    }
}

/* Proves a leaf where the game is over, or the reply wins it. */
static void prove_by_rules(const ttt_tree *tree, ttt_node *node, const ttt_bitboard *board) {
    if (board->has_line)
        node->at_least = TTT_WON;
    else if (!board->open)
        node->at_least = node->at_most = TTT_DRAWN;
    else if (ttt_bitboard_can_win(tree->grids, board))
        node->at_most = TTT_LOST;
}

/* A move is worth what the best reply leaves. */
static void prove_by_children(const ttt_tree *tree, ttt_node *node) {
    const ttt_node *children = children_of(tree, node);
    int sure = TTT_LOST, possible = TTT_LOST;
    for (int i = 0; i < node->child_count; i++) {
        sure = ttt_max(sure, children[i].at_least);
        possible = ttt_max(possible, children[i].at_most);
    }
    node->at_least = (unsigned)(TTT_WON - possible) & 3U;
    node->at_most = (unsigned)(TTT_WON - sure) & 3U;
}

/* UCB1, as if each child began with some visits as good as its siblings', plus its appeal. The
 * logarithm is a whole number, because C libraries differ and a seed must repeat on any machine. */
ttt_node *ttt_tree_most_promising(const ttt_tree *tree, const ttt_node *node) {
    ttt_node *children = children_of(tree, node), *best = NULL;
    int sure = TTT_WON - node->at_most;
    float curiosity = EXPLORATION * sqrtf((float)(32 - __builtin_clz(node->visits + 1)));
    float usual = TTT_WON - ((float)node->total + TTT_DRAWN) / ((float)node->visits + 1);
    float imagined = usual * IMAGINED_VISITS, best_promise = -INFINITY;
    for (ttt_node *child = children; child < children + node->child_count; child++) {
        if (child->at_most <= sure || child->claimed) continue;
        float visits = (float)child->visits + IMAGINED_VISITS;
        float total = (float)child->total + imagined + WORTH_OF_APPEAL * (float)child->appeal;
        float promise = (total + curiosity * sqrtf(visits)) / visits;
        best = promise > best_promise ? child : best;
        best_promise = promise > best_promise ? promise : best_promise;
    }
    return best;
}

void ttt_tree_learn(ttt_tree *tree, ttt_node *node, ttt_node *child) {
    if (child->at_least > TTT_LOST || child->at_most < TTT_WON) prove_by_children(tree, node);
    if (ttt_node_is_proved(child) && !child->workers) ttt_pool_give_back(&tree->pool, child);
}

int ttt_node_count(ttt_node *node, int playouts, int against) {
    int total = ttt_clamp(TTT_WON * playouts - against, node->at_least * playouts,
                          node->at_most * playouts);
    node->visits += playouts;
    node->total += total;
    return total;
}

/* Goes down from an unproved node to a leaf, plays a batch out, and returns its worth to the node.
 * Children take memory, so a leaf gets them only when it is reached again. */
static int visit(ttt_tree *tree, ttt_node *node, ttt_bitboard *board) {
    if (node->child_count == 0) {
        if (node->visits == 0)
            prove_by_rules(tree, node, board);
        else
            expand(tree, node, board);
    }
    int against = 0;
    if (node->child_count > 0) {
        ttt_node *child = ttt_tree_most_promising(tree, node);
        ttt_bitboard_play(tree->grids, board, child->move);
        against = visit(tree, child, board);
        ttt_tree_learn(tree, node, child);
    } else if (!ttt_node_is_proved(node)) {
        against =
            ttt_playouts(tree->grids, board, tree->manner.batch, ttt_random_next(&tree->random));
    }
    return ttt_node_count(node, tree->manner.batch.games, against);
}

ttt_tree ttt_tree_new(const ttt_grids *grids, ttt_bitboard board, uint64_t seed, ttt_pool pool,
                      ttt_manner manner) {
    assert(board.open && pool.capacity >= TTT_ULTIMATE_CELLS);
    ttt_tree tree = {grids, board, {seed}, leaf((ttt_square){0}), pool, manner};
    expand(&tree, &tree.root, &board);
    return tree;
}

void ttt_tree_grow(ttt_tree *tree, int playouts) {
    for (; playouts > 0 && !ttt_node_is_proved(&tree->root); playouts -= tree->manner.batch.games) {
        ttt_bitboard board = tree->board;
        visit(tree, &tree->root, &board);
    }
}

float ttt_node_worth(const ttt_node *node) {
    float average = node->visits ? (float)node->total / (float)node->visits : TTT_DRAWN;
    return fminf(fmaxf(average, node->at_least), node->at_most);
}

/* What a move can be trusted to bring: its average, less a doubt that visits wear down. Of lost
 * moves, the one that took longest to refute is the likeliest to be answered wrongly. */
static float merit(const ttt_node *node) {
    float doubt = 1 / sqrtf((float)node->visits + 1);
    if (node->at_most == TTT_LOST) return -2 - doubt;
    float trusted = ttt_node_worth(node) - doubt;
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
