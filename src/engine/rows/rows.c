#include "engine/rows/rows.h"

#include <math.h>
#include <stdlib.h>

#include "engine/rows/casual.h"
#include "engine/rows/solver.h"
#include "engine/rows/tactics.h"
#include "engine/thought.h"

enum {
    USUAL_NODES = 700000,
    BRIEF_NODES = 8000, /* when the move or the value is already known */
    PROOF_NODES = 60000,
    FEW_EMPTIES = 36, /* so few that Best tries to solve the game outright */
    MOVE_TABLE_BITS = 16,
    SOLVE_TABLE_BITS = 20,
    SCORE_SCALE = 350, /* a lead of this much is taken to earn 73% of the points */
    SUREST_GUESS = 980,
};

static const uint64_t ENDLESS_NODES = UINT64_C(1) << 56;
static const ttt_sight FULL_SIGHT = {.depth = MOST_DEPTH, .fours = 10, .whim = 6};

typedef struct {
    ttt_grid grid;
    ttt_random random;
    ttt_effort effort;
} Thinker;

/* Only a proof earns 0 or 1000. */
static int expectation_of(ttt_value value, int score) {
    if (value != TTT_UNPROVED) return ttt_proved_expectation(value);
    double share = 1 / (1 + exp(-(double)score / SCORE_SCALE));
    return ttt_clamp((int)lround(1000 * share), 1000 - SUREST_GUESS, SUREST_GUESS);
}

static ttt_thought thought_of(const Thinker *thinker, ttt_choice choice, ttt_value value) {
    return (ttt_thought){.move = choice.move,
                         .value = value,
                         .expectation = expectation_of(value, choice.score),
                         .nodes = thinker->effort.nodes};
}

static ttt_choice search_for(Thinker *thinker, uint64_t nodes) {
    effort_allow(&thinker->effort, nodes);
    return ttt_search(&thinker->grid, FULL_SIGHT, &thinker->random, &thinker->effort);
}

/* Leaves the search the rest of the time, after `percent` of it. */
static ttt_solution solve_for(Thinker *thinker, ttt_prover *prover, ttt_attack widest,
                              uint64_t nodes, int percent) {
    if (!prover) return (ttt_solution){TTT_UNPROVED, TTT_NO_CELL};
    ttt_limit whole = thinker->effort.limit;
    thinker->effort.limit.deadline_us =
        whole.began_us + (whole.deadline_us - whole.began_us) * percent / 100;
    ttt_solution solution = ttt_solve(prover, &thinker->grid, widest, nodes, &thinker->effort);
    thinker->effort.limit = whole;
    return solution;
}

/* The prover takes any move that works. The search prefers quick wins, long defences and draws that
 * press, so its move is played wherever that is proved to lose nothing. */
static ttt_thought play_solved(Thinker *thinker, ttt_prover *prover, ttt_solution solution) {
    ttt_choice choice = search_for(thinker, BRIEF_NODES);
    bool aimless = solution.value == TTT_PROVED_WIN && choice.score < SCORE_DECIDED;
    if (solution.value != TTT_PROVED_LOSS && choice.move != solution.move &&
        (aimless || !ttt_solve_keeps(prover, &thinker->grid, choice.move, solution.value,
                                     PROOF_NODES, &thinker->effort)))
        choice.move = solution.move;
    return thought_of(thinker, choice, solution.value);
}

static ttt_thought play_best(Thinker *thinker, bool use_all_time) {
    ttt_prover *prover = ttt_prover_new(MOVE_TABLE_BITS);
    bool forced = !cells_several(ttt_sensible_moves(&thinker->grid));
    ttt_attack widest = thinker->grid.empties <= FEW_EMPTIES ? ATTACK_ANYHOW : ATTACK_THREATS;
    ttt_solution solution =
        solve_for(thinker, prover, widest, forced ? BRIEF_NODES : PROOF_NODES, 40);
    uint64_t nodes = forced ? BRIEF_NODES : use_all_time ? ENDLESS_NODES : USUAL_NODES;
    ttt_thought thought = solution.value == TTT_UNPROVED
                              ? thought_of(thinker, search_for(thinker, nodes), TTT_UNPROVED)
                              : play_solved(thinker, prover, solution);
    free(prover);
    return thought;
}

static ttt_thought solve(Thinker *thinker) {
    ttt_choice guess = search_for(thinker, BRIEF_NODES / 8);
    ttt_prover *prover = ttt_prover_new(SOLVE_TABLE_BITS);
    ttt_solution solution = solve_for(thinker, prover, ATTACK_ANYHOW, ENDLESS_NODES, 100);
    free(prover);
    if (solution.value == TTT_PROVED_WIN || solution.value == TTT_PROVED_DRAW)
        guess.move = solution.move;
    return thought_of(thinker, guess, solution.value);
}

static ttt_thought think(Thinker *thinker, ttt_level level, ttt_budget budget, bool solving) {
    const ttt_grid *grid = &thinker->grid;
    int win = cells_first(grid->threats[grid->turn][THREAT_WIN]);
    if (win != TTT_NO_CELL) return thought_of(thinker, (ttt_choice){win, 0}, TTT_PROVED_WIN);
    if (solving) return solve(thinker);
    if (level == TTT_BEST) return play_best(thinker, budget.use_all_time);
    int move = ttt_casual_move(grid, level, &thinker->random, &thinker->effort);
    return thought_of(thinker, (ttt_choice){move, 0}, TTT_UNPROVED);
}

static ttt_thought answer(const ttt_position *position, ttt_level level, ttt_budget budget,
                          const ttt_limit *limit, bool solving) {
    Thinker thinker = {.random = {budget.seed}, .effort = {.limit = *limit}};
    ttt_patterns *patterns = ttt_patterns_new(position->board.k);
    if (!patterns) return ttt_random_thought(position, budget.seed);
    ttt_grid_set(&thinker.grid, position, patterns);
    ttt_thought thought = think(&thinker, level, budget, solving);
    free(patterns);
    return thought;
}

ttt_thought ttt_rows_move(const ttt_position *position, ttt_level level, ttt_budget budget,
                          const ttt_limit *limit) {
    return answer(position, level, budget, limit, false);
}

ttt_thought ttt_rows_solve(const ttt_position *position, ttt_budget budget,
                           const ttt_limit *limit) {
    return answer(position, TTT_BEST, budget, limit, true);
}
