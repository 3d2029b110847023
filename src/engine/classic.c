#include "engine/classic.h"

#include <stdlib.h>

#include "engine/thought.h"

/* A game that ends in n plies scores WIN - n for its winner. */
enum { CELLS = 9, FULL = (1 << CELLS) - 1, POSITIONS = 19683, WIN = 10, KNOWN = 2 * WIN };

/* A grade sees `far` plies ahead, but only `near` on `lapses` percent of its moves. */
typedef struct {
    int near, far, lapses;
} Horizon;

static const Horizon HORIZONS[] = {
    [GRADE_LOW] = {1, 2, 35},
    [GRADE_MIDDLE] = {2, 4, 50},
    [GRADE_HIGH] = {3, CELLS, 10},
    [GRADE_FULL] = {CELLS, CELLS, 0},
};

typedef struct {
    unsigned mover, waiter; /* a bit for each mark */
} Marks;

typedef struct {
    int8_t scores[POSITIONS]; /* with KNOWN added, so that 0 is a position not yet met */
    uint64_t nodes;
    const ttt_budget *budget;
} Solver;

static bool has_line(unsigned marks) {
    return (marks & marks >> 1 & marks >> 2 & 0111) || (marks & marks >> 3 & marks >> 6) ||
           (marks & 0421) == 0421 || (marks & 0124) == 0124;
}

static bool is_empty(Marks marks, int cell) {
    return !((marks.mover | marks.waiter) >> cell & 1);
}

static Marks after(Marks marks, int cell) {
    return (Marks){marks.waiter, marks.mover | 1U << cell};
}

static int index_of(Marks marks) {
    unsigned index = 0;
    for (int cell = 0; cell < CELLS; cell++)
        index = 3 * index + (marks.mover >> cell & 1) + 2 * (marks.waiter >> cell & 1);
    return (int)index;
}

static int score_move(Solver *solver, Marks marks, int cell);

static int score_position(Solver *solver, Marks marks) {
    if (has_line(marks.waiter)) return -WIN;
    if ((marks.mover | marks.waiter) == FULL) return 0;
    int8_t *memo = &solver->scores[index_of(marks)];
    if (*memo) return *memo - KNOWN;
    int best = -WIN;
    for (int cell = 0; cell < CELLS && best < WIN - 1; cell++)
        if (is_empty(marks, cell)) best = ttt_max(best, score_move(solver, marks, cell));
    solver->nodes++;
    *memo = (int8_t)(best + KNOWN);
    return best;
}

static int score_move(Solver *solver, Marks marks, int cell) {
    int score = -score_position(solver, after(marks, cell));
    return score - (score > 0) + (score < 0);
}

/* The replies to a move that lose, but not so plainly that anyone would see it. */
static int traps_after(Solver *solver, Marks marks, int cell) {
    Marks next = after(marks, cell);
    int traps = 0;
    for (int reply = 0; reply < CELLS && !has_line(next.waiter); reply++) {
        int score = is_empty(next, reply) ? score_move(solver, next, reply) : 0;
        traps += score < 0 && WIN + score > 2;
    }
    return traps;
}

static Marks marks_of(const ttt_position *position) {
    Marks marks = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        if (position->cells[cell] == ttt_position_turn(position))
            marks.mover |= 1U << cell;
        else if (position->cells[cell] != TTT_NOBODY)
            marks.waiter |= 1U << cell;
    }
    return marks;
}

/* Draws lots among the moves that look best within `plies`. */
static int choose(Solver *solver, Marks marks, int plies, bool sets_traps, ttt_random *random) {
    int best = -WIN, lots = 0, choice = TTT_NO_CELL;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!is_empty(marks, cell) || ttt_is_barred(solver->budget, cell)) continue;
        int score = score_move(solver, marks, cell);
        if (WIN - abs(score) > plies) score = 0;
        if (score < best) continue;
        if (score > best) lots = 0;
        best = score;
        int traps = sets_traps ? traps_after(solver, marks, cell) : 0, own = 1 + traps * traps;
        lots += own;
        if (ttt_random_below(random, lots) < own) choice = cell;
    }
    return choice;
}

ttt_thought ttt_classic_move(const ttt_position *position, ttt_grade grade, ttt_budget budget) {
    Solver solver = {.budget = &budget};
    ttt_random random = {budget.seed};
    Marks marks = marks_of(position);
    Horizon horizon = HORIZONS[grade];
    int plies = ttt_random_below(&random, 100) < horizon.lapses ? horizon.near : horizon.far;
    int move = choose(&solver, marks, plies, grade >= GRADE_HIGH, &random);
    int score = score_position(&solver, marks);
    ttt_value value = score > 0 ? TTT_PROVED_WIN : score < 0 ? TTT_PROVED_LOSS : TTT_PROVED_DRAW;
    return (ttt_thought){.move = move,
                         .value = value,
                         .expectation = ttt_proved_expectation(value),
                         .nodes = solver.nodes};
}
