#include "coach/ladder.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_RUNG = 2, LEAST_GAP = 160 }; /* a newcomer's rating; between a level's neighbours */

/* As `tictactoe-trainer ladder` prints them. */
static const struct {
    ttt_board board;
    int ratings[TTT_LEVELS];
} LADDERS[] = {
    {{3, 3, 3, TTT_IN_A_ROW}, {400, 499, 595, 699, 749, 802, 849, 902, 981, 1000}},
    {{3, 3, 3, TTT_MISERE}, {400, 498, 584, 671, 721, 767, 813, 858, 902, 955}},
    {{3, 3, 3, TTT_VANISHING}, {400, 571, 723, 852, 1006, 1158, 1346, 1508, 1681, 1788}},
    {{6, 6, 4, TTT_IN_A_ROW}, {400, 581, 782, 1005, 1211, 1437, 1562, 1748, 1934, 2113}},
    {{7, 6, 4, TTT_GRAVITY}, {400, 572, 753, 1016, 1199, 1374, 1564, 1737, 1961, 2188}},
    {{9, 9, 3, TTT_ULTIMATE}, {400, 594, 777, 1021, 1192, 1408, 1555, 1743, 1945, 2154}},
    {{15, 15, 5, TTT_IN_A_ROW}, {400, 820, 1266, 1671, 1972, 2234, 2630, 2935, 3311, 3583}},
    {{15, 15, 5, TTT_EXACT}, {400, 853, 1259, 1624, 1915, 2208, 2593, 2918, 3279, 3545}},
    {{15, 15, 5, TTT_RENJU}, {400, 852, 1306, 1780, 2081, 2406, 2731, 3010, 3327, 3572}},
};

static int rating_on(ttt_board board, int rung) {
    for (int i = 0; i < TTT_COUNT(LADDERS); i++)
        if (ttt_board_equal(LADDERS[i].board, board)) return LADDERS[i].ratings[rung];
    return 0;
}

int ttt_level_rating(ttt_board board, ttt_level level) {
    return rating_on(board, ttt_rung_of(level));
}

bool ttt_ladder_shows(ttt_board board, ttt_level level) {
    int rung = ttt_rung_of(level);
    return (int)level < TTT_PUBLIC_LEVELS || rating_on(board, rung) == 0 ||
           rating_on(board, rung + 1) - rating_on(board, rung - 1) >= LEAST_GAP;
}

ttt_standing ttt_standing_new(ttt_board board) {
    int points = rating_on(board, FIRST_RUNG);
    return (ttt_standing){board, ttt_rating_new(points), .plotted = 1, .plot = {(int16_t)points}};
}

void ttt_standing_add(ttt_standing *standing, ttt_level level, int outcome) {
    int opponent = ttt_level_rating(standing->board, level);
    if (opponent == 0) return;
    standing->rating = ttt_rating_after_one(standing->rating, opponent, (outcome + 1) / 2.0);
    standing->games++;
    if (standing->plotted == TTT_COUNT(standing->plot))
        memmove(standing->plot, standing->plot + 1, --standing->plotted * sizeof *standing->plot);
    standing->plot[standing->plotted++] = (int16_t)ttt_rating_points(standing->rating);
}

int ttt_standing_change(const ttt_standing *standing) {
    const int16_t *latest = &standing->plot[standing->plotted - 1];
    return standing->plotted > 1 ? latest[0] - latest[-1] : 0;
}

ttt_level ttt_level_to_climb(const ttt_standing *standing) {
    ttt_level next = TTT_BEST;
    for (int rung = TTT_LEVELS - 1; rung > 0; rung--) {
        ttt_level level = ttt_level_on_rung(rung);
        if (standing->beaten >> level & 1) break;
        if (ttt_ladder_shows(standing->board, level)) next = level;
    }
    return next;
}

/* Of the rungs that are shown, from `first` on in the direction of `step`. -1 if there is none. */
static int nearest_rung(const ttt_standing *standing, int first, int step) {
    int nearest = -1, least = INT32_MAX, points = ttt_rating_points(standing->rating);
    for (int rung = first; rung >= 0 && rung < TTT_LEVELS; rung += step) {
        int distance = abs(rating_on(standing->board, rung) - points);
        if (distance >= least || !ttt_ladder_shows(standing->board, ttt_level_on_rung(rung)))
            continue;
        nearest = rung;
        least = distance;
    }
    return nearest;
}

/* A climber takes one rung at a time, unless their rating is proved to be higher. A draw never
 * leads down. */
ttt_level ttt_next_opponent(const ttt_standing *standing, ttt_level level, int outcome) {
    int rung = ttt_rung_of(level), points = ttt_rating_points(standing->rating);
    if (!outcome && points < rating_on(standing->board, rung)) return level;
    int step = outcome ? outcome : 1;
    ttt_standing cautious = *standing;
    cautious.rating.points -= step * 2 * standing->rating.deviation;
    int next = nearest_rung(&cautious, rung + step, step);
    return next < 0 ? level : ttt_level_on_rung(next);
}
