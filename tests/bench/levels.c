/* Measures the computer's levels through the engine's interface. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/notation.h"
#include "engine/gravity/book.h"
#include "support/exhaustive.h"

static const char USAGE[] =
    "Usage: bench_levels classic       errors and answer times on 3x3\n"
    "       bench_levels cancel BOARD  the longest wait after a cancel\n"
    "       bench_levels four GAMES    whether Best holds its win in Four in a Row\n";

enum { SEEDS = 20, CANCELS = 40, LONG_THOUGHT_MS = 60000 };

static double now_ms(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* An error is a move that turns a win into less, or a draw into a loss. */
static void measure_classic(void) {
    static ttt_position positions[OPEN_CLASSIC_POSITIONS];
    int count = open_classic_positions(positions);
    ttt_random seeds = {0};
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        int errors = 0;
        double longest = 0;
        for (const ttt_position *position = positions; position < positions + count; position++) {
            ttt_value value = value_of_score(exact_score(position));
            for (int i = 0; i < SEEDS; i++) {
                ttt_budget budget = {.seed = ttt_random_next(&seeds)};
                double began = now_ms();
                int move = ttt_engine_move(position, level, budget).move;
                double took = now_ms() - began;
                if (took > longest) longest = took;
                errors += value_of_score(exact_score_of_move(position, move)) != value;
            }
        }
        printf("%-6s errs in %5.2f%% of moves; longest answer %.2f ms\n", ttt_level_name(level),
               100.0 * errors / count / SEEDS, longest);
    }
}

typedef struct {
    atomic_bool flag;
    long delay_ms;
    double set_at;
} Cancel;

static void *cancel_later(void *argument) {
    Cancel *cancel = argument;
    nanosleep(&(struct timespec){.tv_nsec = cancel->delay_ms * 1000000}, NULL);
    cancel->set_at = now_ms();
    atomic_store(&cancel->flag, true);
    return NULL;
}

static bool measure_cancel(ttt_board board) {
    ttt_position position = ttt_position_new(board);
    double longest = 0;
    for (int i = 0; i < CANCELS; i++) {
        Cancel cancel = {.delay_ms = 5L * i};
        ttt_budget budget = {
            .time_ms = LONG_THOUGHT_MS, .use_all_time = true, .cancel = &cancel.flag};
        pthread_t thread;
        if (pthread_create(&thread, NULL, cancel_later, &cancel) != 0) return false;
        i % 2 ? ttt_engine_solve(&position, budget) : ttt_engine_move(&position, TTT_BEST, budget);
        double ended = now_ms();
        pthread_join(thread, NULL);
        if (ended - cancel.set_at > longest) longest = ended - cancel.set_at;
    }
    printf("longest wait after %d cancels: %.2f ms\n", CANCELS, longest);
    return true;
}

/* Best moves first, against each level below it in turn. */
static void measure_four(int games) {
    ttt_random seeds = {0};
    int wins = 0, moves = 0, unproved = 0, longest_ms = 0;
    uint64_t most_nodes = 0;
    for (int game = 0; game < games; game++) {
        ttt_position position = ttt_position_new(BOOK_BOARD);
        while (position.result == TTT_ONGOING) {
            ttt_level level =
                position.turn == TTT_FIRST ? TTT_BEST : ttt_level_on_rung(game % (TTT_LEVELS - 1));
            ttt_thought thought =
                ttt_engine_move(&position, level, (ttt_budget){.seed = ttt_random_next(&seeds)});
            ttt_position_play(&position, thought.move);
            if (level != TTT_BEST) continue;
            moves++;
            unproved += thought.value != TTT_PROVED_WIN;
            longest_ms = ttt_max(longest_ms, thought.ms);
            if (thought.nodes > most_nodes) most_nodes = thought.nodes;
        }
        wins += position.result == TTT_FIRST_WINS;
    }
    printf(
        "%d of %d games won; %d of %d moves without a proved win; at most %d ms and %llu nodes\n",
        wins, games, unproved, moves, longest_ms, (unsigned long long)most_nodes);
}

int main(int argc, char **argv) {
    ttt_board board = {0};
    bool has_board = argc > 2 && ttt_board_parse(argv[2], &board);
    if (argc == 2 && strcmp(argv[1], "classic") == 0) {
        measure_classic();
    } else if (argc == 3 && strcmp(argv[1], "four") == 0) {
        measure_four(atoi(argv[2]));
    } else if (has_board && argc == 3 && strcmp(argv[1], "cancel") == 0) {
        if (measure_cancel(board)) return 0;
        fputs("bench_levels: cannot start a thread\n", stderr);
        return 1;
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    return 0;
}
