/* The board as the protocol sees it: stones with owners, in no order and in any numbers. */
#ifndef TTT_GOMOCUP_STONES_H
#define TTT_GOMOCUP_STONES_H

#include "core/position.h"

/* The protocol's own numbers. */
typedef enum { OWNER_NONE, OWNER_BRAIN, OWNER_OPPONENT } Owner;

/* Starts as {.board = ...}. */
typedef struct {
    ttt_board board;
    uint8_t owners[TTT_MAX_CELLS];
} Stones;

/* Why something was refused, or NULL if it was done. What is refused changes nothing. */
typedef const char *Problem;

TTT_MUST_USE Problem stones_put(Stones *stones, int64_t x, int64_t y, Owner owner);
TTT_MUST_USE Problem stones_remove(Stones *stones, int64_t x, int64_t y);
int stones_count(const Stones *stones);

/* The position with the brain to move. A finished game has none. */
TTT_MUST_USE Problem stones_position(const Stones *stones, ttt_position *position);

#endif
