#include "trainer/symmetry.h"

#include "core/random.h"

enum { MIRROR = 1, FLIP = 2, TRANSPOSE = 4 };

static int images_of(ttt_board board) {
    return ttt_board_marks_fall(board)   ? FLIP
           : board.width == board.height ? MOST_IMAGES
                                         : TRANSPOSE;
}

int cell_in_image(ttt_board board, int cell, int image) {
    int column = cell % board.width, row = cell / board.width;
    if (image & MIRROR) column = board.width - 1 - column;
    if (image & FLIP) row = board.height - 1 - row;
    return image & TRANSPOSE ? column * board.width + row : row * board.width + column;
}

static uint64_t hash_with(uint64_t hash, int value) {
    return ttt_random_next(&(ttt_random){hash + (uint64_t)value});
}

static uint64_t key_of_image(const ttt_match *match, int image) {
    ttt_position position = match->start;
    for (int i = 0; i < match->position.count; i++)
        ttt_position_play(&position, cell_in_image(position.board, match->moves[i], image));
    uint64_t key = 0;
    for (int i = 0; i < TTT_MEMORY_SIZE; i++) key = hash_with(key, position.memory[i]);
    for (int cell = 0; cell < ttt_board_cells(position.board); cell++)
        key =
            hash_with(key, position.cells[cell] ? 1 + (position.cells[cell] == position.turn) : 0);
    return key;
}

uint64_t key_under_symmetry(const ttt_match *match) {
    uint64_t least = UINT64_MAX;
    for (int image = 0; image < images_of(match->start.board); image++) {
        uint64_t key = key_of_image(match, image);
        if (key < least) least = key;
    }
    return least;
}
