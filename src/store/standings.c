/* Ratings. They are derived from the games, so a game that is withdrawn or deleted leaves them. */
#include <stdlib.h>

#include "store/parts.h"

static ttt_standing replay(Database *database, int64_t player, ttt_board board) {
    ttt_standing standing = ttt_standing_new(board);
    if (!ttt_level_rating(board, TTT_BEST)) return standing;
    Query query = database_query(
        database,
        "SELECT opponent, outcome FROM (SELECT game, opponent, outcome FROM seats"
        " INDEXED BY seats_by_player_board WHERE player = ? AND board = ? AND opponent >= 0"
        " AND outcome NOT NULL AND NOT aided ORDER BY game DESC LIMIT ?)"
        " JOIN games ON id = game ORDER BY played_at, id",
        VALUES(sql_integer(player), sql_integer(ttt_board_encode(board)),
               sql_integer(STORE_RATED_GAMES)));
    for (int level; query_next(query);) {
        int64_t outcome = query_integer(query, 1);
        if (query_bounded(query, 0, TTT_LEVELS - 1, &level))
            ttt_standing_add(&standing, (ttt_level)level, (outcome > 0) - (outcome < 0));
    }
    return standing;
}

/* The totals tell which boards are worth a replay. */
static ttt_standing best_standing(Database *database, int64_t player, ttt_board only) {
    ttt_standing best = ttt_standing_new(only);
    Query query =
        database_query(database,
                       "SELECT DISTINCT board FROM totals WHERE player = ? AND ? IN (0, board)"
                       " AND opponent >= 0 AND wins + losses + draws > aided",
                       VALUES(sql_integer(player), sql_integer(ttt_board_encode(only))));
    for (ttt_board board; query_next(query);) {
        if (!ttt_board_decode(query_integer(query, 0), &board)) continue;
        ttt_standing standing = replay(database, player, board);
        if (standing.games > 0 && (best.games == 0 || standing.rating.points > best.rating.points))
            best = standing;
    }
    return best;
}

static unsigned levels_beaten(Database *database, int64_t player, ttt_board board) {
    Query query = database_query(
        database,
        "SELECT opponent FROM totals AS t WHERE player = ?1 AND board = ?2 AND wins > 0 AND (wins "
        "> aided"
        " OR EXISTS (SELECT 1 FROM seats INDEXED BY results WHERE player = ?1 AND board = ?2"
        " AND opponent = t.opponent AND outcome NOT NULL AND outcome > 0 AND NOT aided))",
        VALUES(sql_integer(player), sql_integer(ttt_board_encode(board))));
    unsigned beaten = 0;
    for (int level; query_next(query);)
        if (query_bounded(query, 0, TTT_LEVELS - 1, &level)) beaten |= 1U << level;
    return beaten;
}

static bool is_new_to(Database *database, int64_t player, ttt_board board) {
    const Value *values = VALUES(sql_integer(player), sql_integer(ttt_board_encode(board)));
    return !database_integer(database,
                             "SELECT count(*) FROM totals WHERE player = ? AND board = ?"
                             " AND wins + losses + draws > 0",
                             values) &&
           !(store_has_table(database, "lessons") &&
             database_integer(
                 database, "SELECT count(*) FROM lessons WHERE player = ? AND board = ?", values));
}

StoreStatus store_standing(Store *store, const StoredPlayer *player, ttt_board board,
                           Standing *standing) {
    Database *database = store->database;
    do {
        database_begin(database, DATABASE_READ);
        standing->player = player_find(database, player);
        int64_t id = standing->player.id;
        standing->standing = best_standing(database, id, board);
        standing->standing.beaten = levels_beaten(database, id, standing->standing.board);
        standing->is_new = is_new_to(database, id, board);
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

/* Keeps the best `most` in order. One that ties goes after those that are there. */
static void insert_by_rating(Ranking *best, int most, int *count, const Ranking *ranking) {
    int at = *count;
    *count = ttt_min(*count + 1, most);
    for (; at > 0 && best[at - 1].rating < ranking->rating; at--)
        if (at < most) best[at] = best[at - 1];
    if (at < most) best[at] = *ranking;
}

static int rank_by_rating(Database *database, ttt_board board, Ranking *best, int most) {
    int count = 0;
    Query query = rankings_query(database, board, 0);
    for (Ranking ranking; query_next(query);) {
        if (!ranking_read(query, &ranking)) continue;
        ttt_standing standing = best_standing(database, ranking.player.id, board);
        ranking.rating = standing.games ? ttt_rating_points(standing.rating) : 0;
        insert_by_rating(best, most, &count, &ranking);
    }
    return count;
}

StoreStatus store_rankings_by_rating(Store *store, ttt_board board, int skip, Ranking *rankings,
                                     int most, int *count) {
    Ranking *best = calloc((size_t)skip + (size_t)most, sizeof *best);
    if (!best) return store_rankings(store, board, skip, rankings, most, count);
    do {
        database_begin(store->database, DATABASE_READ);
        *count = ttt_max(rank_by_rating(store->database, board, best, skip + most) - skip, 0);
    } while (!store_end(store));
    for (int i = 0; i < *count; i++) rankings[i] = best[skip + i];
    free(best);
    return store_status(store, STORE_OK);
}
