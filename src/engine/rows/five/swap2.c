#include "engine/rows/five/swap2.h"

#include <stdlib.h>

#include "core/levels.h"
#include "core/opening.h"
#include "engine/rows/five/five.h"
#include "engine/rows/tactics.h"

enum {
    FIRST_REACH = 3, /* from the centre */
    NEAR = 2,
    FAR = 5,
    CHOOSING_NODES = 400000, /* for Best, and half as many for each rung below */
    DOUBT_A_RUNG = 50,       /* by which a lower level misjudges the sides */
    TOO_CLOSE = 25,          /* to call, so that it adds two stones instead */
    GLANCE_NODES = 60,
    BALANCING_NODES = 40000, /* for each of the last few stones that are weighed */
    NARROWING = 3,
    DEEPENING = 8,
};

typedef struct {
    ttt_grid grid;
    ttt_five_means means;
    ttt_random random;
    ttt_effort effort;
} Opener;

typedef struct {
    int cell, lead;
} Stone;

/* For the side to move. */
static int score_of(Opener *opener, const ttt_grid *grid, uint64_t nodes) {
    effort_allow(&opener->effort, nodes);
    return ttt_five_search(grid, ttt_sensible_moves(grid), opener->means, &opener->random,
                           &opener->effort)
        .score;
}

/* The free cells within reach of the first side's first stone in cell order, or of the centre. */
static int list_near(const ttt_position *position, int reach, Stone stones[TTT_MAX_CELLS]) {
    ttt_board board = position->board;
    int focus = board.height / 2 * board.width + board.width / 2, count = 0;
    for (int cell = ttt_board_cells(board) - 1; cell >= 0; cell--)
        if (position->cells[cell] == TTT_FIRST) focus = cell;
    for (int cell = 0; cell < ttt_board_cells(board); cell++)
        if (!position->cells[cell] && ttt_board_distance(board, cell, focus) <= reach)
            stones[count++] = (Stone){cell, 0};
    return count;
}

static int by_lead(const void *a, const void *b) {
    const Stone *one = a, *other = b;
    return one->lead != other->lead ? one->lead - other->lead : one->cell - other->cell;
}

/* The stone after which the game is nearest to even. Ever fewer are searched ever deeper. */
static int balance(Opener *opener, Stone *stones, int count, uint64_t most_nodes) {
    for (uint64_t nodes = GLANCE_NODES; nodes <= most_nodes && count > 1; nodes *= DEEPENING) {
        for (Stone *stone = stones; stone < stones + count; stone++) {
            ttt_grid next;
            ttt_grid_after(&opener->grid, stone->cell, &next);
            stone->lead = abs(score_of(opener, &next, nodes));
        }
        if (nodes > GLANCE_NODES && ttt_limit_reached(&opener->effort.limit)) break;
        qsort(stones, count, sizeof *stones, by_lead);
        count = (count + NARROWING - 1) / NARROWING;
    }
    return stones->cell;
}

/* Only the last stone of a turn is searched for, since it can make up for the others. */
static int place(Opener *opener, const ttt_position *position, ttt_budget budget) {
    Stone stones[TTT_MAX_CELLS] = {0};
    int number = position->marks + 1;
    if (number == TTT_SWAP2_FIRST || number == TTT_SWAP2_MORE)
        return balance(opener, stones, list_near(position, FAR, stones),
                       effort_of_best(budget, BALANCING_NODES));
    return stones[ttt_random_below(&opener->random,
                                   list_near(position, number == 1 ? FIRST_REACH : NEAR, stones))]
        .cell;
}

int ttt_swap2_reply(const ttt_position *position, ttt_level level, ttt_budget budget,
                    const ttt_limit *limit) {
    Opener opener = {
        .means = {.network = ttt_network_shipped(), .threads = 1, .portable = budget.portable},
        .random = {budget.seed},
        .effort = {.limit = *limit}};
    ttt_grid_set(&opener.grid, position);
    if (position->marks != TTT_SWAP2_FIRST && position->marks != TTT_SWAP2_MORE)
        return place(&opener, position, budget);
    int below = ttt_rung_of(TTT_BEST) - ttt_rung_of(level), doubt = below * DOUBT_A_RUNG;
    int score = score_of(&opener, &opener.grid, effort_of_best(budget, CHOOSING_NODES >> below));
    score += ttt_random_below(&opener.random, 2 * doubt + 1) - doubt;
    if (position->marks == TTT_SWAP2_FIRST && abs(score) <= TOO_CLOSE)
        return place(&opener, position, budget);
    return score > 0 ? TTT_TAKE_SECOND : TTT_TAKE_FIRST;
}
