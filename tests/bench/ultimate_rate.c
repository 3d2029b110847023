#include "ultimate_rate.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "engine/engine.h"
#include "engine/processor.h"
#include "engine/ultimate/uniform.h"

enum { RUNS = 5, GAMES = 1000000, SEARCH_MS = 500 };

extern char **environ;

static int by_size(const void *one, const void *other) {
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

/* Prints the median of the rates, and returns it. */
static double report(const char *name, double rates[RUNS]) {
    qsort(rates, RUNS, sizeof *rates, by_size);
    printf("%s: %.2f million a second (%.2f to %.2f)\n", name, rates[RUNS / 2] / 1e6,
           rates[0] / 1e6, rates[RUNS - 1] / 1e6);
    return rates[RUNS / 2];
}

static bool run_into(char *program, FILE *output) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) return false;
    pid_t child;
    int status = -1;
    if (posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO) == 0 &&
        posix_spawn(&child, program, &actions, NULL, (char *[]){program, NULL}, environ) == 0)
        waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    return status == 0;
}

/* 0 if the peer fails or prints no number. */
static double rate_of_peer(char *peer) {
    FILE *output = tmpfile();
    if (!output) return 0;
    char line[64];
    bool answered = run_into(peer, output) && fseek(output, 0, SEEK_SET) == 0 &&
                    fgets(line, sizeof line, output);
    fclose(output);
    return answered ? strtod(line, NULL) : 0;
}

/* By processor time. */
static double uniform_rate(bool fast, ttt_uniform_tally *tally) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_bitboard board = ttt_bitboard_from(ttt_grids_get(), &empty);
    clock_t began = clock();
    *tally = ttt_uniform_playouts(ttt_grids_get(), &board, GAMES, 1, fast);
    return GAMES * (double)CLOCKS_PER_SEC / (double)(clock() - began);
}

bool measure_playouts(char *peer) {
    double usual[RUNS], portable[RUNS], peers[RUNS];
    ttt_uniform_tally tally;
    for (int run = 0; run < RUNS; run++) {
        if (peer && (peers[run] = rate_of_peer(peer)) <= 0) {
            fprintf(stderr, "bench_ultimate: %s did not run and print a rate\n", peer);
            return false;
        }
        usual[run] = uniform_rate(ttt_has_fast_path(), &tally);
        portable[run] = uniform_rate(false, &tally);
    }
    printf("Games average %.1f moves: %.1f%% to the first, %.1f%% to the second, %.1f%% drawn\n",
           (double)tally.moves / GAMES, 100.0 * (double)tally.games[TTT_WON] / GAMES,
           100.0 * (double)tally.games[TTT_LOST] / GAMES,
           100.0 * (double)tally.games[TTT_DRAWN] / GAMES);
    double rate = report("Usual path", usual);
    report("Portable path", portable);
    if (peer) printf("Usual path to peer: %.2f times\n", rate / report("Peer", peers));
    return true;
}

static double search_rate(int threads) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_budget budget = {.time_ms = SEARCH_MS, .use_all_time = true, .threads = threads};
    ttt_thought thought = ttt_engine_move(&empty, TTT_BEST, budget);
    return 1000.0 * (double)thought.nodes / thought.ms;
}

void measure_scaling(void) {
    double one[RUNS], two[RUNS];
    for (int run = 0; run < RUNS; run++) {
        one[run] = search_rate(1);
        two[run] = search_rate(2);
    }
    double alone = report("One thread", one);
    printf("Two to one: %.2f times\n", report("Two threads", two) / alone);
}
