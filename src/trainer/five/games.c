#include "trainer/five/games.h"

#include <stdlib.h>

#include "trainer/five/opening.h"

enum {
    LONGEST_GAME = 130, /* by now the board is blocked, and more moves would teach little */
    RENJU_PERCENT = 18,
    LARGE_PERCENT = 14,
    ODD_BOARD_PERCENT = 5,
    LEAST_ODD_SIDE = 7,
    STRAY_PERCENT = 10, /* of moves that are worse, since a search meets mostly those */
    MOST_STRAY_RANK = 5,
    STRAY_NODES = 1,
    TEACHING_LEAD = 250,
    MATCH_LEAD = 60,
    OPENING_NODES = 200,
};

static bool is_over(const ttt_grid *grid, int played) {
    return played >= LONGEST_GAME || is_dead_draw(grid) || is_won_by_fours(grid);
}

/* Standard is left out: it differs from freestyle only beyond the network's windows. */
static ttt_board draw_board(ttt_random *random) {
    ttt_board board = ttt_board_gomoku();
    int drawn = ttt_random_below(random, 100);
    if (drawn < RENJU_PERCENT) {
        board.kind = TTT_RENJU;
    } else if (drawn < RENJU_PERCENT + LARGE_PERCENT) {
        board.width = board.height = TTT_MAX_SIDE;
    } else if (drawn < RENJU_PERCENT + LARGE_PERCENT + ODD_BOARD_PERCENT) {
        board.width = LEAST_ODD_SIDE + ttt_random_below(random, TTT_MAX_SIDE - LEAST_ODD_SIDE);
        board.height = LEAST_ODD_SIDE + ttt_random_below(random, TTT_MAX_SIDE - LEAST_ODD_SIDE);
    }
    return board;
}

static Step teach_move(Player player, const ttt_grid *grid, ttt_random *random, ttt_kept **kept) {
    ttt_cells moves = worthy_moves(grid);
    ttt_choice best = player_choose(player, grid, moves, random, kept);
    int played = best.move;
    int skips = ttt_random_below(random, 100) < STRAY_PERCENT
                    ? 1 + ttt_random_below(random, MOST_STRAY_RANK - 1)
                    : 0;
    for (; skips > 0 && cells_several(moves); skips--) {
        cells_remove(&moves, played);
        played =
            player_choose((Player){player.network, STRAY_NODES}, grid, moves, random, NULL).move;
    }
    return (Step){played, best.move, best.score, true};
}

void five_teach(Player player, ttt_random *random) {
    Transcript game = {.board = draw_board(random)};
    Opening opening =
        opening_draw(game.board, (Player){player.network, OPENING_NODES}, TEACHING_LEAD, random);
    for (; game.count < opening.position.count; game.count++)
        game.steps[game.count].played = opening.moves[game.count];
    ttt_grid grid;
    ttt_kept *kept = NULL;
    ttt_grid_set(&grid, &opening.position);
    for (; !is_over(&grid, game.count); game.count++) {
        game.steps[game.count] = teach_move(player, &grid, random, &kept);
        ttt_grid_play(&grid, game.steps[game.count].played);
    }
    free(kept);
    game.won = is_won_by_fours(&grid);
    transcript_print(&game);
}

/* The first player's points. */
static double match_game(const Player players[2], int first_side, const ttt_position *opening,
                         ttt_random *random) {
    ttt_grid grid;
    ttt_kept *kept[2] = {0};
    ttt_grid_set(&grid, opening);
    for (int played = opening->count; !is_over(&grid, played); played++) {
        int who = grid.turn != first_side;
        ttt_grid_play(
            &grid,
            player_choose(players[who], &grid, worthy_moves(&grid), random, &kept[who]).move);
    }
    for (int who = 0; who < 2; who++) free(kept[who]);
    return is_won_by_fours(&grid) ? grid.turn == first_side : 0.5;
}

double five_play_pair(const Player players[2], ttt_board board, ttt_random *random) {
    Opening opening =
        opening_draw(board, (Player){players[1].network, OPENING_NODES}, 2 * MATCH_LEAD, random);
    double points = match_game(players, 0, &opening.position, random);
    return (points + match_game(players, 1, &opening.position, random)) / 2;
}
