#include "coach/diagram.h"

enum { MIDDLE_PLACE = 4 };

void ttt_diagram_add(ttt_diagram *diagram, ttt_stroke stroke) {
    for (int i = 0; i < diagram->count; i++)
        if (diagram->strokes[i].from == stroke.from && diagram->strokes[i].to == stroke.to) return;
    if (diagram->count < TTT_MOST_STROKES) diagram->strokes[diagram->count++] = stroke;
}

/* A line of small boards runs through their middles. */
static int cell_of_tile(ttt_board board, int tile) {
    return ttt_board_has_small_boards(board) ? ttt_cell_at(tile, MIDDLE_PLACE) : tile;
}

void ttt_diagram_add_win(ttt_diagram *diagram, const ttt_position *position, int move) {
    ttt_position won = ttt_position_with(position, move);
    ttt_line lines[TTT_DIRECTIONS];
    diagram->keys[move] = (uint8_t)position->turn;
    for (int i = 0, count = ttt_position_winning_lines(&won, lines); i < count; i++) {
        int last = lines[i].first + (lines[i].length - 1) * lines[i].step;
        ttt_diagram_add(diagram, (ttt_stroke){cell_of_tile(won.board, lines[i].first),
                                              cell_of_tile(won.board, last), position->turn});
    }
}

bool ttt_stroke_holds(ttt_board board, ttt_stroke stroke, int cell) {
    int width = board.width;
    int back_x = stroke.from % width - cell % width, back_y = stroke.from / width - cell / width;
    int on_x = stroke.to % width - cell % width, on_y = stroke.to / width - cell / width;
    return back_x * on_y == back_y * on_x && back_x * on_x + back_y * on_y <= 0;
}
