#include "trainer/five/starts.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/opening.h"
#include "trainer/five/player.h"
#include "trainer/symmetry.h"

enum { GLANCE_NODES = 100, DEEPENING = 5, GLANCE_LEAD = 120, LEAD = 60, SPREAD = 3 };

typedef struct {
    int x[TTT_EVEN_STONES], y[TTT_EVEN_STONES];
} Start;

static_assert((int)SPREAD <= TTT_EVEN_REACH, "a start must fit the least board");

static int cell_of(ttt_board board, const Start *start, int stone) {
    return (board.height / 2 + start->y[stone]) * board.width + board.width / 2 + start->x[stone];
}

static bool is_even_on(ttt_board board, const Start *start, uint64_t nodes, int lead,
                       ttt_random *random) {
    ttt_position position = ttt_position_new(board);
    for (int i = 0; i < TTT_EVEN_STONES; i++) {
        int cell = cell_of(board, start, i);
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

/* Only a start whose stones are on different squares has one. */
static uint64_t key_of(ttt_board board, const Start *start) {
    ttt_match match = ttt_match_new(board, 1);
    for (int i = 0; i < TTT_EVEN_STONES; i++) {
        match.moves[i] = (ttt_move)cell_of(board, start, i);
        ttt_position_play(&match.position, match.moves[i]);
    }
    return key_under_symmetry(&match);
}

static bool is_among(const uint64_t *keys, int count, uint64_t key) {
    while (count > 0 && keys[count - 1] != key) count--;
    return count > 0;
}

void starts_print(ttt_board board, int count, uint64_t nodes, ttt_random *random) {
    uint64_t *keys = calloc(count, sizeof *keys);
    for (int found = 0; keys && found < count && fflush(stdout) == 0;) {
        Start start;
        for (int i = 0; i < TTT_EVEN_STONES; i++) {
            start.x[i] = ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
            start.y[i] = ttt_random_below(random, 2 * SPREAD + 1) - SPREAD;
        }
        if (!is_even(board, &start, nodes, random)) continue;
        keys[found] = key_of(board, &start);
        if (is_among(keys, found, keys[found])) continue;
        for (int i = 0; i < TTT_EVEN_STONES; i++)
            printf("%s{%d, %d}", i ? ", " : "{", start.x[i], start.y[i]);
        puts("},");
        found++;
    }
    free(keys);
}
