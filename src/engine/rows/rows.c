#include "engine/rows/rows.h"

#include <math.h>
#include <stdlib.h>

#include "engine/rows/casual.h"
#include "engine/rows/five/five.h"
#include "engine/rows/moves.h"
#include "engine/rows/opening.h"
#include "engine/rows/solver.h"
#include "engine/rows/tactics.h"
#include "engine/team.h"
#include "engine/thought.h"

enum {
    USUAL_NODES = 400000,
    BRIEF_NODES = 8000, /* when the move or the value is already known */
    HIGH_NODES = 500,   /* with the network, this puts the high grade between its neighbours */
    HIGH_BLUR = 200,    /* so that a win against it cannot be learnt by heart */
    GUESS_NODES = 1000, /* for the move that a failed solve gives */
    PROOF_NODES = 40000,
    QUICK_PROOF_NODES = 4000, /* the network finds most wins sooner than the prover */
    SMALL_PROOF_NODES = 120000,
    PROOF_PERCENT = 20,
    SMALL_PROOF_PERCENT = 50,
    SAFETY_PERCENT = 40,
    FEW_EMPTIES = 36, /* so few that Best tries to solve the game outright */
    MOVE_TABLE_BITS = 17,
    SOLVE_TABLE_BITS = 20,
};

static const ttt_sight FULL_SIGHT = {.depth = MOST_DEPTH, .fours = 10, .whim = 6};

typedef struct {
    const ttt_position *position;
    ttt_budget budget;
    ttt_grid grid;
    ttt_random random;
    const ttt_limit *limit; /* of the whole call */
    ttt_effort effort;
} Thinker;

static int expectation_of(ttt_value value, int score) {
    if (value != TTT_UNPROVED) return ttt_proved_expectation(value);
    return ttt_guessed_expectation(1 / (1 + exp(-(double)score / SCORE_SCALE)));
}

static ttt_thought thought_of(const Thinker *thinker, ttt_choice choice, ttt_value value) {
    return (ttt_thought){.move = choice.move,
                         .value = value,
                         .expectation = expectation_of(value, choice.score),
                         .nodes = thinker->effort.nodes};
}

static ttt_effort *until(Thinker *thinker, int percent) {
    return effort_until(&thinker->effort, thinker->limit, percent);
}

static bool has_network(const Thinker *thinker) {
    return thinker->position->board.k == FIVE;
}

static ttt_choice search_among(Thinker *thinker, ttt_cells moves, uint64_t nodes, int blur) {
    effort_allow(until(thinker, 100), nodes);
    if (has_network(thinker)) {
        int threads = nodes > BRIEF_NODES ? ttt_team_size(thinker->budget) : 1;
        ttt_five_means means = {ttt_network_shipped(), threads, thinker->budget.portable, blur,
                                thinker->budget.kept};
        ttt_choice choice =
            ttt_five_search(&thinker->grid, moves, means, &thinker->random, &thinker->effort);
        if (choice.move != TTT_NO_CELL) return choice;
    }
    return ttt_search(&thinker->grid, moves, FULL_SIGHT, &thinker->random, &thinker->effort);
}

static ttt_cells candidates(const Thinker *thinker) {
    return ttt_opening_moves(thinker->position, ttt_sensible_moves(&thinker->grid));
}

static ttt_choice search_briefly(Thinker *thinker, uint64_t nodes) {
    return search_among(thinker, candidates(thinker), nodes, 0);
}

static bool keeps(Thinker *thinker, ttt_prover *prover, int move, ttt_value value) {
    return ttt_solve_keeps(prover, &thinker->grid, move, value, PROOF_NODES, until(thinker, 100));
}

/* The prover takes any move that works. The search prefers quick wins, long defences and draws that
 * press, so its move is played wherever that is proved to lose nothing. */
static ttt_thought play_solved(Thinker *thinker, ttt_prover *prover, ttt_solution solution) {
    ttt_choice choice = search_briefly(thinker, BRIEF_NODES);
    bool aimless = solution.value == TTT_PROVED_WIN && choice.score < SCORE_DECIDED;
    if (solution.value != TTT_PROVED_LOSS && choice.move != solution.move &&
        (aimless || !keeps(thinker, prover, choice.move, solution.value)))
        choice.move = solution.move;
    return thought_of(thinker, choice, solution.value);
}

static ttt_thought play_unsolved(Thinker *thinker, ttt_prover *prover) {
    ttt_cells moves = candidates(thinker);
    if (!has_network(thinker))
        moves = ttt_safe_moves(prover, &thinker->grid, moves, until(thinker, SAFETY_PERCENT));
    uint64_t nodes =
        cells_several(moves) ? effort_of_best(thinker->budget, USUAL_NODES) : BRIEF_NODES;
    ttt_choice choice = search_among(thinker, moves, nodes, 0);
    bool won = choice.score > SCORE_DECIDED && keeps(thinker, prover, choice.move, TTT_PROVED_WIN);
    return thought_of(thinker, choice, won ? TTT_PROVED_WIN : TTT_UNPROVED);
}

/* The network has not learnt to rank the moves of a side that has already won, so its search may
 * settle for a longer way. No other win is quicker than a fork, or a four and then a fork. */
static int quickest_win(Thinker *thinker) {
    for (int fours = 0; has_network(thinker) && fours <= 1; fours++) {
        ttt_forced_win win = ttt_win_by_fours(&thinker->grid, fours, &thinker->effort);
        if (win.plies) return win.move;
    }
    return TTT_NO_CELL;
}

static ttt_thought play_best(Thinker *thinker, ttt_prover *prover) {
    const ttt_grid *grid = &thinker->grid;
    int win = quickest_win(thinker);
    if (win != TTT_NO_CELL) return thought_of(thinker, (ttt_choice){win, 0}, TTT_PROVED_WIN);
    bool small = grid->empties <= FEW_EMPTIES, forced = !cells_several(ttt_sensible_moves(grid));
    uint64_t usual = has_network(thinker) ? QUICK_PROOF_NODES : PROOF_NODES;
    uint64_t nodes = forced ? BRIEF_NODES : small ? SMALL_PROOF_NODES : usual;
    ttt_solution solution = ttt_solve(prover, grid, small ? ATTACK_ANYHOW : ATTACK_THREATS, nodes,
                                      until(thinker, small ? SMALL_PROOF_PERCENT : PROOF_PERCENT));
    if (solution.value != TTT_UNPROVED) return play_solved(thinker, prover, solution);
    return play_unsolved(thinker, prover);
}

static ttt_thought solve(Thinker *thinker, ttt_prover *prover) {
    ttt_choice guess = search_briefly(thinker, GUESS_NODES);
    ttt_solution solution =
        ttt_solve(prover, &thinker->grid, ATTACK_ANYHOW, ENDLESS_NODES, until(thinker, 100));
    if (solution.value == TTT_PROVED_WIN || solution.value == TTT_PROVED_DRAW)
        guess.move = solution.move;
    return thought_of(thinker, guess, solution.value);
}

static ttt_thought think_best(Thinker *thinker, bool solving) {
    void **kept = solving ? thinker->budget.proofs : NULL;
    ttt_prover *prover = kept && *kept ? *kept
                                       : ttt_prover_new(thinker->limit, solving ? SOLVE_TABLE_BITS
                                                                                : MOVE_TABLE_BITS);
    if (!prover) return thought_of(thinker, search_briefly(thinker, BRIEF_NODES), TTT_UNPROVED);
    ttt_thought thought = solving ? solve(thinker, prover) : play_best(thinker, prover);
    if (kept)
        *kept = prover;
    else
        free(prover);
    return thought;
}

static int lesser_move(Thinker *thinker, ttt_grade grade) {
    if (thinker->position->marks == 0) {
        ttt_cells openings = ttt_opening_moves(thinker->position, grid_legal_moves(&thinker->grid));
        if (!cells_several(openings)) return cells_first(openings);
    }
    if (grade == GRADE_HIGH && has_network(thinker))
        return search_among(thinker, candidates(thinker), HIGH_NODES, HIGH_BLUR).move;
    return ttt_casual_move(&thinker->grid, grade, &thinker->random, &thinker->effort);
}

static ttt_cells unbarred(const Thinker *thinker, ttt_cells cells) {
    for (int cell = 0; cell < thinker->grid.cells; cell++)
        if (ttt_is_barred(&thinker->budget, cell)) cells_remove(&cells, cell);
    return cells;
}

/* The searches take only sensible moves, for a side that cannot win at once. Any other move is
 * chosen by its shapes alone. */
static int next_best(Thinker *thinker) {
    const ttt_grid *grid = &thinker->grid;
    bool can_win = grid_has(grid, grid->turn, THREAT_WIN);
    ttt_cells cells = unbarred(thinker, can_win ? grid->threats[grid->turn][THREAT_WIN]
                                                : ttt_sensible_moves(grid));
    if (cells_several(cells) && !can_win)
        return search_among(thinker, cells, effort_of_best(thinker->budget, USUAL_NODES), 0).move;
    if (!cells_any(cells)) cells = unbarred(thinker, grid_legal_moves(grid));
    ttt_moves moves;
    ttt_moves_list(&moves, grid, cells, TTT_NO_CELL);
    return ttt_moves_take(&moves);
}

static ttt_thought think(Thinker *thinker, ttt_grade grade, bool solving) {
    const ttt_grid *grid = &thinker->grid;
    if (thinker->budget.barred) return (ttt_thought){.move = next_best(thinker)};
    int win = cells_first(grid->threats[grid->turn][THREAT_WIN]);
    if (win != TTT_NO_CELL) return thought_of(thinker, (ttt_choice){win, 0}, TTT_PROVED_WIN);
    if (grade == GRADE_FULL) return think_best(thinker, solving);
    return thought_of(thinker, (ttt_choice){lesser_move(thinker, grade), 0}, TTT_UNPROVED);
}

static ttt_thought answer(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                          const ttt_limit *limit, bool solving) {
    Thinker thinker = {.position = position,
                       .budget = budget,
                       .random = {budget.seed},
                       .limit = limit,
                       .effort = {.limit = *limit}};
    ttt_grid_set(&thinker.grid, position);
    return think(&thinker, grade, solving);
}

ttt_thought ttt_rows_move(const ttt_position *position, ttt_grade grade, ttt_budget budget,
                          const ttt_limit *limit) {
    return answer(position, grade, budget, limit, false);
}

ttt_thought ttt_rows_solve(const ttt_position *position, ttt_budget budget,
                           const ttt_limit *limit) {
    return answer(position, GRADE_FULL, budget, limit, true);
}
