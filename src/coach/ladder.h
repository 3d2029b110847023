/* The levels' measured ratings, and where a player stands among them. */
#ifndef TTT_COACH_LADDER_H
#define TTT_COACH_LADDER_H

#include "coach/rating.h"
#include "core/board.h"
#include "core/levels.h"

/* Each game has a scale of its own, which this fixes. */
enum { TTT_RANDOM_RATING = 400 };

/* 0 on a board whose ladder has not been measured. */
int ttt_level_rating(ttt_board board, ttt_level level);

/* False for a level that is too like its neighbours in this game to be worth choosing. */
bool ttt_ladder_shows(ttt_board board, ttt_level level);

enum { TTT_PLOTTED_GAMES = 100 };

typedef struct {
    ttt_board board;
    ttt_rating rating;
    int games;
    unsigned beaten;                     /* a bit for each level */
    int plotted;                         /* at least 1 */
    int16_t plot[TTT_PLOTTED_GAMES + 1]; /* the latest ratings, oldest first */
} ttt_standing;

ttt_standing ttt_standing_new(ttt_board board);

/* `outcome` is 1, 0 or -1. On a board with no ratings it changes nothing. */
void ttt_standing_add(ttt_standing *standing, ttt_level level, int outcome);

/* What the latest game did to the rating. */
int ttt_standing_change(const ttt_standing *standing);

/* Who to offer at first: the lowest rung above all that have been beaten. The lowest of all only
 * guesses, and is passed over. */
ttt_level ttt_level_to_climb(const ttt_standing *standing);

/* Who to try after a game against `level`: at least a step up after a win, and down after a loss.
 * It is `level` itself at an end of the ladder, and after a draw with someone rated higher. */
ttt_level ttt_next_opponent(const ttt_standing *standing, ttt_level level, int outcome);

#endif
