/* `turns` counts the attacker's own moves that are left. */
#include "engine/rows/exact.h"

#include "engine/rows/moves.h"
#include "engine/rows/tactics.h"

enum {
    FORK_TURNS = 2,
    THREE_TURNS = 3,
    COUNTER_FOURS = 8,
    FOUR_PROMISE = 1 << 16,
    SPOILER_PROMISE = 1 << 15
};

typedef struct {
    ttt_facts *facts;
    int finisher[TTT_MAX_MOVES / 2 + 1]; /* the latest move that won with so many turns left */
} Search;

static bool attack_wins(Search *search, const ttt_grid *grid, int turns);

/* With few turns left, only a move that is near enough to a line can be part of it. A mark never
 * helps the other side in freestyle, so there a move that is no part of the win is a lost turn. */
static ttt_cells useful_attacks(const ttt_grid *grid, int turns) {
    ttt_cells moves = ttt_sensible_moves(grid);
    if (turns == FORK_TURNS) {
        bool may_trap = is_restricted(grid->patterns, !grid->turn);
        return cells_both(moves,
                          grid_threats(grid, grid->turn, may_trap ? THREAT_FOUR : THREAT_FORK));
    }
    if (turns > THREE_TURNS || grid->patterns->rule != ROWS_FREESTYLE) return moves;
    bool has_fork = grid_has(grid, grid->turn, THREAT_FORK);
    return has_fork ? moves : cells_both(moves, grid_threats(grid, grid->turn, THREAT_BUILD));
}

/* Each of the defender's fours costs the attacker a turn, so those come first. */
static void list_defences(const ttt_grid *grid, int turns, ttt_moves *moves) {
    bool fork_in_time = turns >= FORK_TURNS || grid_has(grid, !grid->turn, THREAT_WIN);
    ttt_moves_list(moves, grid, fork_in_time ? ttt_sensible_moves(grid) : grid_legal_moves(grid),
                   TTT_NO_CELL);
    ttt_cells fours = grid_threats(grid, grid->turn, THREAT_FOUR);
    ttt_cells threes = grid_threats(grid, grid->turn, THREAT_THREE);
    for (int i = 0; i < moves->count; i++) {
        int cell = moves->ranked[i] & CELL_MASK;
        moves_favour(moves, i,
                     cells_have(&fours, cell) ? FOUR_PROMISE
                                              : cells_have(&threes, cell) * SPOILER_PROMISE);
    }
}

static bool defence_fails(Search *search, const ttt_grid *grid, int turns) {
    if (grid_has(grid, grid->turn, THREAT_WIN) || !grid_has_move(grid)) return false;
    if (grid_cannot_block(grid)) return true;
    if (turns > THREE_TURNS && ttt_win_by_fours(grid, COUNTER_FOURS, search->facts->effort).plies)
        return false;
    ttt_moves moves;
    list_defences(grid, turns, &moves);
    while (moves.count > 0) {
        ttt_grid next;
        ttt_grid_after(grid, ttt_moves_take(&moves), &next);
        if (!attack_wins(search, &next, turns)) return false;
    }
    return true;
}

static bool has_winning_attack(Search *search, const ttt_grid *grid, int turns) {
    ttt_moves moves;
    ttt_moves_list(&moves, grid, useful_attacks(grid, turns), search->finisher[turns]);
    while (moves.count > 0 && effort_spend(search->facts->effort)) {
        int move = ttt_moves_take(&moves);
        ttt_grid next;
        ttt_grid_after(grid, move, &next);
        if (!defence_fails(search, &next, turns - 1)) continue;
        search->finisher[turns] = move;
        return true;
    }
    return false;
}

static bool wins_by_fours(const Search *search, const ttt_grid *grid, int turns) {
    int plies = ttt_win_by_fours(grid, turns - FORK_TURNS, search->facts->effort).plies;
    return plies > 0 && plies < 2 * turns;
}

static bool attack_wins(Search *search, const ttt_grid *grid, int turns) {
    if (grid_has(grid, grid->turn, THREAT_WIN)) return true;
    if (turns == 1 || grid_cannot_block(grid) || !effort_spend(search->facts->effort)) return false;
    uint64_t key = key_with(grid->key, (uint64_t)grid->turn), began = search->facts->effort->nodes;
    bool wins = false;
    if (facts_recall(search->facts, key, turns, &wins)) return wins;
    wins = wins_by_fours(search, grid, turns) || has_winning_attack(search, grid, turns);
    facts_keep(search->facts, key, turns, wins, began);
    return wins;
}

bool ttt_search_rows_exactly(ttt_lookahead *lookahead, const ttt_position *position, ttt_side side,
                             int plies) {
    Search search = {&lookahead->facts, .finisher = {0}};
    ttt_grid grid;
    ttt_grid_set(&grid, position);
    if (position->turn == side) return attack_wins(&search, &grid, (plies + 1) / 2);
    return plies > 1 && defence_fails(&search, &grid, plies / 2);
}
