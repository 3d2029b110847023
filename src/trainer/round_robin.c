#include "trainer/round_robin.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "coach/assess.h"
#include "coach/ladder.h"
#include "core/notation.h"

enum {
    RUNGS = TTT_LEVELS,
    OPENINGS = 50,
    FURTHEST = 3, /* rungs apart, that still play each other */
    JUDGE_NODES = 20000,
    LEAD = 100,    /* that an even opening may give, in thousandths of a point */
    PATIENCE = 20, /* tries before one more thousandth is allowed */
    FITTING_PASSES = 20000,
};

typedef struct {
    double points[RUNGS][RUNGS], games[RUNGS][RUNGS];
} Results;

static bool is_inland(ttt_board board, int cell) {
    int margin = ttt_min(board.width, board.height) / 5;
    int column = cell % board.width, row = cell / board.width;
    return board.k < 5 || (ttt_min(column, board.width - 1 - column) >= margin &&
                           ttt_min(row, board.height - 1 - row) >= margin);
}

static ttt_position random_opening(ttt_board board, ttt_random *random) {
    ttt_position position = ttt_position_new(board);
    int plies = (ttt_board_is_large(board) ? board.k - 2 : 0) + ttt_random_below(random, 3);
    while (position.count < plies && position.result == TTT_ONGOING) {
        ttt_budget budget = {.seed = ttt_random_next(random)};
        int move = ttt_engine_move(&position, TTT_RANDOM, budget).move;
        if (is_inland(board, move)) ttt_position_play(&position, move);
    }
    return position;
}

static ttt_position even_opening(ttt_board board, ttt_random *random) {
    for (int tries = 0;; tries++) {
        ttt_position position = random_opening(board, random);
        ttt_budget budget = {.seed = ttt_random_next(random), .nodes = JUDGE_NODES};
        int lead = ttt_engine_move(&position, TTT_BEST, budget).expectation - TTT_HALF_POINT;
        if (position.result == TTT_ONGOING && abs(lead) <= LEAD + tries / PATIENCE) return position;
    }
}

/* The points of the first side. */
static double play(ttt_position position, int first, int second, ttt_random *random) {
    while (position.result == TTT_ONGOING) {
        ttt_level level = ttt_level_on_rung(position.turn == TTT_FIRST ? first : second);
        ttt_budget budget = {.seed = ttt_random_next(random)};
        ttt_position_play(&position, ttt_engine_move(&position, level, budget).move);
    }
    return position.result == TTT_DRAW ? 0.5 : position.result == TTT_FIRST_WINS;
}

/* A distant rung tells little, and the top ones think for long. */
static int pairs_between(int low, int high, int games) {
    int share = high == RUNGS - 1 ? 20 : high == RUNGS - 2 ? 2 : 1, distance = high - low;
    return ttt_max(games / share / (2 * distance * distance * distance), 1);
}

static void play_match(Results *results, const ttt_position *openings, int low, int high, int pairs,
                       ttt_random *random) {
    for (int pair = 0; pair < pairs; pair++) {
        const ttt_position *opening = &openings[(pair + low) % OPENINGS];
        results->points[high][low] += play(*opening, high, low, random);
        results->points[high][low] += 1 - play(*opening, low, high, random);
    }
    results->games[high][low] = results->games[low][high] = 2 * pairs;
    results->points[low][high] = 2 * pairs - results->points[high][low];
}

/* Bradley and Terry's model, by Zermelo's iteration. One imagined draw between neighbours keeps a
 * clean sweep finite. */
static void fit(const Results *results, double strengths[RUNGS]) {
    for (int rung = 0; rung < RUNGS; rung++) strengths[rung] = 1;
    for (int pass = 0; pass < FITTING_PASSES * RUNGS; pass++) {
        int rung = pass % RUNGS;
        double points = 0, expected = 0;
        for (int other = 0; other < RUNGS; other++) {
            double imagined = abs(other - rung) == 1;
            points += results->points[rung][other] + imagined / 2;
            expected +=
                (results->games[rung][other] + imagined) / (strengths[rung] + strengths[other]);
        }
        strengths[rung] = points / expected;
    }
}

static void print_rung(const Results *results, int rung, double rating) {
    printf("%2d %-6s %4.0f", rung + 1, ttt_level_name(ttt_level_on_rung(rung)), rating);
    double games = rung ? results->games[rung][rung - 1] : 0;
    if (rung)
        printf("  takes %3.0f%% of %.0f games from the rung below",
               100 * results->points[rung][rung - 1] / games, games);
    puts("");
}

void round_robin(ttt_board board, int games, ttt_random *random) {
    ttt_position openings[OPENINGS];
    for (int i = 0; i < OPENINGS; i++) openings[i] = even_opening(board, random);
    Results results = {0};
    for (int high = 1; high < RUNGS; high++)
        for (int low = ttt_max(high - FURTHEST, 0); low < high; low++)
            play_match(&results, openings, low, high, pairs_between(low, high, games), random);
    double strengths[RUNGS];
    fit(&results, strengths);
    for (int rung = 0; rung < RUNGS; rung++)
        print_rung(&results, rung, TTT_RANDOM_RATING + 400 * log10(strengths[rung] / strengths[0]));
}
