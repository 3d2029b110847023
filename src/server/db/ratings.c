#include "server/db/ratings.h"

#include <math.h>

#include "coach/rating.h"
#include "core/notation.h"

enum { FIRST_POINTS = 1500, SURE_DEVIATION = 110, MOST_PROVISIONAL_GAMES = 20 };

static const double PARTS = 1e6;

typedef struct {
    ttt_rating rating;
    int64_t games;
} Row;

static double real_at(Query query, int column) {
    return (double)query_integer(query, column) / PARTS;
}

static Row read_row(Database *database, int64_t user, const char *board) {
    Query query =
        database_query(database,
                       "SELECT points, deviation, volatility, games FROM ratings "
                       "WHERE user = ? AND board = ? AND volatility > 0 AND deviation > 0",
                       VALUES(sql_integer(user), sql_text(board)));
    if (!query_next(query)) return (Row){ttt_rating_new(FIRST_POINTS), 0};
    return (Row){{real_at(query, 0), real_at(query, 1), real_at(query, 2)},
                 query_integer(query, 3)};
}

static Value sql_real(double value) {
    return sql_integer(llround(value * PARTS));
}

/* Someone who wins every game stays uncertain for ever, so a count of games also ends it. */
static bool is_provisional(Row row) {
    return row.rating.deviation > SURE_DEVIATION && row.games < MOST_PROVISIONAL_GAMES;
}

static void write_row(Database *database, int64_t user, const char *board, Row row) {
    database_run(database, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)",
                 VALUES(sql_integer(user), sql_text(board), sql_real(row.rating.points),
                        sql_real(row.rating.deviation), sql_real(row.rating.volatility),
                        sql_integer(row.games), sql_integer(is_provisional(row))));
}

static bool has_password(const User *user) {
    return user->protected && !user->guest;
}

void ratings_add_game(Database *database, const Game *game) {
    const User *players = game->players;
    if (game->cancelled || !game->both_moved || !has_password(&players[0]) ||
        !has_password(&players[1]))
        return;
    ttt_name board = ttt_board_name(game->match.position.board);
    const Row before[TTT_SEATS] = {read_row(database, players[0].id, board.text),
                                   read_row(database, players[1].id, board.text)};
    int winner = ttt_match_winner(&game->match);
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        ttt_rating other = before[1 - seat].rating;
        ttt_rated_game result = {other.points, other.deviation,
                                 winner == TTT_NO_SEAT ? 0.5 : winner == seat};
        write_row(
            database, players[seat].id, board.text,
            (Row){ttt_rating_after_game(before[seat].rating, result), before[seat].games + 1});
    }
}

int ratings_points(int64_t stored) {
    return ttt_rating_points((ttt_rating){.points = (double)stored / PARTS});
}
