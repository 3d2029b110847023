/* Winning moves in Four in a Row, for the positions that Best meets when it moves first and cannot
 * prove in a moment. The solver made them. A book is entries in rising order. */
#ifndef TTT_ENGINE_GRAVITY_BOOK_H
#define TTT_ENGINE_GRAVITY_BOOK_H

#include "core/position.h"

/* In a book's file an entry takes this many bytes, the highest first. */
enum { BOOK_ENTRY_BYTES = 7, BOOK_COLUMN_BITS = 3 };

static const ttt_board BOOK_BOARD = {7, 6, 4, TTT_GRAVITY};

/* A position and its mirror image have the same entries. Those for different moves differ only in
 * the column's bits. */
uint64_t ttt_book_entry(const ttt_position *position, int move);

/* The move that assets/four-in-a-row.book has for a position on any board, or TTT_NO_CELL. */
int ttt_book_move(const ttt_position *position);

#endif
