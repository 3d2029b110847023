#include "engine/ultimate/ultimate.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/ultimate/tree.h"

enum {
    MOST_NODES = (48 << 20) / sizeof(ttt_node),
    STACK_NODES = 1024,
    PLAYOUTS_PER_CHECK = 128,
    PLAYOUTS_WHEN_FORCED = 10000, /* not to choose the move, but to judge the position */
    FULL_EXPECTATION = 1000,
};

static const uint32_t PLAYOUTS[] = {
    [TTT_EASY] = 6, [TTT_MEDIUM] = 100, [TTT_HARD] = 2000, [TTT_BEST] = 400000};

static const ttt_value VALUES[] = {
    [TTT_LOST] = TTT_PROVED_LOSS, [TTT_DRAWN] = TTT_PROVED_DRAW, [TTT_WON] = TTT_PROVED_WIN};

/* Only an open-ended search goes on once the move is forced. */
static bool should_stop(const ttt_tree *tree, uint32_t playouts, const ttt_limit *limit) {
    uint32_t done = tree->root.visits;
    if (done == playouts || ttt_node_is_proved(&tree->root)) return true;
    if (done % PLAYOUTS_PER_CHECK != 0) return false;
    if (playouts < TTT_MOST_PLAYOUTS && done >= PLAYOUTS_WHEN_FORCED && ttt_tree_is_forced(tree))
        return true;
    return ttt_limit_reached(limit);
}

static ttt_thought conclude(const ttt_tree *tree) {
    const ttt_node *best = ttt_tree_best(tree);
    ttt_thought thought = {
        .move = ttt_cell_at(best->move.small, best->move.place),
        .expectation = (int)(ttt_node_worth(best) * FULL_EXPECTATION / TTT_WON),
        .nodes = tree->root.visits,
    };
    if (ttt_node_is_proved(&tree->root)) {
        int worth = TTT_WON - tree->root.at_least;
        thought.value = VALUES[worth];
        thought.expectation = worth * FULL_EXPECTATION / TTT_WON;
    } else {
        thought.expectation = ttt_clamp(thought.expectation, 1, FULL_EXPECTATION - 1);
    }
    return thought;
}

static ttt_thought search(const ttt_position *position, uint32_t playouts, uint64_t seed,
                          const ttt_limit *limit) {
    ttt_grids grids;
    ttt_grids_fill(&grids);
    ttt_bitboard board = ttt_bitboard_from(&grids, position);
    ttt_square win;
    if (ttt_bitboard_winning_move(&grids, &board, &win))
        return (ttt_thought){.move = ttt_cell_at(win.small, win.place),
                             .value = TTT_PROVED_WIN,
                             .expectation = FULL_EXPECTATION};

    /* A playout expands one node at most. Without memory, a small tree still finds a fair move. */
    uint64_t needed = ((uint64_t)playouts + 1) * TTT_ULTIMATE_CELLS;
    uint32_t capacity = needed < MOST_NODES ? (uint32_t)needed : MOST_NODES;
    ttt_node stack[STACK_NODES], *heap = malloc(capacity * sizeof *heap);
    ttt_pool pool = {.nodes = heap ? heap : stack, .capacity = heap ? capacity : STACK_NODES};
    ttt_tree tree = ttt_tree_new(&grids, board, seed, pool);
    while (!should_stop(&tree, playouts, limit)) ttt_tree_grow(&tree);
    ttt_thought thought = conclude(&tree);
    free(heap);
    return thought;
}

ttt_thought ttt_ultimate_move(const ttt_position *position, ttt_level level, ttt_budget budget,
                              const ttt_limit *limit) {
    assert(level >= TTT_EASY && level <= TTT_BEST);
    bool open_ended = level == TTT_BEST && budget.use_all_time;
    return search(position, open_ended ? TTT_MOST_PLAYOUTS : PLAYOUTS[level], budget.seed, limit);
}

ttt_thought ttt_ultimate_solve(const ttt_position *position, ttt_budget budget,
                               const ttt_limit *limit) {
    return search(position, TTT_MOST_PLAYOUTS, budget.seed, limit);
}
