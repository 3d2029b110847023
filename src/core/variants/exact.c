/* Only a line of exactly k marks wins. */
#include "core/lines.h"
#include "core/variant.h"

static int lines(const ttt_position *position, int cell, ttt_line found[TTT_DIRECTIONS]) {
    return ttt_lines_through(position->board, position->cells, cell, position->board.k, found);
}

const ttt_variant ttt_exact = {
    .name = "exact",
    .title = N_("Exact line"),
    .summary = N_("Only a line of exactly that length wins"),
    .games = {{"standard",
               N_("Standard"),
               N_("Gomoku in which six in a row do not win"),
               {15, 15, 5, TTT_EXACT},
               "e8 f7 f8 g9 g8 j9 i8 h6 j8 k7"}},
    .rules =
        {
            [3] = N_("Take turns to mark a free square. Exactly three of your marks in a row win: "
                     "across, down or diagonally. A longer line does not count. A full board with "
                     "no winning line is a draw."),
            [4] = N_("Take turns to mark a free square. Exactly four of your marks in a row win: "
                     "across, down or diagonally. A longer line does not count. A full board with "
                     "no winning line is a draw."),
            [5] = N_("Take turns to mark a free square. Exactly five of your marks in a row win: "
                     "across, down or diagonally. A longer line does not count. A full board with "
                     "no winning line is a draw."),
            [6] = N_("Take turns to mark a free square. Exactly six of your marks in a row win: "
                     "across, down or diagonally. A longer line does not count. A full board with "
                     "no winning line is a draw."),
        },
    .lines = lines,
};
