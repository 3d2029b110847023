/* The rules: a position is a small value that knows nothing of players, history or time. */
#ifndef TTT_CORE_POSITION_H
#define TTT_CORE_POSITION_H

#include "core/board.h"
#include "ttt/refusal.h"

/* Sides are named by the order of play, whatever marks they use. */
typedef enum { TTT_NOBODY, TTT_FIRST, TTT_SECOND } ttt_side;

/* A win has the value of the side that won. */
typedef enum {
    TTT_ONGOING,
    TTT_FIRST_WINS = TTT_FIRST,
    TTT_SECOND_WINS = TTT_SECOND,
    TTT_DRAW,
} ttt_result;

typedef struct {
    ttt_board board;
    ttt_result result;
    int count;                              /* moves made */
    int last;                               /* the latest move, or TTT_NO_CELL */
    uint8_t cells[TTT_MAX_CELLS];           /* a ttt_side each */
    uint8_t small_boards[TTT_SMALL_BOARDS]; /* Ultimate: a ttt_result each */
} ttt_position;

/* A straight run of cells: first, first + step, and so on. */
typedef struct {
    int first, step, length;
} ttt_line;

enum { TTT_DIRECTIONS = 4 };

/* The empty position of a valid board. */
ttt_position ttt_position_new(ttt_board board);

ttt_side ttt_position_turn(const ttt_position *position);
TTT_MUST_USE ttt_refusal ttt_position_can_play(const ttt_position *position, int cell);

/* Plays a move that ttt_position_can_play allows. */
void ttt_position_play(ttt_position *position, int cell);

/* Lists the legal moves in cell order and returns how many there are. */
int ttt_position_legal(const ttt_position *position, int moves[TTT_MAX_CELLS]);

/* Ultimate: a bit for each small board that may be played in now. */
unsigned ttt_position_open_boards(const ttt_position *position);

/* Lists the lines that the last move completed and returns how many there are. In Ultimate they
 * run over the 3x3 grid of small boards. */
int ttt_position_winning_lines(const ttt_position *position, ttt_line lines[TTT_DIRECTIONS]);

#endif
