#include "ultimate_uct.h"

#include <math.h>

#include "core/random.h"
#include "engine/limit.h"
#include "engine/processor.h"
#include "engine/ultimate/uniform.h"

enum { MOST_NODES = 1 << 23, PLAYOUTS_PER_CHECK = 128 };

static const float EXPLORATION = 1.0F; /* for worth from 0 to 2 */

/* Worth is to the side that made `move`. */
typedef struct {
    float visits, total;
    int children;
    uint8_t child_count;
    ttt_square move;
} Node;

typedef struct {
    const ttt_grids *grids;
    ttt_random random;
    Node *nodes;
    int used;
    bool fast;
} Search;

static void expand(Search *search, Node *node, const ttt_bitboard *board) {
    ttt_square moves[TTT_ULTIMATE_CELLS];
    int count = ttt_bitboard_legal(board, moves);
    if (search->used + count > MOST_NODES) return;
    node->children = search->used;
    node->child_count = (uint8_t)count;
    for (; count > 0; count--) {
        int drawn = ttt_random_below(&search->random, count);
        search->nodes[search->used++] = (Node){.move = moves[drawn]};
        moves[drawn] = moves[count - 1];
    }
}

static Node *select_child(const Search *search, const Node *node) {
    Node *children = search->nodes + node->children, *best = children;
    float curiosity = EXPLORATION * sqrtf(logf(node->visits + 1)), highest = -1;
    for (Node *child = children; child < children + node->child_count; child++) {
        if (child->visits == 0) return child;
        float bound = (child->total + curiosity * sqrtf(child->visits)) / child->visits;
        best = bound > highest ? child : best;
        highest = bound > highest ? bound : highest;
    }
    return best;
}

static int play_out(Search *search, const ttt_bitboard *board) {
    if (!board->open) return board->has_line ? TTT_WON : TTT_DRAWN;
    uint64_t seed = ttt_random_next(&search->random);
    ttt_uniform_tally tally = ttt_uniform_playouts(search->grids, board, 1, seed, search->fast);
    return (int)(TTT_WON * tally.games[TTT_LOST] + tally.games[TTT_DRAWN]);
}

static int visit(Search *search, Node *node, ttt_bitboard *board) {
    if (node->visits == 1 && board->open) expand(search, node, board);
    int worth;
    if (node->child_count > 0) {
        Node *child = select_child(search, node);
        ttt_bitboard_play(search->grids, board, child->move);
        worth = TTT_WON - visit(search, child, board);
    } else {
        worth = play_out(search, board);
    }
    node->visits++;
    node->total += (float)worth;
    return worth;
}

ttt_thought plain_uct_move(const ttt_position *position, ttt_budget budget) {
    static Node nodes[MOST_NODES];
    ttt_limit limit = ttt_limit_start(budget);
    Search search = {ttt_grids_get(), {budget.seed}, nodes, 0, ttt_has_fast_path()};
    ttt_bitboard start = ttt_bitboard_from(search.grids, position);
    Node root = {0};
    do {
        for (int i = 0; i < PLAYOUTS_PER_CHECK; i++) {
            ttt_bitboard board = start;
            visit(&search, &root, &board);
        }
    } while (!ttt_limit_reached(&limit));

    const Node *best = nodes;
    for (int i = 1; i < root.child_count; i++)
        if (nodes[i].visits > best->visits) best = &nodes[i];
    return (ttt_thought){.move = ttt_cell_at(best->move.small, best->move.place),
                         .nodes = (uint64_t)root.visits,
                         .ms = ttt_limit_elapsed_ms(&limit)};
}
