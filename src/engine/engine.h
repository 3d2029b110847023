/* The computer player. Any thread may call it, and calls share no state. */
#ifndef TTT_ENGINE_ENGINE_H
#define TTT_ENGINE_ENGINE_H

#include <stdatomic.h>

#include "core/position.h"
#include "engine/skill.h"

enum { TTT_USUAL_THINKING_MS = 1000 };

typedef struct ttt_kept ttt_kept;

/* Each level has its own amount of work, counted in nodes, so a seed repeats a search exactly
 * unless time or a cancel cuts it short. */
typedef struct {
    uint64_t seed;
    int time_ms;               /* the call returns within this; 0 is TTT_USUAL_THINKING_MS */
    bool use_all_time;         /* Best works until time is up, instead of its usual amount */
    int threads;               /* at most this many; 0 is 1 */
    const atomic_bool *cancel; /* may be NULL; once it is set, the call returns within 20 ms */
    uint64_t table_bytes;      /* caps the hash tables, from 1024; 0 is no cap */
    uint64_t nodes;            /* for Best, instead of its usual amount of work; 0 is usual */
    bool portable;             /* leaves AVX2 and BMI2 unused */
    const bool *barred;        /* see ttt_engine_next_best; NULL otherwise */

    /* Solves of one game's positions may share what they prove. If this is not NULL, it points to
     * their table, which starts as NULL and is the caller's to free. */
    void **proofs;

    /* Best may likewise leave what it has found for its next move, which then depends on more than
     * the seed. What was left by another game does no harm. */
    ttt_kept **kept;
} ttt_budget;

static inline bool ttt_is_barred(const ttt_budget *budget, int cell) {
    return budget->barred && budget->barred[cell];
}

/* What is proved for the side to move. It is never a guess. */
typedef enum { TTT_UNPROVED, TTT_PROVED_WIN, TTT_PROVED_DRAW, TTT_PROVED_LOSS } ttt_value;

/* The expectation of a search that sees a win and has no proof of it. */
enum { TTT_SUREST_GUESS = 980 };

typedef struct {
    int move; /* always legal, even when cut short; TTT_NO_CELL if the game is over */
    ttt_value value;
    int expectation; /* the points that the side to move can expect, from 0 to 1000 */
    uint64_t nodes;
    int ms;
} ttt_thought;

/* A move at a level. Only Best's value and expectation are meant for judging a position. */
ttt_thought ttt_engine_move(const ttt_position *position, ttt_level level, ttt_budget budget);

/* A move in an open position, with a skill that need be no level's. */
ttt_thought ttt_engine_move_with(const ttt_position *position, ttt_skill skill, ttt_budget budget);

/* Best's move among the legal ones whose cell is not `barred`. There must be one. */
int ttt_engine_next_best(const ttt_position *position, const bool *barred, ttt_budget budget);

/* A turn of Swap2, which the number of stones tells: a cell, TTT_TAKE_FIRST or TTT_TAKE_SECOND.
 * Every level tries to place its stones evenly, but the lower ones misjudge which side is ahead. */
int ttt_engine_swap2(const ttt_position *position, ttt_level level, ttt_budget budget);

/* Whether every move at a level takes next to no time. */
bool ttt_engine_is_quick(ttt_board board, ttt_level level);

/* Works for a proof until it has one or time is up. */
ttt_thought ttt_engine_solve(const ttt_position *position, ttt_budget budget);

#endif
