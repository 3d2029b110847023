/* How carefully one move is chosen. An opponent on the ladder mixes two neighbouring grades. */
#ifndef TTT_ENGINE_GRADE_H
#define TTT_ENGINE_GRADE_H

typedef enum {
    GRADE_IDLE,   /* plays near the last move, and sees nothing */
    GRADE_GREEDY, /* takes a win at once, but never looks at what the other side has */
    GRADE_LOW,    /* from here up, each search has its own way */
    GRADE_MIDDLE,
    GRADE_HIGH,
    GRADE_FULL,
} ttt_grade;

#endif
