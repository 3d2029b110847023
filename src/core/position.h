/* The rules: a position is a small value that knows nothing of players, history or time. */
#ifndef TTT_CORE_POSITION_H
#define TTT_CORE_POSITION_H

#include "core/board.h"
#include "ttt/refusal.h"

/* The first side moves first on an empty board, whatever marks the sides use. */
typedef enum { TTT_NOBODY, TTT_FIRST, TTT_SECOND } ttt_side;

/* A win has the value of the side that won. */
typedef enum {
    TTT_ONGOING,
    TTT_FIRST_WINS = TTT_FIRST,
    TTT_SECOND_WINS = TTT_SECOND,
    TTT_DRAW,
} ttt_result;

enum { TTT_MEMORY_SIZE = 7 };

typedef struct {
    ttt_board board;
    ttt_result result;
    ttt_side turn;
    int count;                              /* moves made since it was empty or set up */
    int last;                               /* the latest of them, or TTT_NO_CELL */
    int marks;                              /* on the board now */
    uint8_t small_boards[TTT_SMALL_BOARDS]; /* a ttt_result each, in a variant that has them */
    uint8_t memory[TTT_MEMORY_SIZE];        /* whatever else the variant must remember */
    uint8_t cells[TTT_MAX_CELLS];           /* a ttt_side each */
} ttt_position;

/* What a board shows on a cell, beside its mark. */
typedef enum {
    TTT_NO_SIGN,
    TTT_SIGN_FADING,    /* the mark goes with the next move */
    TTT_SIGN_FORBIDDEN, /* the cell is free, and ttt_position_can_play says why it is barred */
} ttt_sign;

/* A straight run of cells: first, first + step, and so on. */
typedef struct {
    int first, step, length;
} ttt_line;

enum { TTT_DIRECTIONS = 4 };

/* The empty position of a valid board. */
ttt_position ttt_position_new(ttt_board board);

/* A position from its marks, in any numbers. It may be a finished one. Returns NULL, or else an
 * untranslated sentence that says why there can be no such position. */
TTT_MUST_USE const char *ttt_position_set_up(ttt_position *position, ttt_board board,
                                             const uint8_t *cells, ttt_side turn);

/* Whether two positions stand alike, however they were reached. */
bool ttt_position_equal(const ttt_position *a, const ttt_position *b);

static inline ttt_side ttt_other_side(ttt_side side) {
    return side == TTT_FIRST ? TTT_SECOND : TTT_FIRST;
}

static inline ttt_side ttt_position_turn(const ttt_position *position) {
    return position->turn;
}

TTT_MUST_USE ttt_refusal ttt_position_can_play(const ttt_position *position, int cell);

/* The untranslated words for a refused move. They can be more exact than ttt_refusal_text. */
const char *ttt_move_refusal_text(const ttt_position *position, int cell, ttt_refusal refusal);

/* Plays a move that ttt_position_can_play allows. */
void ttt_position_play(ttt_position *position, int cell);

/* The same on a copy. */
ttt_position ttt_position_with(const ttt_position *position, int cell);

/* Whether a move is legal, and wins the game at once. */
bool ttt_position_wins(const ttt_position *position, int cell);

/* Lists those moves, and returns how many there are. */
int ttt_position_winning_moves(const ttt_position *position, int moves[TTT_MAX_CELLS]);

/* Spends a move on nothing, for asking what the other side would do. No match allows it. */
void ttt_position_pass(ttt_position *position);

/* Lists the legal moves in cell order and returns how many there are. */
int ttt_position_legal(const ttt_position *position, int moves[TTT_MAX_CELLS]);

/* Only how many, which can be much quicker. */
int ttt_position_choices(const ttt_position *position);

/* The most moves that the game can still last. */
int ttt_position_moves_left(const ttt_position *position);

/* Where a mark that is aimed at a cell of the board would come to rest. In a full column that is
 * the top cell. */
int ttt_position_landing(const ttt_position *position, int cell);

ttt_sign ttt_position_sign(const ttt_position *position, int cell);

/* A bit for each small board that may be played in now; none in a variant that has none. */
unsigned ttt_position_open_boards(const ttt_position *position);

/* Whether the game was lost by making a line. */
bool ttt_position_lost_by_line(const ttt_position *position);

/* Lists the lines that ended the game and returns how many there are.
 * Where there are small boards, they run over the 3x3 grid of those. */
int ttt_position_winning_lines(const ttt_position *position, ttt_line lines[TTT_DIRECTIONS]);

#endif
