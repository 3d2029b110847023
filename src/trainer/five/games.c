#include "trainer/five/games.h"

#include <math.h>
#include <stdio.h>

#include "core/notation.h"
#include "trainer/five/opening.h"

enum {
    LONGEST_GAME = 130, /* by now the board is blocked, and more moves would teach little */
    ODD_BOARD_PERCENT = 8,
    LEAST_ODD_SIDE = 7,
    STRAY_PERCENT = 5, /* of moves that are second best, to show what follows a slip */
    TEACHING_LEAD = 250,
    MATCH_LEAD = 60,
    LEAST_LISTED_MARKS = 3, /* shorter openings would come up twice */
    OPENING_NODES = 200,
};

static bool is_over(const ttt_grid *grid, int played) {
    return played >= LONGEST_GAME || is_dead_draw(grid) || is_won_by_fours(grid);
}

static ttt_board draw_board(ttt_random *random) {
    ttt_board board = ttt_board_gomoku();
    if (ttt_random_below(random, 100) >= ODD_BOARD_PERCENT) return board;
    board.width -= ttt_random_below(random, board.width - LEAST_ODD_SIDE + 1);
    board.height -= ttt_random_below(random, board.height - LEAST_ODD_SIDE + 1);
    return board;
}

static int teach_move(Player player, const ttt_grid *grid, ttt_board board, ttt_random *random) {
    ttt_cells moves = worthy_moves(grid);
    ttt_choice best = player_choose(player, grid, moves, random);
    int played = best.move;
    cells_remove(&moves, played);
    if (cells_any(moves) && ttt_random_below(random, 100) < STRAY_PERCENT)
        played = player_choose((Player){player.network, OPENING_NODES}, grid, moves, random).move;
    printf(" %s:%s:%d", ttt_square_name(board, played).text, ttt_square_name(board, best.move).text,
           best.score);
    return played;
}

static void teach_game(Player player, ttt_random *random) {
    ttt_board board = draw_board(random);
    Opening opening =
        opening_draw(board, (Player){player.network, OPENING_NODES}, TEACHING_LEAD, random);
    printf("%s", ttt_board_name(board).text);
    for (int i = 0; i < opening.position.count; i++)
        printf(" %s", ttt_square_name(board, opening.moves[i]).text);
    ttt_grid grid;
    ttt_grid_set(&grid, &opening.position);
    for (int played = opening.position.count; !is_over(&grid, played); played++)
        ttt_grid_play(&grid, teach_move(player, &grid, board, random));
    puts(is_won_by_fours(&grid) ? " won" : " drawn");
}

void games_teach(Player player, int count, ttt_random *random) {
    for (int game = 0; game < count && fflush(stdout) == 0; game++) teach_game(player, random);
}

/* The first player's points. */
static double match_game(const Player players[2], int first_side, const ttt_position *opening,
                         ttt_random *random) {
    ttt_grid grid;
    ttt_grid_set(&grid, opening);
    for (int played = opening->count; !is_over(&grid, played); played++) {
        Player player = players[grid.turn != first_side];
        ttt_grid_play(&grid, player_choose(player, &grid, worthy_moves(&grid), random).move);
    }
    return is_won_by_fours(&grid) ? grid.turn == first_side : 0.5;
}

void games_match(const Player players[2], int count, ttt_random *random) {
    int pairs = (count + 1) / 2;
    double sum = 0, squares = 0;
    for (int pair = 0; pair < pairs; pair++) {
        Opening opening =
            opening_draw(ttt_board_gomoku(), (Player){players[1].network, OPENING_NODES},
                         2 * MATCH_LEAD, random);
        double share = match_game(players, 0, &opening.position, random) / 2;
        share += match_game(players, 1, &opening.position, random) / 2;
        sum += share;
        squares += share * share;
    }
    /* Two imagined pairs lost and two won keep the interval honest after a short sweep. */
    double padded = pairs + 4, middle = (sum + 2) / padded;
    double mean = sum / pairs, error = sqrt(((squares + 2) / padded - middle * middle) / padded);
    printf("%.1f%% +- %.1f of the points in %d games\n", 100 * mean, 196 * error, 2 * pairs);
}

void games_list_openings(Player judge, int count, ttt_random *random) {
    ttt_board board = ttt_board_gomoku();
    for (int listed = 0; listed < count;) {
        Opening opening = opening_draw(board, judge, MATCH_LEAD, random);
        if (opening.position.count < LEAST_LISTED_MARKS) continue;
        for (int i = 0; i < opening.position.count; i++)
            printf("%s%d,%d", i ? ", " : "", opening.moves[i] % board.width - board.width / 2,
                   opening.moves[i] / board.width - board.height / 2);
        listed += puts("") != EOF ? 1 : count;
    }
}
