#include "table/rules_text.h"

/* A whole text for each length, because a number in a sentence changes its grammar elsewhere. */
static const char *const IN_A_ROW[TTT_MAX_K + 1] = {
    [3] = N_("Take turns to mark a free square. Three of your marks in a row win: across, down or "
             "diagonally. A full board with no such line is a draw."),
    [4] = N_("Take turns to mark a free square. Four or more of your marks in a row win: across, "
             "down or diagonally. A full board with no such line is a draw."),
    [5] = N_("Take turns to mark a free square. Five or more of your marks in a row win: across, "
             "down or diagonally. A full board with no such line is a draw."),
    [6] = N_("Take turns to mark a free square. Six or more of your marks in a row win: across, "
             "down or diagonally. A full board with no such line is a draw."),
};

const char *ttt_rules_text(ttt_board board) {
    if (board.kind == TTT_IN_A_ROW) return IN_A_ROW[board.k];
    return N_(
        "Three in a row win a small board, and three small boards in a row win the game. The place "
        "of your move in its small board sends your opponent to the small board in that place. A "
        "won or full board is closed: whoever is sent there may play in any open one.");
}
