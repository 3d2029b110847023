/* How strong each level is in each game. */
#ifndef TTT_ENGINE_SKILL_H
#define TTT_ENGINE_SKILL_H

#include "core/board.h"
#include "core/random.h"
#include "engine/grade.h"
#include "ttt/level.h"

typedef struct {
    /* A hundred times a grade. Between two grades, the rest is the percentage of moves that are
     * chosen at the higher one. Beyond the full grade, it adds to the work on each move. */
    int care;
    int lapses; /* the percentage of moves on which its attention slips */
} ttt_skill;

/* For a level between Random and Best. */
ttt_skill ttt_skill_of(ttt_board board, ttt_level level);

/* Draws the grade of one move. */
ttt_grade ttt_grade_for(ttt_skill skill, ttt_random *random);

/* The work of a move at the full grade. */
uint64_t ttt_nodes_for(ttt_skill skill);

#endif
