#include "coach/rating.h"

#include <math.h>

enum { FIRST_DEVIATION = 350, SETTLED_DEVIATION = 60, LEAST_POINTS = 100 };

static const double SCALE = 173.7178; /* points in one unit of the system's own scale */
static const double TAU = 0.5, FIRST_VOLATILITY = 0.06, TOLERANCE = 0.000001;
static const double PI_SQUARED = 9.869604401089358;

/* The paper's v and delta, and the player's phi squared and ln(sigma squared). */
typedef struct {
    double variance, gain, spread, origin;
} Period;

/* The paper's f, whose root is the logarithm of the new volatility squared. */
static double slope(Period period, double x) {
    double all = period.spread + period.variance + exp(x);
    return exp(x) * (period.gain * period.gain - all) / (2 * all * all) -
           (x - period.origin) / (TAU * TAU);
}

static double far_bound(Period period) {
    double excess = period.gain * period.gain - period.spread - period.variance;
    if (excess > 0) return log(excess);
    int steps = 1;
    while (slope(period, period.origin - steps * TAU) < 0) steps++;
    return period.origin - steps * TAU;
}

/* The Illinois method. */
static double new_volatility(Period period) {
    double a = period.origin, b = far_bound(period);
    double at_a = slope(period, a), at_b = slope(period, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a), at_c = slope(period, c);
        bool crossed = at_c * at_b <= 0;
        a = crossed ? b : a;
        at_a = crossed ? at_b : at_a / 2;
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

ttt_rating ttt_rating_new(int points) {
    return (ttt_rating){points, FIRST_DEVIATION, FIRST_VOLATILITY};
}

ttt_rating ttt_rating_after(ttt_rating rating, const ttt_rated_game *games, int count) {
    double information = 0, surprise = 0;
    for (const ttt_rated_game *game = games; game < games + count; game++) {
        double weight = 1 / sqrt(1 + 3 * pow(game->deviation / SCALE, 2) / PI_SQUARED);
        double expected = 1 / (1 + exp(weight * (game->points - rating.points) / SCALE));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (game->score - expected);
    }
    Period period = {1 / information, surprise / information, pow(rating.deviation / SCALE, 2),
                     2 * log(rating.volatility)};
    double volatility = new_volatility(period);
    double spread = 1 / (1 / (period.spread + volatility * volatility) + information);
    return (ttt_rating){rating.points + SCALE * spread * surprise, SCALE * sqrt(spread),
                        volatility};
}

/* A long run of games that tell nothing would otherwise widen the deviation without end. */
ttt_rating ttt_rating_after_game(ttt_rating rating, ttt_rated_game game) {
    rating = ttt_rating_after(rating, &game, 1);
    rating.points = fmax(rating.points, LEAST_POINTS);
    rating.deviation = fmin(rating.deviation, FIRST_DEVIATION);
    rating.volatility = fmin(rating.volatility, 2 * FIRST_VOLATILITY);
    return rating;
}

ttt_rating ttt_rating_after_one(ttt_rating rating, int opponent, double score) {
    return ttt_rating_after_game(rating, (ttt_rated_game){opponent, SETTLED_DEVIATION, score});
}

int ttt_rating_points(ttt_rating rating) {
    return (int)lround(rating.points);
}
