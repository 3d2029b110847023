#include "engine/ultimate/bitboard.h"

static void copy_small_board(ttt_bitboard *board, const ttt_position *position, int small) {
    for (int place = 0; place < TTT_PLACES; place++) {
        int mark = position->cells[ttt_cell_at(small, place)];
        if (mark == TTT_NOBODY)
            board->vacant[small] |= (uint16_t)(1U << place);
        else
            board->marks[mark - TTT_FIRST][small] |= (uint16_t)(1U << place);
    }
    int result = position->small_boards[small];
    if (result == TTT_ONGOING)
        board->live |= (uint16_t)(1U << small);
    else if (result != TTT_DRAW)
        board->won[result - TTT_FIRST_WINS] |= (uint16_t)(1U << small);
}

ttt_bitboard ttt_bitboard_from(const ttt_grids *grids, const ttt_position *position) {
    ttt_bitboard board = {
        .open = (uint16_t)ttt_position_open_boards(position),
        .turn = ttt_position_turn(position) == TTT_SECOND,
        .has_line = position->result == TTT_FIRST_WINS || position->result == TTT_SECOND_WINS,
    };
    for (int small = 0; small < TTT_SMALL_BOARDS; small++) {
        copy_small_board(&board, position, small);
        ttt_bitboard_note_winnable(grids, &board, small);
    }
    return board;
}

int ttt_bitboard_legal(const ttt_bitboard *board, ttt_square moves[TTT_ULTIMATE_CELLS]) {
    int count = 0;
    for (unsigned boards = board->open; boards; boards &= boards - 1) {
        int small = ttt_first_place(boards);
        for (unsigned places = board->vacant[small]; places; places &= places - 1)
            moves[count++] = (ttt_square){(uint8_t)small, (uint8_t)ttt_first_place(places)};
    }
    return count;
}

bool ttt_bitboard_winning_move(const ttt_grids *grids, const ttt_bitboard *board,
                               ttt_square *move) {
    unsigned boards = ttt_bitboard_decisive(grids, board, board->turn) & board->open;
    if (!boards) return false;
    int small = ttt_first_place(boards);
    int place = ttt_first_place(ttt_bitboard_captures(grids, board, board->turn, small));
    *move = (ttt_square){(uint8_t)small, (uint8_t)place};
    return true;
}
