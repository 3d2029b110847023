/* A line of k or more marks wins. */
#include "core/lines.h"
#include "core/variant.h"

const ttt_variant ttt_freestyle = {
    .name = "freestyle",
    .title = N_("Freestyle"),
    .summary = N_("The first to make a line wins"),
    .games = {{"classic",
               N_("Classic"),
               N_("Three in a row: the game that everyone knows"),
               {3, 3, 3, TTT_IN_A_ROW},
               "b2 a1 c1"},
              {"gomoku",
               N_("Gomoku"),
               N_("Five in a row on 15×15: simple and deep"),
               {15, 15, 5, TTT_IN_A_ROW},
               "h8 i7 g7 i9 f6 h9"}},
    .rules =
        {
            [3] = N_("Take turns to mark a free square. Three of your marks in a row win: across, "
                     "down or "
                     "diagonally. A full board with no such line is a draw."),
            [4] = N_("Take turns to mark a free square. Four or more of your marks in a row win: "
                     "across, "
                     "down or diagonally. A full board with no such line is a draw."),
            [5] = N_("Take turns to mark a free square. Five or more of your marks in a row win: "
                     "across, "
                     "down or diagonally. A full board with no such line is a draw."),
            [6] = N_(
                "Take turns to mark a free square. Six or more of your marks in a row win: across, "
                "down or diagonally. A full board with no such line is a draw."),
        },
    .lines = ttt_lines_of_k_or_more,
};
