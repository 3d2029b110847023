#include "ultimate_match.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "core/random.h"
#include "ultimate_uct.h"

typedef struct {
    const char *name;
    ttt_thought (*think)(const ttt_position *position, ttt_budget budget);
    int threads;
    double moves, playouts, processor_ms;
} Player;

static ttt_thought best_move(const ttt_position *position, ttt_budget budget) {
    return ttt_engine_move(position, TTT_BEST, budget);
}

static ttt_result play_game(Player *first, Player *second, int time_ms, ttt_random *seeds) {
    ttt_position position = ttt_position_new(ttt_board_ultimate());
    while (position.result == TTT_ONGOING) {
        Player *player = ttt_position_turn(&position) == TTT_FIRST ? first : second;
        ttt_budget budget = {.seed = ttt_random_next(seeds),
                             .time_ms = time_ms,
                             .use_all_time = true,
                             .threads = player->threads};
        clock_t began = clock();
        ttt_thought thought = player->think(&position, budget);
        player->processor_ms += 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC;
        player->playouts += (double)thought.nodes;
        player->moves++;
        ttt_position_play(&position, thought.move);
    }
    return position.result;
}

static void print_effort(const Player *player) {
    printf("%s, a move: %.0f playouts, %.1f ms of processor time\n", player->name,
           player->playouts / player->moves, player->processor_ms / player->moves);
}

static void play_match(Player one, Player other, int pairs, int time_ms) {
    ttt_random seeds = {1};
    int as_first[TTT_DRAW + 1] = {0}, as_second[TTT_DRAW + 1] = {0};
    for (int pair = 0; pair < pairs; pair++) {
        as_first[play_game(&one, &other, time_ms, &seeds)]++;
        as_second[play_game(&other, &one, time_ms, &seeds)]++;
    }
    int games = 2 * pairs, wins = as_first[TTT_FIRST_WINS] + as_second[TTT_SECOND_WINS];
    int draws = as_first[TTT_DRAW] + as_second[TTT_DRAW];
    double share = (wins + draws / 2.0) / games;
    double variance = (wins + draws / 4.0) / games - share * share;
    printf("%s takes %.1f%% +- %.1f (95%% confidence) from %s: %d won, %d drawn, %d lost\n",
           one.name, 100 * share, 196 * sqrt(variance / games), other.name, wins, draws,
           games - wins - draws);
    printf("It takes %.1f%% as first and %.1f%% as second\n",
           50.0 * (2 * as_first[TTT_FIRST_WINS] + as_first[TTT_DRAW]) / pairs,
           50.0 * (2 * as_second[TTT_SECOND_WINS] + as_second[TTT_DRAW]) / pairs);
    print_effort(&one);
    print_effort(&other);
}

void match_against_uct(int pairs, int time_ms) {
    play_match((Player){.name = "Best", .think = best_move},
               (Player){.name = "UCT", .think = plain_uct_move}, pairs, time_ms);
}

void match_of_threads(int pairs, int time_ms) {
    play_match((Player){.name = "Best on two threads", .think = best_move, .threads = 2},
               (Player){.name = "Best on one", .think = best_move}, pairs, time_ms);
}
