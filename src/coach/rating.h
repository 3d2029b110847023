/* Mark Glickman's Glicko-2 system. */
#ifndef TTT_COACH_RATING_H
#define TTT_COACH_RATING_H

#include "core/base.h"

typedef struct {
    double points, deviation, volatility;
} ttt_rating;

typedef struct {
    double points, deviation; /* the opponent's */
    double score;             /* 1, 0.5 or 0 */
} ttt_rated_game;

/* Someone of whom nothing is known yet. */
ttt_rating ttt_rating_new(int points);

/* After a period with at least one game. */
ttt_rating ttt_rating_after(ttt_rating rating, const ttt_rated_game *games, int count);

/* After a period of one game. */
ttt_rating ttt_rating_after_game(ttt_rating rating, ttt_rated_game game);

/* The same, against something whose rating is settled. */
ttt_rating ttt_rating_after_one(ttt_rating rating, int opponent, double score);

/* As it is shown. */
int ttt_rating_points(ttt_rating rating);

#endif
