#include "trainer/five/starts.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/opening.h"
#include "trainer/five/player.h"

enum { GLANCE_NODES = 100, DEEPENING = 5, GLANCE_LEAD = 120, LEAD = 60, SPREAD = 3 };

typedef struct {
    int x[TTT_EVEN_STONES], y[TTT_EVEN_STONES];
} Start;

static_assert((int)SPREAD <= TTT_EVEN_REACH, "a start must fit the least board");

static bool is_even_on(ttt_board board, const Start *start, uint64_t nodes, int lead,
                       ttt_random *random) {
    ttt_position position = ttt_position_new(board);
    for (int i = 0; i < TTT_EVEN_STONES; i++) {
        int cell = (board.height / 2 + start->y[i]) * board.width + board.width / 2 + start->x[i];
        if (ttt_position_can_play(&position, cell)) return false;
        ttt_position_play(&position, cell);
    }
    ttt_grid grid;
    ttt_grid_set(&grid, &position);
    Player judge = {ttt_network_shipped(), nodes};
    return abs(player_choose(judge, &grid, worthy_moves(&grid), random, NULL).score) <= lead;
}

/* Short searches turn most starts away before the long ones. */
static bool is_even(ttt_board board, const Start *start, uint64_t most_nodes, ttt_random *random) {
    const ttt_board boards[] = {board,
                                {TTT_MAX_SIDE, TTT_MAX_SIDE, FIVE, TTT_IN_A_ROW},
                                {board.width, board.height, FIVE, TTT_EXACT}};
    int count = ttt_board_equal(board, ttt_board_gomoku()) ? TTT_COUNT(boards) : 1;
    for (uint64_t nodes = GLANCE_NODES;; nodes *= DEEPENING) {
        bool last = nodes * DEEPENING > most_nodes;
        for (int i = 0; i < count; i++)
            if (!is_even_on(boards[i], start, last ? most_nodes : nodes, last ? LEAD : GLANCE_LEAD,
                            random))
                return false;
        if (last) return true;
    }
}

void starts_print(ttt_board board, int count, uint64_t nodes, ttt_random *random) {
    while (count > 0 && fflush(stdout) == 0) {
        Start start;
        for (int i = 0; i < TTT_EVEN_STONES; i++) {
            start.x[i] = ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
            start.y[i] = ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
        }
        if (!is_even(board, &start, nodes, random)) continue;
        for (int i = 0; i < TTT_EVEN_STONES; i++)
            printf("%s{%d, %d}", i ? ", " : "{", start.x[i], start.y[i]);
        puts("},");
        count--;
    }
}
