/* Four in a row with gravity, on a board that fits in one word. A column is a run of bits from the
 * bottom up, with a spare one on top so that lines do not wrap. */
#ifndef TTT_ENGINE_GRAVITY_BITS_H
#define TTT_ENGINE_GRAVITY_BITS_H

#include "core/position.h"

enum { FOUR = 4, WORD_BITS = 64 };

typedef struct {
    int width, stride;
    uint64_t bottom, cells;
    uint64_t lower; /* with each column cut into pairs from the top, the lower cell of each */
} ttt_frame;

typedef struct {
    uint64_t own, all; /* the marks of the side to move, and of both */
} ttt_marks;

static inline bool fits_a_word(ttt_board board) {
    int stride = board.height + 1, longest_shift = (FOUR - 1) * (stride + 1);
    return board.k == FOUR && board.width * stride <= WORD_BITS && longest_shift < WORD_BITS;
}

static inline uint64_t bit_at(ttt_board board, int column, int row) {
    return UINT64_C(1) << (column * (board.height + 1) + board.height - 1 - row);
}

static inline ttt_frame frame_of(ttt_board board) {
    ttt_frame frame = {.width = board.width, .stride = board.height + 1};
    for (int column = 0; column < board.width; column++)
        frame.bottom |= UINT64_C(1) << column * frame.stride;
    for (int row = 0; row < board.height; row++) {
        frame.cells |= frame.bottom << row;
        if ((board.height - row) % 2 == 0) frame.lower |= frame.bottom << row;
    }
    return frame;
}

static inline ttt_marks marks_of(const ttt_position *position) {
    ttt_marks marks = {0};
    const uint8_t *cell = position->cells;
    for (int row = 0; row < position->board.height; row++)
        for (int column = 0; column < position->board.width; column++, cell++) {
            marks.all |= (*cell != TTT_NOBODY) * bit_at(position->board, column, row);
            marks.own |= (*cell == position->turn) * bit_at(position->board, column, row);
        }
    return marks;
}

static inline ttt_marks marks_after(ttt_marks marks, uint64_t move) {
    return (ttt_marks){marks.own ^ marks.all, marks.all | move};
}

/* The cells beside three marks, or in a gap among them, along one direction. */
static inline uint64_t completions(uint64_t marks, int step) {
    uint64_t two_below = marks << step & marks << 2 * step;
    uint64_t two_above = marks >> step & marks >> 2 * step;
    return (two_below & (marks << 3 * step | marks >> step)) |
           (two_above & (marks >> 3 * step | marks << step));
}

static inline uint64_t winning_cells(const ttt_frame *frame, uint64_t marks, uint64_t all) {
    uint64_t wins = marks << 1 & marks << 2 & marks << 3;
    for (int slope = -1; slope <= 1; slope++) wins |= completions(marks, frame->stride + slope);
    return wins & frame->cells & ~all;
}

static inline uint64_t fours_along(uint64_t marks, int step) {
    uint64_t twos = marks & marks >> step;
    return twos & twos >> 2 * step;
}

static inline bool has_four(const ttt_frame *frame, uint64_t marks) {
    return fours_along(marks, 1) | fours_along(marks, frame->stride - 1) |
           fours_along(marks, frame->stride) | fours_along(marks, frame->stride + 1);
}

static inline uint64_t playable(const ttt_frame *frame, ttt_marks marks) {
    return (marks.all + frame->bottom) & frame->cells;
}

/* In each column, the cells below the lowest of some, or all if it has none. */
static inline uint64_t cells_below(const ttt_frame *frame, uint64_t cells) {
    uint64_t roofs = cells | (frame->cells + frame->bottom);
    return (roofs - frame->bottom) & ~roofs;
}

/* The sum tells every column's height and marks apart. */
static inline uint64_t code_of(ttt_marks marks) {
    return marks.own + marks.all;
}

static inline uint64_t mirrored(const ttt_frame *frame, uint64_t code) {
    uint64_t mirror = 0, column = (UINT64_C(1) << frame->stride) - 1;
    for (int i = 0; i < frame->width; i++, code >>= frame->stride)
        mirror = mirror << frame->stride | (code & column);
    return mirror;
}

#endif
