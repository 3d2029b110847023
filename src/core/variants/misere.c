/* Whoever completes a line loses. */
#include "core/lines.h"
#include "core/variant.h"

static ttt_result outcome(ttt_side maker) {
    return (ttt_result)ttt_other_side(maker);
}

const ttt_variant ttt_misere = {
    .name = "misere",
    .title = N_("Misère"),
    .summary = N_("Whoever makes a line loses"),
    .games = {{"misere",
               N_("Misère"),
               N_("Whoever makes three in a row loses"),
               {3, 3, 3, TTT_MISERE},
               "a1 b2 b1 c3 c1"}},
    .rules =
        {
            [3] = N_("Take turns to mark a free square. Whoever makes three or more of their own "
                     "marks in a row loses: across, down or diagonally. A full board with no such "
                     "line is a draw."),
            [4] = N_("Take turns to mark a free square. Whoever makes four or more of their own "
                     "marks in a row loses: across, down or diagonally. A full board with no such "
                     "line is a draw."),
            [5] = N_("Take turns to mark a free square. Whoever makes five or more of their own "
                     "marks in a row loses: across, down or diagonally. A full board with no such "
                     "line is a draw."),
            [6] = N_("Take turns to mark a free square. Whoever makes six or more of their own "
                     "marks in a row loses: across, down or diagonally. A full board with no such "
                     "line is a draw."),
        },
    .lines = ttt_lines_of_k_or_more,
    .outcome = outcome,
};
