#include "engine/ultimate/ultimate.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/processor.h"
#include "engine/team.h"
#include "engine/ultimate/growth.h"

enum {
    MOST_NODES = (48 << 20) / sizeof(ttt_node),
    STACK_NODES = 1024,
    FULL_EXPECTATION = 1000,
};

static_assert(MOST_NODES - TTT_LAST_NODE <= 1, "a node must be able to name any other");

static const int PLAYOUTS[] = {
    [GRADE_LOW] = 6, [GRADE_MIDDLE] = 50, [GRADE_HIGH] = 2000, [GRADE_FULL] = 2400000};

static const ttt_value VALUES[] = {
    [TTT_LOST] = TTT_PROVED_LOSS, [TTT_DRAWN] = TTT_PROVED_DRAW, [TTT_WON] = TTT_PROVED_WIN};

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

static ttt_manner manner_of(ttt_grade grade, ttt_budget budget) {
    ttt_batch batch = {.games = grade == GRADE_FULL ? TTT_LANES : 1,
                       .fast = !budget.portable && ttt_has_fast_path()};
    return (ttt_manner){.batch = batch, .naive = grade == GRADE_LOW};
}

static void drop_barred_moves(ttt_tree *tree, const ttt_budget *budget) {
    ttt_node *children = tree->pool.nodes + tree->root.children;
    uint8_t kept = 0;
    for (const ttt_node *child = children; child < children + tree->root.child_count; child++)
        if (!ttt_is_barred(budget, ttt_cell_at(child->move.small, child->move.place)))
            children[kept++] = *child;
    tree->root.child_count = kept;
}

static ttt_thought search(const ttt_position *position, ttt_goal goal, ttt_grade grade,
                          ttt_budget budget) {
    const ttt_grids *grids = ttt_grids_get();
    ttt_bitboard board = ttt_bitboard_from(grids, position);
    ttt_square win;
    if (!budget.barred && ttt_bitboard_winning_move(grids, &board, &win))
        return (ttt_thought){.move = ttt_cell_at(win.small, win.place),
                             .value = TTT_PROVED_WIN,
                             .expectation = FULL_EXPECTATION};

    ttt_manner manner = manner_of(grade, budget);
    /* A batch expands one node at most. Without memory, a small tree still finds a fair move. */
    uint64_t needed = ((uint64_t)goal.playouts / manner.batch.games + 2) * TTT_ULTIMATE_CELLS;
    uint32_t capacity = needed < MOST_NODES ? (uint32_t)needed : MOST_NODES;
    ttt_node stack[STACK_NODES], *heap = malloc(capacity * sizeof *heap);
    ttt_pool pool = {.nodes = heap ? heap : stack, .capacity = heap ? capacity : STACK_NODES};
    ttt_tree tree = ttt_tree_new(grids, board, budget.seed, pool, manner);
    drop_barred_moves(&tree, &budget);
    ttt_grow_to(&tree, goal, grade == GRADE_FULL ? ttt_team_size(budget) : 1);
    ttt_thought thought = conclude(&tree);
    free(heap);
    return thought;
}

static ttt_goal goal_of_best(ttt_budget budget, const ttt_limit *limit) {
    if (budget.nodes > 0 && budget.nodes < TTT_MOST_PLAYOUTS)
        return (ttt_goal){.playouts = (int)budget.nodes, .limit = limit};
    if (budget.nodes > 0 || budget.use_all_time)
        return (ttt_goal){.playouts = TTT_MOST_PLAYOUTS, .limit = limit};
    int playouts = PLAYOUTS[GRADE_FULL] * ttt_team_size(budget);
    return (ttt_goal){.playouts = playouts, .brief_if_forced = true, .limit = limit};
}

ttt_thought ttt_ultimate_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                              const ttt_limit *limit) {
    assert(grade >= GRADE_LOW && grade <= GRADE_FULL);
    if (grade == GRADE_FULL)
        return search(position, goal_of_best(budget, limit), GRADE_FULL, budget);
    return search(position, (ttt_goal){.playouts = PLAYOUTS[grade], .limit = limit}, grade, budget);
}

ttt_thought ttt_ultimate_solve(const ttt_position *position, ttt_budget budget,
                               const ttt_limit *limit) {
    return search(position, (ttt_goal){.playouts = TTT_MOST_PLAYOUTS, .limit = limit}, GRADE_FULL,
                  budget);
}
