#include "trainer/five/opening.h"

#include <stdlib.h>

enum { LEAST_SPREAD = 2, MOST_SPREAD = 6, GLANCE_NODES = 30, PATIENCE = 1000 };

static int scatter(int middle, int spread, ttt_random *random) {
    return middle + ttt_random_below(random, spread + 1) - ttt_random_below(random, spread + 1);
}

/* Marks round a point anywhere on the board: near an edge the first move is worth less. */
static Opening cluster(ttt_board board, ttt_random *random) {
    Opening opening = {.position = ttt_position_new(board)};
    ttt_position *position = &opening.position;
    int x = ttt_random_below(random, board.width), y = ttt_random_below(random, board.height);
    int spread = LEAST_SPREAD + ttt_random_below(random, MOST_SPREAD - LEAST_SPREAD + 1);
    int count = 1 + ttt_random_below(random, LONGEST_OPENING);
    for (int tries = 0; tries < 4 * count && position->count < count; tries++) {
        int column = scatter(x, spread, random), row = scatter(y, spread, random);
        int cell = row * board.width + column;
        if (!ttt_board_contains(board, column, row) || ttt_position_can_play(position, cell))
            continue;
        opening.moves[position->count] = cell;
        ttt_position_play(position, cell);
    }
    return opening;
}

/* Short searches turn most openings away before the long one. */
static bool is_even(const ttt_position *position, Player judge, int lead, ttt_random *random) {
    if (position->result != TTT_ONGOING) return false;
    ttt_grid grid;
    ttt_grid_set(&grid, position);
    if (is_won_by_fours(&grid) || cells_any(grid_threats(&grid, !grid.turn, THREAT_FORK)))
        return false;
    for (uint64_t nodes = GLANCE_NODES; nodes < judge.nodes; nodes *= 30) {
        Player hasty = {judge.network, nodes};
        if (abs(player_choose(hasty, &grid, worthy_moves(&grid), random, NULL).score) > 2 * lead)
            return false;
    }
    return abs(player_choose(judge, &grid, worthy_moves(&grid), random, NULL).score) <= lead;
}

Opening opening_draw(ttt_board board, Player judge, int lead, ttt_random *random) {
    for (int tries = 0;; tries++) {
        Opening opening = cluster(board, random);
        if (is_even(&opening.position, judge, lead * (1 + tries / PATIENCE), random))
            return opening;
    }
}
