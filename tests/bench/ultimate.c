/* Measures the Ultimate player: Best's speed, the solver's reach, a cancel, and Easy's weakness. */
#include <pthread.h>
#include <stdio.h>
#include <time.h>

#include "core/random.h"
#include "engine/ultimate/ultimate.h"

enum { SOLVED_GAMES = 10, SOLVE_MS = 150, CANCEL_AFTER_S = 3, NOVICE_GAMES = 1000 };

static ttt_thought think(const ttt_position *position, ttt_level level, ttt_budget budget) {
    ttt_limit limit = ttt_limit_start(budget);
    ttt_thought thought = ttt_ultimate_move(position, level, budget, &limit);
    thought.ms = ttt_limit_elapsed_ms(&limit);
    return thought;
}

static void play(ttt_position *position, ttt_level level, ttt_random *random) {
    ttt_budget budget = {.seed = ttt_random_next(random)};
    ttt_position_play(position, think(position, level, budget).move);
}

static void measure_best(void) {
    ttt_position position = ttt_position_new(ttt_board_ultimate());
    uint64_t playouts = 0;
    int total_ms = 0, longest_ms = 0;
    while (position.result == TTT_ONGOING) {
        ttt_thought thought = think(&position, TTT_BEST, (ttt_budget){.seed = position.count});
        playouts += thought.nodes;
        total_ms += thought.ms;
        longest_ms = ttt_max(longest_ms, thought.ms);
        ttt_position_play(&position, thought.move);
    }
    printf("Best against itself: %d moves, the longest %d ms, %.2f million playouts a second\n",
           position.count, longest_ms, (double)playouts / total_ms / 1000);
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
        proved += think(&position, TTT_BEST, budget).value != TTT_UNPROVED;
        games++;
    }
    printf("Proved in %d ms after %d moves: %d of %d\n", SOLVE_MS, moves, proved, SOLVED_GAMES);
}

static void *think_until_cancelled(void *cancel) {
    ttt_position empty = ttt_position_new(ttt_board_ultimate());
    think(&empty, TTT_BEST, (ttt_budget){.time_ms = 60000, .use_all_time = true, .cancel = cancel});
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

static void measure_novice(void) {
    ttt_random random = {1};
    int wins = 0, draws = 0;
    for (int game = 0; game < NOVICE_GAMES; game++) {
        ttt_side novice = game % 2 ? TTT_FIRST : TTT_SECOND;
        ttt_position position = ttt_position_new(ttt_board_ultimate());
        while (position.result == TTT_ONGOING) {
            if (ttt_position_turn(&position) == novice)
                ttt_position_play(&position, novice_move(&position, &random));
            else
                play(&position, TTT_EASY, &random);
        }
        wins += position.result == (ttt_result)novice;
        draws += position.result == TTT_DRAW;
    }
    printf("A novice against Easy: %d won and %d drawn of %d\n", wins, draws, NOVICE_GAMES);
}

int main(void) {
    measure_best();
    for (int moves = 30; moves <= 45; moves += 5) measure_proofs(moves);
    measure_novice();
    if (measure_cancel()) return 0;
    fputs("Could not start a thread.\n", stderr);
    return 1;
}
