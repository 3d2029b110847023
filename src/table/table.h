/* One table: two seats, their options, the match in play and the tally of those before it. */
#ifndef TTT_TABLE_TABLE_H
#define TTT_TABLE_TABLE_H

#include "core/match.h"
#include "core/random.h"

enum { TTT_MARK_SIZE = 32 };

typedef struct {
    char mark[TTT_MARK_SIZE];
} ttt_seat;

typedef struct {
    int wins[TTT_SEATS];
    int draws;
} ttt_tally;

typedef struct {
    ttt_match match;
    ttt_seat seats[TTT_SEATS];
    bool randomize;    /* whether a coin picks the starter of each new game */
    ttt_tally earlier; /* the games before this one */
    ttt_random random;
} ttt_table;

/* O against X on the classic board, in Peaceful, with O to move. */
ttt_table ttt_table_new(uint64_t seed);

/* As for a match, but the table picks the starter of a new game: that value is ignored. */
TTT_MUST_USE ttt_refusal ttt_table_can(const ttt_table *table, ttt_action action, ttt_time now);
TTT_MUST_USE ttt_refusal ttt_table_apply(ttt_table *table, ttt_action action, ttt_time now);

/* The earlier games and this one. It is derived, so withdrawing a last move corrects it. */
ttt_tally ttt_table_tally(const ttt_table *table);

#endif
