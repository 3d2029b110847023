#include "ultimate_match.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/match.h"
#include "core/notation.h"
#include "engine/limit.h"
#include "engine/thought.h"

enum { OPENING_PLIES = 2 };

typedef struct {
    const char *name;
    int threads;
    FILE *questions, *answers; /* of a peer; NULL for Best */
    ttt_kept *kept;
    double moves, ms;
} Player;

static int ask_peer(const Player *peer, const ttt_match *match) {
    for (int i = 0; i < match->position.count; i++)
        fprintf(peer->questions, "%s ", ttt_square_name(match->start.board, match->moves[i]).text);
    char line[64];
    int cell = TTT_NO_CELL;
    bool answered = fputc('\n', peer->questions) != EOF && fflush(peer->questions) == 0 &&
                    fgets(line, sizeof line, peer->answers);
    return answered && !ttt_square_parse(match->start.board, line, strcspn(line, "\r\n"), &cell)
               ? cell
               : TTT_NO_CELL;
}

static bool take_turn(Player *player, ttt_match *match, int time_ms, ttt_random *seeds) {
    ttt_budget budget = {.seed = ttt_random_next(seeds),
                         .time_ms = time_ms,
                         .use_all_time = true,
                         .threads = player->threads,
                         .kept = &player->kept};
    ttt_limit stopwatch = ttt_limit_start(budget);
    int cell = player->questions ? ask_peer(player, match)
                                 : ttt_engine_move(&match->position, TTT_BEST, budget).move;
    player->ms += ttt_limit_elapsed_ms(&stopwatch);
    player->moves++;
    if (ttt_match_apply(match, (ttt_action){TTT_PLACE, cell}, 0) == TTT_ALLOWED) return true;
    fprintf(stderr, "bench_ultimate: %s gave no legal move\n", player->name);
    return false;
}

/* Counts both games by the first player's points, and returns its share; -1 after a failure. */
static double play_pair(Player players[TTT_SEATS], int time_ms, ttt_random *seeds,
                        int by_points[3]) {
    ttt_match opening = ttt_match_new(ttt_board_ultimate(), time_ms);
    while (opening.position.count < OPENING_PLIES)
        if (ttt_match_apply(
                &opening,
                (ttt_action){TTT_PLACE,
                             ttt_random_thought(&opening.position, ttt_random_next(seeds)).move},
                0))
            return -1;
    double share = 0;
    for (opening.starter = 0; opening.starter < TTT_SEATS; opening.starter++) {
        ttt_match match = opening;
        while (!ttt_match_is_over(&match))
            if (!take_turn(&players[ttt_match_turn(&match)], &match, time_ms, seeds)) return -1;
        int winner = ttt_match_winner(&match),
            points = winner == TTT_NO_SEAT ? 1 : 2 * (winner == 0);
        by_points[points]++;
        share += points / 4.0;
    }
    return share;
}

/* The two games of an opening share its bias, so the pair is the sample. */
static bool play_match(Player players[TTT_SEATS], int pairs, int time_ms) {
    ttt_random seeds = {1};
    int by_points[3] = {0};
    double sum = 0, squares = 0, share = 0;
    for (int pair = 0; pair < pairs && share >= 0; pair++) {
        sum += share = play_pair(players, time_ms, &seeds, by_points);
        squares += share * share;
    }
    for (int i = 0; i < TTT_SEATS; i++) free(players[i].kept);
    if (share < 0) return false;
    double mean = sum / pairs;
    printf("%s takes %.1f%% +- %.1f (95%% confidence) from %s: %d won, %d drawn, %d lost\n",
           players[0].name, 100 * mean, 196 * sqrt((squares / pairs - mean * mean) / pairs),
           players[1].name, by_points[2], by_points[1], by_points[0]);
    for (int i = 0; i < TTT_SEATS; i++)
        printf("%s: %.0f ms a move\n", players[i].name, players[i].ms / players[i].moves);
    return true;
}

static pid_t start_peer(char *const *command, Player *peer) {
    int in[2], out[2];
    pid_t child = pipe(in) == 0 && pipe(out) == 0 ? fork() : -1;
    if (child < 0) return child;
    if (child == 0) {
        if (dup2(in[0], STDIN_FILENO) >= 0 && dup2(out[1], STDOUT_FILENO) >= 0 && close(in[1]) == 0)
            execvp(command[0], command);
        perror(command[0]);
        _exit(1);
    }
    close(in[0]);
    close(out[1]);
    peer->questions = fdopen(in[1], "w");
    peer->answers = fdopen(out[0], "r");
    return child;
}

bool match_against_peer(int pairs, int time_ms, char *const *command) {
    Player players[] = {{.name = "Best"}, {.name = "the peer"}};
    signal(SIGPIPE, SIG_IGN);
    pid_t child = start_peer(command, &players[1]);
    bool played = players[1].questions && players[1].answers && play_match(players, pairs, time_ms);
    if (players[1].questions) fclose(players[1].questions);
    if (players[1].answers) fclose(players[1].answers);
    return child > 0 && waitpid(child, NULL, 0) == child && played;
}

void match_of_threads(int pairs, int time_ms) {
    play_match((Player[]){{.name = "Best on two threads", .threads = 2}, {.name = "Best on one"}},
               pairs, time_ms);
}
