#include "engine/skill.h"

#include <stdlib.h>

#include "core/levels.h"
#include "engine/table.h"

enum { CARE_A_GRADE = 100, LEAST_FULL_NODES = 4000, CARE_TO_DOUBLE = 20 };

typedef struct {
    ttt_board board;
    ttt_skill skills[TTT_LEVELS - 2];
} Ladder;

/* From the second rung to the ninth. After a change, measure the ratings in coach/ladder.c again.
 */
static const Ladder LADDERS[] = {
    {{3, 3, 3, TTT_IN_A_ROW},
     {{58, 0}, {136, 0}, {205, 0}, {245, 0}, {282, 0}, {315, 0}, {350, 0}, {400, 0}}},
    {{3, 3, 3, TTT_MISERE},
     {{175, 0}, {248, 0}, {314, 0}, {342, 0}, {368, 0}, {390, 0}, {520, 0}, {545, 10}}},
    {{3, 3, 3, TTT_VANISHING},
     {{58, 0}, {148, 0}, {218, 0}, {277, 0}, {326, 0}, {376, 0}, {512, 0}, {544, 0}}},
    {{7, 6, 4, TTT_GRAVITY},
     {{80, 0}, {211, 0}, {277, 0}, {322, 0}, {361, 0}, {412, 0}, {515, 0}, {570, 0}}},
    {{9, 9, 3, TTT_ULTIMATE},
     {{138, 0}, {186, 0}, {256, 0}, {316, 0}, {371, 0}, {416, 0}, {460, 0}, {500, 0}}},
    {{6, 6, 4, TTT_IN_A_ROW},
     {{13, 0}, {45, 0}, {100, 0}, {215, 0}, {335, 0}, {395, 0}, {452, 0}, {482, 0}}},
    {{15, 15, 5, TTT_IN_A_ROW},
     {{7, 0}, {38, 0}, {100, 0}, {300, 39}, {350, 10}, {400, 3}, {470, 0}, {548, 0}}},
    {{15, 15, 5, TTT_EXACT},
     {{8, 0}, {42, 0}, {100, 0}, {300, 37}, {352, 9}, {400, 3}, {466, 0}, {534, 0}}},
    {{15, 15, 5, TTT_RENJU},
     {{7, 0}, {38, 0}, {100, 0}, {300, 31}, {358, 7}, {408, 2}, {470, 0}, {538, 0}}},
};

/* A board with no row of its own takes the most similar one. */
static int unlikeness(ttt_board a, ttt_board b) {
    int searches = ttt_engine_row_for(a).search != ttt_engine_row_for(b).search;
    int cells = abs(ttt_board_cells(a) - ttt_board_cells(b));
    return ((searches * TTT_MAX_K + abs(a.k - b.k)) * 2 + (a.kind != b.kind)) * TTT_MAX_CELLS +
           cells;
}

ttt_skill ttt_skill_of(ttt_board board, ttt_level level) {
    const Ladder *nearest = LADDERS;
    for (const Ladder *ladder = LADDERS; ladder < LADDERS + TTT_COUNT(LADDERS); ladder++)
        if (unlikeness(ladder->board, board) < unlikeness(nearest->board, board)) nearest = ladder;
    return nearest->skills[ttt_rung_of(level) - 1];
}

/* A strong player's slip is to overlook a trap, and a weaker one's to overlook a line. */
ttt_grade ttt_grade_for(ttt_skill skill, ttt_random *random) {
    if (ttt_random_below(random, 100) < skill.lapses)
        return skill.care < GRADE_HIGH * CARE_A_GRADE ? GRADE_GREEDY : GRADE_LOW;
    int grade = (skill.care + ttt_random_below(random, CARE_A_GRADE)) / CARE_A_GRADE;
    return (ttt_grade)ttt_min(grade, GRADE_FULL);
}

uint64_t ttt_nodes_for(ttt_skill skill) {
    int beyond = ttt_max(skill.care - GRADE_FULL * CARE_A_GRADE, 0);
    uint64_t nodes = (uint64_t)LEAST_FULL_NODES << beyond / CARE_TO_DOUBLE;
    return nodes + nodes * (beyond % CARE_TO_DOUBLE) / CARE_TO_DOUBLE;
}
