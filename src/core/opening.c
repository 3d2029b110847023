#include "core/opening.h"

#include "core/format.h"

/* Columns and rows from the centre, for the first side and the second in turn. */
typedef int8_t Start[TTT_EVEN_STONES][2];

/* As `tictactoe-trainer starts` prints them. */
static const Start FREE_STARTS[] = {
    {{3, -1}, {0, 2}, {-2, 2}, {0, 3}},     {{2, 2}, {1, -2}, {-3, -3}, {-2, -3}},
    {{-1, 0}, {0, 1}, {3, -3}, {1, 1}},     {{-1, 3}, {0, -2}, {0, -3}, {0, 0}},
    {{1, 2}, {-1, 2}, {-2, -3}, {1, 1}},    {{3, 1}, {0, 1}, {-3, 3}, {-3, 2}},
    {{2, 2}, {0, -2}, {0, -1}, {-1, -1}},   {{-1, 3}, {3, -1}, {1, -3}, {1, -2}},
    {{-3, 3}, {-2, -2}, {-3, -3}, {-3, 0}}, {{-3, 0}, {-1, 1}, {2, 2}, {-1, 3}},
    {{-2, 3}, {2, 1}, {3, -2}, {-1, -2}},   {{-2, 3}, {0, 0}, {2, -3}, {2, 3}},
    {{1, 3}, {0, -1}, {-2, -2}, {1, 1}},    {{-1, 2}, {2, 0}, {2, -3}, {0, 0}},
    {{1, 3}, {0, -2}, {-1, -3}, {-3, -1}},  {{2, -1}, {1, 2}, {-2, 3}, {1, 0}},
};

static const Start RENJU_STARTS[] = {
    {{-3, 1}, {3, -1}, {0, -2}, {1, -3}},   {{-3, 1}, {-1, 3}, {3, 1}, {0, 0}},
    {{2, 0}, {0, -1}, {-3, 2}, {0, 1}},     {{-2, -3}, {0, -1}, {-2, 3}, {-3, 0}},
    {{-2, 0}, {0, -2}, {2, 0}, {-2, -2}},   {{2, 2}, {2, -3}, {-3, -1}, {-1, -3}},
    {{2, 2}, {-2, -3}, {-2, -2}, {0, -2}},  {{1, 3}, {-1, -2}, {-1, -3}, {0, 1}},
    {{-2, 0}, {-3, -2}, {3, -1}, {0, -1}},  {{2, 0}, {0, 2}, {-3, 0}, {-3, 2}},
    {{3, -1}, {0, 1}, {-3, -3}, {2, -2}},   {{3, -3}, {1, -1}, {-3, 2}, {-2, 1}},
    {{3, -2}, {-1, -2}, {-3, -2}, {1, -3}}, {{1, 2}, {3, -2}, {-2, -3}, {1, 0}},
    {{-1, -3}, {3, 1}, {3, 2}, {0, 1}},     {{1, -2}, {0, 2}, {-2, 3}, {-3, 1}},
};

static const struct {
    const Start *all;
    int count;
} STARTS[TTT_MOST_KINDS] = {
    [TTT_IN_A_ROW] = {FREE_STARTS, TTT_COUNT(FREE_STARTS)},
    [TTT_EXACT] = {FREE_STARTS, TTT_COUNT(FREE_STARTS)},
    [TTT_RENJU] = {RENJU_STARTS, TTT_COUNT(RENJU_STARTS)},
};

const char *const ttt_opening_names[TTT_OPENINGS] = {"empty", "even", "swap2"};

const char *ttt_opening_title(ttt_opening opening) {
    static const char *const TITLES[TTT_OPENINGS] = {N_("Empty board"), N_("Even start"),
                                                     N_("Swap2")};
    return TITLES[opening];
}

const char *ttt_opening_summary(ttt_opening opening) {
    static const char *const SUMMARIES[TTT_OPENINGS] = {
        N_("Whoever moves first has a large advantage"),
        N_("Four stones are placed so that neither side is ahead"),
        N_("One player places three stones, and the other picks a side")};
    return SUMMARIES[opening];
}

bool ttt_has_openings(ttt_board board) {
    return STARTS[board.kind].count > 0 && board.k == 5 &&
           ttt_min(board.width, board.height) >= TTT_LEAST_OPENING_SIDE;
}

/* Each is turned or mirrored at random. */
void ttt_even_start(ttt_board board, ttt_random *random, int cells[TTT_EVEN_STONES]) {
    const Start *start =
        &STARTS[board.kind].all[ttt_random_below(random, STARTS[board.kind].count)];
    int across = ttt_random_below(random, 2) ? 1 : -1, down = ttt_random_below(random, 2) ? 1 : -1;
    int turned = ttt_random_below(random, 2);
    for (int i = 0; i < TTT_EVEN_STONES; i++)
        cells[i] = (board.height / 2 + down * (*start)[i][!turned]) * board.width +
                   board.width / 2 + across * (*start)[i][turned];
}
