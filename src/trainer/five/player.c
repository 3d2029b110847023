#include "trainer/five/player.h"

#include "engine/rows/search.h"
#include "engine/rows/tactics.h"

enum { MOST_FOURS = 12, FOURS_NODES = 10000 };

static ttt_effort untimed(uint64_t nodes) {
    return (ttt_effort){.limit = ttt_limit_start((ttt_budget){.time_ms = INT32_MAX}),
                        .last_node = nodes};
}

bool is_won_by_fours(const ttt_grid *grid) {
    ttt_effort effort = untimed(FOURS_NODES);
    return ttt_win_by_fours(grid, MOST_FOURS, &effort).plies;
}

ttt_cells worthy_moves(const ttt_grid *grid) {
    ttt_effort effort = untimed(FOURS_NODES);
    ttt_cells moves = ttt_sensible_moves(grid);
    if (!cells_any(grid_threats(grid, !grid->turn, THREAT_FORK)))
        ttt_keep_defences(grid, MOST_FOURS, &effort, &moves);
    return moves;
}

ttt_choice player_choose(Player player, const ttt_grid *grid, ttt_cells moves, ttt_random *random,
                         ttt_kept **kept) {
    ttt_effort effort = untimed(grid_has(grid, !grid->turn, THREAT_WIN) ? 1 : player.nodes);
    ttt_five_means means = {.network = player.network, .threads = 1, .kept = kept};
    ttt_choice choice = {TTT_NO_CELL, 0};
    if (player.network) choice = ttt_five_search(grid, moves, means, random, &effort);
    if (choice.move != TTT_NO_CELL) return choice;
    return ttt_search(grid, moves, (ttt_sight){MOST_DEPTH, MOST_FOURS, 1}, random, &effort);
}
