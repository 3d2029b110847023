#include "coach/puzzles/daily.h"

#include "coach/puzzles/packs.h"

enum { WEEK = 7, STRIDE = 7919, LEAST_TURNS = 2, MOST_TURNS = 5 };

/* From Thursday, which day 0 was. Only the puzzles that a pack had at first are ever drawn, so a
 * pack can grow. To draw on more, add a second table that starts on a day still to come. */
static const struct {
    ttt_board board;
    int first; /* how many puzzles that was */
    int nth, a_week;
} WEEKDAYS[WEEK] = {
    {{3, 3, 3, TTT_VANISHING}, 268, 0, 1}, {{15, 15, 5, TTT_IN_A_ROW}, 401, 0, 2},
    {{7, 6, 4, TTT_GRAVITY}, 627, 0, 2},   {{15, 15, 5, TTT_RENJU}, 385, 0, 1},
    {{7, 6, 4, TTT_GRAVITY}, 627, 1, 2},   {{15, 15, 5, TTT_IN_A_ROW}, 401, 1, 2},
    {{9, 9, 3, TTT_ULTIMATE}, 562, 0, 1},
};

/* The number of the nth puzzle that suits a day, from 0. Past the last, minus how many there are.
 */
static int nth_suitable(ttt_board board, int among, int nth) {
    int count = 0;
    for (ttt_pack_reader reader = ttt_pack_open(board);
         reader.number < among && ttt_pack_next(&reader);) {
        int turns = reader.head.task.turns;
        if (turns >= LEAST_TURNS && turns <= MOST_TURNS && count++ == nth) return reader.number;
    }
    return -count;
}

/* The stride is a prime above any count, so all are drawn before one is drawn again. */
ttt_puzzle ttt_daily_puzzle(int day) {
    int weekday = ttt_wrap(day, WEEK), among = WEEKDAYS[weekday].first;
    ttt_board board = WEEKDAYS[weekday].board;
    int draws = (day - weekday) / WEEK * WEEKDAYS[weekday].a_week + WEEKDAYS[weekday].nth;
    int count = -nth_suitable(board, among, among);
    return ttt_pack_puzzle(board,
                           nth_suitable(board, among, ttt_wrap(draws, count) * STRIDE % count));
}
