#include "engine/ultimate/ultimate.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/processor.h"
#include "engine/team.h"
#include "engine/ultimate/growth.h"
#include "engine/ultimate/keeping.h"

enum {
    MOST_NODES = (48 << 20) / sizeof(ttt_node),
    STACK_NODES = 1024,
    NODES_A_VISIT = 16, /* seldom more, even with what an earlier move kept */
    FULL_EXPECTATION = 1000,
};

static_assert(MOST_NODES - TTT_LAST_NODE <= 1, "a node must be able to name any other");

static const struct {
    int visits;
    float blur, whim;
} GRADES[] = {
    [GRADE_LOW] = {3, 7, 8},
    [GRADE_MIDDLE] = {8, 1.8F, 2.5F},
    [GRADE_HIGH] = {36, 0.8F, 1},
    [GRADE_FULL] = {200000, 0, 0.3F},
};

static const ttt_value VALUES[] = {
    [TTT_LOST] = TTT_PROVED_LOSS, [TTT_DRAWN] = TTT_PROVED_DRAW, [TTT_WON] = TTT_PROVED_WIN};

static ttt_thought conclude(const ttt_tree *tree, const ttt_node *best) {
    ttt_thought thought = {
        .move = ttt_cell_at(best->move.small, best->move.place),
        .expectation = (int)(ttt_node_worth(best) * FULL_EXPECTATION / TTT_WON),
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
    return (ttt_manner){ttt_ultimate_network_shipped(), !budget.portable && ttt_has_fast_path(),
                        GRADES[grade].blur, GRADES[grade].whim};
}

static ttt_thought search_tree(ttt_tree *tree, ttt_goal goal, ttt_budget budget) {
    ttt_kept **slot = budget.barred ? NULL : budget.kept;
    ttt_tree_recall(tree, slot);
    int before = (int)tree->root.visits;
    goal.visits = ttt_min(before + goal.visits, TTT_MOST_VISITS);
    ttt_tree_start(tree, budget.barred);
    ttt_grow_to(tree, goal, ttt_team_size(budget));
    const ttt_node *best = ttt_tree_best(tree);
    ttt_thought thought = conclude(tree, best);
    thought.nodes = tree->root.visits - before;
    ttt_tree_keep(tree, best, slot);
    return thought;
}

static ttt_thought search(const ttt_position *position, ttt_goal goal, ttt_manner manner,
                          ttt_budget budget) {
    const ttt_grids *grids = ttt_grids_get();
    ttt_bitboard board = ttt_bitboard_from(grids, position);
    ttt_square win;
    if (!budget.barred && ttt_bitboard_winning_move(grids, &board, &win))
        return (ttt_thought){.move = ttt_cell_at(win.small, win.place),
                             .value = TTT_PROVED_WIN,
                             .expectation = FULL_EXPECTATION};

    /* Without memory, a small tree still finds a fair move. */
    uint32_t capacity = (uint32_t)ttt_min(STACK_NODES + goal.visits * NODES_A_VISIT, MOST_NODES);
    ttt_node stack[STACK_NODES], *heap = malloc(capacity * sizeof *heap);
    ttt_tree tree = {
        grids,
        board,
        {budget.seed},
        .manner = manner,
        .pool = {.nodes = heap ? heap : stack, .capacity = heap ? capacity : STACK_NODES}};
    ttt_thought thought = search_tree(&tree, goal, budget);
    free(heap);
    return thought;
}

static ttt_goal goal_of_best(ttt_budget budget, const ttt_limit *limit) {
    if (budget.nodes > 0 && budget.nodes < TTT_MOST_VISITS)
        return (ttt_goal){.visits = (int)budget.nodes, .limit = limit};
    if (budget.nodes > 0 || budget.use_all_time)
        return (ttt_goal){.visits = TTT_MOST_VISITS, .limit = limit};
    int visits = GRADES[GRADE_FULL].visits * ttt_team_size(budget);
    return (ttt_goal){.visits = visits, .brief_if_forced = true, .limit = limit};
}

ttt_thought ttt_ultimate_move_in(const ttt_position *position, ttt_manner manner, ttt_budget budget,
                                 const ttt_limit *limit) {
    return search(position, goal_of_best(budget, limit), manner, budget);
}

ttt_thought ttt_ultimate_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                              const ttt_limit *limit) {
    assert(grade >= GRADE_LOW && grade <= GRADE_FULL);
    if (grade < GRADE_FULL) budget.nodes = GRADES[grade].visits;
    return ttt_ultimate_move_in(position, manner_of(grade, budget), budget, limit);
}

ttt_thought ttt_ultimate_solve(const ttt_position *position, ttt_budget budget,
                               const ttt_limit *limit) {
    return search(position, (ttt_goal){.visits = TTT_MOST_VISITS, .limit = limit},
                  manner_of(GRADE_FULL, budget), budget);
}
