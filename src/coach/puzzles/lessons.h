/* The lessons, which are short runs of puzzles with a few words before each. */
#ifndef TTT_COACH_PUZZLES_LESSONS_H
#define TTT_COACH_PUZZLES_LESSONS_H

#include "coach/puzzles/puzzle.h"

enum { TTT_LESSONS = 6, TTT_MOST_STEPS = 5, TTT_NO_LESSON = -1 };

typedef struct {
    const char *text;  /* untranslated */
    const char *moves; /* that lead to its position */
    ttt_task task;
} ttt_step_of_lesson;

typedef struct {
    const char *game; /* its board's name, by which stores know the lesson too */
    const char *title;
    ttt_step_of_lesson steps[TTT_MOST_STEPS];
} ttt_lesson;

/* In lesson_texts.c. */
extern const ttt_lesson ttt_lessons[TTT_LESSONS];

ttt_board ttt_lesson_board(int lesson);
int ttt_lesson_length(int lesson);

/* TTT_NO_LESSON for a board that has none. */
int ttt_lesson_for(ttt_board board);

/* It lists no answers. */
ttt_puzzle ttt_lesson_puzzle(int lesson, int step);

#endif
