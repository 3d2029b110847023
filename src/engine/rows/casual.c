#include "engine/rows/casual.h"

#include "engine/rows/tactics.h"

enum { CASUAL_NODES = 30000, BLUR_PERCENT = 50, NOTICE = 1 << 20, LONGEST_SHORT_LINE = 4 };

typedef struct {
    int glances; /* the percentage of moves made without looking ahead */
    int wary;    /* the percentage of glances that take in the opponent's shapes */
    int noticed; /* the percentage of cells that a glance takes in */
    ttt_sight sight;
} Manner;

static const Manner LONG_LINES[GRADE_FULL] = {
    [GRADE_GREEDY] = {100, 0, 40, {0}},
    [GRADE_LOW] = {100, 55, 50, {0}},
    [GRADE_MIDDLE] = {10, 90, 80, {2, 0, 60}},
    [GRADE_HIGH] = {0, 0, 0, {3, 2, 30}},
};

/* With short lines a few plies decide the game, so the same sight would be nearly perfect. */
static const Manner SHORT_LINES[GRADE_FULL] = {
    [GRADE_GREEDY] = {100, 0, 15, {0}},
    [GRADE_LOW] = {100, 40, 15, {0}},
    [GRADE_MIDDLE] = {85, 80, 30, {1, 0, 200}},
    [GRADE_HIGH] = {25, 100, 40, {1, 0, 200}},
};

static bool happens(ttt_random *random, int percent) {
    return ttt_random_below(random, 100) < percent;
}

/* Blocks a win, unless it is never wary, or else takes a cell that looks good as the board stands.
 */
static int glance(const ttt_grid *grid, const Manner *manner, ttt_random *random) {
    int side = grid->turn, most = -1;
    int best = cells_first(grid_allowed(grid, grid->threats[!side][THREAT_WIN]));
    if (best != TTT_NO_CELL && manner->wary) return best;
    bool wary = happens(random, manner->wary);
    ttt_cells empty = grid_legal_moves(grid);
    for (int cell = 0; cells_take(&empty, &cell);) {
        int worth = 5 * grid_pattern(grid, side, cell).worth +
                    (wary ? 4 * grid_pattern(grid, !side, cell).worth : 0);
        int appeal = worth * (100 + ttt_random_below(random, BLUR_PERCENT));
        if (worth > 0 && happens(random, manner->noticed)) appeal += NOTICE;
        if (appeal <= most) continue;
        most = appeal;
        best = cell;
    }
    return best;
}

int ttt_casual_move(const ttt_grid *grid, ttt_grade grade, ttt_random *random, ttt_effort *effort) {
    const Manner *manner =
        grid->patterns->k <= LONGEST_SHORT_LINE ? &SHORT_LINES[grade] : &LONG_LINES[grade];
    if (happens(random, manner->glances)) return glance(grid, manner, random);
    effort_allow(effort, CASUAL_NODES);
    return ttt_search(grid, ttt_sensible_moves(grid), manner->sight, random, effort).move;
}
