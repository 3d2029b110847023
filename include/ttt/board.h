/* The boards that can be played on. */
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The shape of a game. Its cells are numbered from 0, row by row from the top left. */
typedef struct {
    int width;  /**< 3 to 15. */
    int height; /**< 3 to 15. */
    int k;      /**< The length of line that wins: 3 to 6, and no more than the longer side. */
} ttt_board;

/** The 3x3 board with three in a row. */
ttt_board ttt_board_classic(void);

/** Whether every field of `board` is within its limits. */
bool ttt_board_is_valid(ttt_board board);

#ifdef __cplusplus
}
#endif

#endif
