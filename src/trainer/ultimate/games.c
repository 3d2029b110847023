#include "trainer/ultimate/games.h"

#include <stdlib.h>

#include "engine/processor.h"
#include "engine/thought.h"
#include "engine/ultimate/ultimate.h"

enum {
    LONGEST_OPENING = 8,
    MATCH_OPENING = 2,
    STRAY_PERCENT = 6, /* of moves that are chosen in haste, to show what follows a slip */
    STRAY_NODES = 1,
};

static const float TEACHING_WHIM = 1, STRAY_WHIM = 3, MATCH_WHIM = 0.3F;

static ttt_thought think(Player player, float whim, const ttt_position *position,
                         ttt_random *random, ttt_kept **kept) {
    static const ttt_ultimate_network BLANK;
    ttt_manner manner = {player.network ? player.network : &BLANK, ttt_has_fast_path(),
                         player.network ? 0 : 0.1F, whim};
    ttt_budget budget = {
        .seed = ttt_random_next(random), .time_ms = INT32_MAX, .nodes = player.nodes, .kept = kept};
    ttt_limit limit = ttt_limit_start(budget);
    return ttt_ultimate_move_in(position, manner, budget, &limit);
}

static int random_move(const ttt_position *position, ttt_random *random) {
    return ttt_random_thought(position, ttt_random_next(random)).move;
}

static int score_of(ttt_thought thought) {
    if (thought.value == TTT_PROVED_WIN) return -HOPELESS_SCORE;
    if (thought.value == TTT_PROVED_LOSS) return HOPELESS_SCORE;
    return (int)(TRANSCRIPT_SCALE * log(thought.expectation / (1000.0 - thought.expectation)));
}

static Step teach_move(Player player, const ttt_position *position, ttt_random *random,
                       ttt_kept **kept) {
    ttt_thought best = think(player, TEACHING_WHIM, position, random, kept);
    int played = best.move;
    if (ttt_random_below(random, 100) < STRAY_PERCENT)
        played =
            think((Player){player.network, STRAY_NODES}, STRAY_WHIM, position, random, NULL).move;
    return (Step){played, best.move, score_of(best), true};
}

/* The search never asks the network about a position in which there is a win to take. */
void ultimate_teach(Player player, ttt_random *random) {
    Transcript game = {.board = ttt_board_ultimate()};
    ttt_position position = ttt_position_new(game.board);
    ttt_kept *kept = NULL;
    int opening = ttt_random_below(random, LONGEST_OPENING + 1), wins[TTT_MAX_CELLS];
    for (; !position.result && !game.won; game.count++) {
        Step *step = &game.steps[game.count];
        *step = game.count < opening ? (Step){.played = random_move(&position, random)}
                                     : teach_move(player, &position, random, &kept);
        ttt_position_play(&position, step->played);
        game.won = ttt_position_winning_moves(&position, wins) > 0;
    }
    free(kept);
    transcript_print(&game);
}

/* The first player's points. */
static double match_game(const Player players[2], ttt_side first_side, ttt_position position,
                         ttt_random *random) {
    ttt_kept *kept[2] = {0};
    while (!position.result) {
        int who = position.turn != first_side;
        ttt_position_play(&position,
                          think(players[who], MATCH_WHIM, &position, random, &kept[who]).move);
    }
    for (int who = 0; who < 2; who++) free(kept[who]);
    return position.result == TTT_DRAW ? 0.5 : position.result == (ttt_result)first_side;
}

double ultimate_play_pair(const Player players[2], ttt_board board, ttt_random *random) {
    ttt_position opening = ttt_position_new(board);
    while (opening.count < MATCH_OPENING)
        ttt_position_play(&opening, random_move(&opening, random));
    double points = match_game(players, TTT_FIRST, opening, random);
    return (points + match_game(players, TTT_SECOND, opening, random)) / 2;
}
