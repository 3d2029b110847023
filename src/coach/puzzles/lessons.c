#include "coach/puzzles/lessons.h"

#include "core/notation.h"

ttt_board ttt_lesson_board(int lesson) {
    ttt_board board = ttt_board_classic();
    ttt_board_parse(ttt_lessons[lesson].game, &board);
    return board;
}

int ttt_lesson_length(int lesson) {
    int length = 0;
    while (length < TTT_MOST_STEPS && ttt_lessons[lesson].steps[length].text) length++;
    return length;
}

int ttt_lesson_for(ttt_board board) {
    for (int lesson = 0; lesson < TTT_LESSONS; lesson++)
        if (ttt_board_equal(ttt_lesson_board(lesson), board)) return lesson;
    return TTT_NO_LESSON;
}

ttt_puzzle ttt_lesson_puzzle(int lesson, int step) {
    const ttt_step_of_lesson *data = &ttt_lessons[lesson].steps[step];
    return (ttt_puzzle){.match = ttt_match_after(ttt_lesson_board(lesson), data->moves),
                        .task = data->task};
}
