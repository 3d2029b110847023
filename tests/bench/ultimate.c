/* Measures the Ultimate player. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "core/levels.h"
#include "core/random.h"
#include "engine/engine.h"
#include "engine/limit.h"
#include "ultimate_match.h"
#include "ultimate_rate.h"

static const char USAGE[] =
    "Usage: bench_ultimate                   Best's speed, proofs, a cancel and a novice's games\n"
    "       bench_ultimate playouts [PEER]   uniform playouts; PEER prints its own a second\n"
    "       bench_ultimate peer PAIRS MS COMMAND...   Best against another program\n"
    "       bench_ultimate threads PAIRS MS  Best on two threads against Best on one\n"
    "       bench_ultimate scaling           the nodes of two threads and of one\n";

enum { SOLVED_GAMES = 10, SOLVE_MS = 150, CANCEL_AFTER_S = 3, NOVICE_GAMES = 1000 };

static void play(ttt_position *position, ttt_level level, ttt_random *random) {
    ttt_budget budget = {.seed = ttt_random_next(random)};
    ttt_position_play(position, ttt_engine_move(position, level, budget).move);
}

static void measure_best(void) {
    ttt_position position = ttt_position_new(ttt_board_ultimate());
    uint64_t nodes = 0;
    int total_ms = 0, longest_ms = 0;
    while (position.result == TTT_ONGOING) {
        ttt_thought thought =
            ttt_engine_move(&position, TTT_BEST, (ttt_budget){.seed = position.count});
        nodes += thought.nodes;
        total_ms += thought.ms;
        longest_ms = ttt_max(longest_ms, thought.ms);
        ttt_position_play(&position, thought.move);
    }
    printf("Best against itself: %d moves, the longest %d ms, %.2f million nodes a second\n",
           position.count, longest_ms, (double)nodes / total_ms / 1000);
}

static void measure_proofs(int moves) {
    ttt_random random = {1};
    int proved = 0;
    for (int games = 0; games < SOLVED_GAMES;) {
        ttt_position position = ttt_position_new(ttt_board_ultimate());
        while (position.result == TTT_ONGOING && position.count < moves)
            play(&position, TTT_HARD, &random);
        if (position.result != TTT_ONGOING) continue;
        ttt_budget budget = {.time_ms = SOLVE_MS, .use_all_time = true};
        proved += ttt_engine_move(&position, TTT_BEST, budget).value != TTT_UNPROVED;
        games++;
    }
    printf("Proved in %d ms after %d moves: %d of %d\n", SOLVE_MS, moves, proved, SOLVED_GAMES);
}

static void *think_until_cancelled(void *cancel) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    ttt_engine_solve(&empty, (ttt_budget){.time_ms = 60000, .threads = 2, .cancel = cancel});
    return NULL;
}

/* The worst case, because there is a full tree to free. */
static bool measure_cancel(void) {
    atomic_bool cancel = false;
    pthread_t thread;
    if (pthread_create(&thread, NULL, think_until_cancelled, &cancel) != 0) return false;
    nanosleep(&(struct timespec){.tv_sec = CANCEL_AFTER_S}, NULL);
    ttt_limit stopwatch = ttt_limit_start((ttt_budget){0});
    atomic_store(&cancel, true);
    pthread_join(thread, NULL);
    printf("A cancel after %d s took %d ms\n", CANCEL_AFTER_S, ttt_limit_elapsed_ms(&stopwatch));
    return true;
}

static bool wins_small_board(ttt_position position, int cell) {
    ttt_side side = ttt_position_turn(&position);
    ttt_position_play(&position, cell);
    return position.small_boards[ttt_small_board_of(cell)] == side;
}

/* Takes a small board, or else blocks one, and never looks where that sends the opponent. */
static int novice_move(const ttt_position *position, ttt_random *random) {
    ttt_position passed = *position;
    passed.count++;
    int moves[TTT_MAX_CELLS], count = ttt_position_legal(position, moves), best = 0, most = -1;
    for (int i = 0; i < count; i++) {
        int appeal = 2 * wins_small_board(*position, moves[i]) + wins_small_board(passed, moves[i]);
        appeal = appeal * 1000 + ttt_random_below(random, 1000);
        if (appeal > most) {
            most = appeal;
            best = moves[i];
        }
    }
    return best;
}

static void measure_novice(ttt_level level) {
    ttt_random random = {1};
    int wins = 0, draws = 0;
    for (int game = 0; game < NOVICE_GAMES; game++) {
        ttt_side novice = game % 2 ? TTT_FIRST : TTT_SECOND;
        ttt_position position = ttt_position_new(ttt_board_ultimate());
        while (position.result == TTT_ONGOING) {
            if (ttt_position_turn(&position) == novice)
                ttt_position_play(&position, novice_move(&position, &random));
            else
                play(&position, level, &random);
        }
        wins += position.result == (ttt_result)novice;
        draws += position.result == TTT_DRAW;
    }
    printf("A novice against %s: %d won and %d drawn of %d\n", ttt_level_title(level), wins, draws,
           NOVICE_GAMES);
}

static int measure_player(void) {
    measure_best();
    for (int moves = 30; moves <= 45; moves += 5) measure_proofs(moves);
    for (int rung = 1; rung <= ttt_rung_of(TTT_EASY); rung++)
        measure_novice(ttt_level_on_rung(rung));
    if (measure_cancel()) return 0;
    fputs("Could not start a thread.\n", stderr);
    return 1;
}

int main(int argc, char **argv) {
    if (argc == 1) return measure_player();
    if (argc <= 3 && strcmp(argv[1], "playouts") == 0) return measure_playouts(argv[2]) ? 0 : 1;
    int pairs = argc >= 4 ? atoi(argv[2]) : 0, time_ms = argc >= 4 ? atoi(argv[3]) : 0;
    if (argc == 2 && strcmp(argv[1], "scaling") == 0) {
        measure_scaling();
    } else if (pairs > 0 && time_ms > 0 && argc > 4 && strcmp(argv[1], "peer") == 0) {
        return match_against_peer(pairs, time_ms, argv + 4) ? 0 : 1;
    } else if (pairs > 0 && time_ms > 0 && strcmp(argv[1], "threads") == 0) {
        match_of_threads(pairs, time_ms);
    } else {
        fputs(USAGE, stderr);
        return 2;
    }
    return 0;
}
