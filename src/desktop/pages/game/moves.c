#include "desktop/pages/game/moves.h"

#include <math.h>

#include "core/notation.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/widgets.h"

enum {
    PADDING = 12,
    PICTURE_WAIT_MS = 120,
    PICTURE_MS = 120,
    NAME_ROW = 24,
    PICTURE_COLUMNS = 5,
    MOST_PICTURE_ROWS = 2
};

/* The rows of a panel that shows the last of some moves. */
typedef struct {
    Box room;
    int columns, rows;
    int first; /* the move in the top left, counted from 0 */
} Rows;

static Rows add_rows(Screen *screen, Box room, int moves, int columns, double pitch) {
    int needed = (moves + columns - 1) / columns;
    int rows = ttt_clamp((int)((room.h - 2 * PADDING) / pitch), 0, needed);
    if (rows > 0)
        room = add_panel(screen, box_cut_top(&room, rows * pitch + 2 * PADDING), PADDING, PADDING);
    return (Rows){room, columns, rows, (needed - rows) * columns};
}

static Box place_of(Rows rows, int move) {
    int index = move - rows.first;
    return box_column(box_row(rows.room, index / rows.columns, rows.rows, 0), index % rows.columns,
                      rows.columns, 0);
}

static void add_name_of_move(Screen *screen, const ttt_match *match, int move, Box box) {
    Look number = CAPTION, name = BODY;
    number.align = ALIGN_RIGHT;
    name.ink = seat_ink(ttt_match_seat_of(match, ttt_match_side_at(match, move)));
    name.weight = move == match->position.count - 1 ? WEIGHT_BOLD : WEIGHT_REGULAR;
    add_text(screen, "", box_cut_left(&box, 32), screen_format(screen, "%d", move + 1), number);
    box_cut_left(&box, GAP);
    add_text(screen, screen_format(screen, "move.%d", move + 1), box,
             screen_format(screen, "%s",
                           ttt_square_name(match->position.board, match->moves[move]).text),
             name);
}

static void add_picture_of_move(Screen *screen, const ttt_match *match, int move, Box box) {
    ttt_match earlier = *match;
    ttt_match_rewind(&earlier, move + 1, 0);
    add_picture(screen, box_inset(box, 6, 6), &earlier, screen->black_seat);
}

void add_moves(Screen *screen, const BoardView *board, Box room) {
    const ttt_match *match = &board->table->match;
    int count = match->position.count;
    bool by_name = board->coordinates || ttt_board_is_large(match->position.board);
    double pitch = by_name ? NAME_ROW : (room.w - 2 * PADDING) / PICTURE_COLUMNS;
    if (!by_name) room.h = fmin(room.h, MOST_PICTURE_ROWS * pitch + 2 * PADDING + 1);
    Rows rows = add_rows(screen, room, count, by_name ? TTT_SEATS : PICTURE_COLUMNS, pitch);
    for (int move = rows.first; move < count; move++)
        (by_name ? add_name_of_move : add_picture_of_move)(screen, match, move,
                                                           place_of(rows, move));
    /* The latest picture fades in as its mark is finished. */
    if (!by_name && rows.first < count)
        screen->widgets[screen->count - 1].motion =
            (Motion){board->placed_at[match->position.last] + PICTURE_WAIT_MS, PICTURE_MS};
}
