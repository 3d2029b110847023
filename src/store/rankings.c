/* Rankings and records, from the totals that are kept as games end. */
#include <limits.h>
#include <string.h>

#include "store/parts.h"

enum { MOST_RESULTS = INT_MAX / 4 };

/* total() is used because sum() fails when it overflows, as it could on a bad row. */
#define SUM(column) "CAST(total(" column ") AS INT)"
#define RESULTS SUM("wins") ", " SUM("losses") ", " SUM("draws") ", " SUM("aided")

static bool read_results(Query query, int column, Results *results) {
    return query_bounded(query, column, MOST_RESULTS, &results->wins) &&
           query_bounded(query, column + 1, MOST_RESULTS, &results->losses) &&
           query_bounded(query, column + 2, MOST_RESULTS, &results->draws) &&
           query_bounded(query, column + 3, MOST_RESULTS, &results->aided);
}

Query rankings_query(Database *database, ttt_board board, int skip) {
    return database_query(
        database,
        "SELECT player, name, " RESULTS " FROM totals CROSS JOIN players ON id = player"
        " WHERE ? IN (0, board) AND wins + losses + draws > 0 AND key NOT NULL GROUP BY player"
        " ORDER BY total(wins) - total(losses) DESC, total(wins) DESC, key LIMIT ?, -1",
        VALUES(sql_integer(ttt_board_encode(board)), sql_integer(skip)));
}

bool ranking_read(Query query, Ranking *ranking) {
    ranking->rating = 0;
    return player_read(query, &ranking->player) && read_results(query, 2, &ranking->results);
}

StoreStatus store_rankings(Store *store, ttt_board board, int skip, Ranking *rankings, int most,
                           int *count) {
    do {
        database_begin(store->database, DATABASE_READ);
        Query query = rankings_query(store->database, board, skip);
        for (*count = 0; *count < most && query_next(query);)
            if (ranking_read(query, &rankings[*count])) ++*count;
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

/* Goes back from the latest game until the streak has ended and the recent games are known. */
static void read_latest(Query outcomes, LevelRecord *record) {
    int8_t newest_first[STORE_RECENT_GAMES];
    int seen = 0;
    for (; (seen < STORE_RECENT_GAMES || record->streak == seen) && query_next(outcomes); seen++) {
        int64_t stored = query_integer(outcomes, 0);
        int8_t outcome = (int8_t)((stored > 0) - (stored < 0));
        if (seen < STORE_RECENT_GAMES) newest_first[seen] = outcome;
        if (record->streak == seen && outcome == newest_first[0]) record->streak++;
    }
    record->recent_count = ttt_min(seen, STORE_RECENT_GAMES);
    for (int i = 0; i < record->recent_count; i++)
        record->recent[i] = newest_first[record->recent_count - 1 - i];
}

static void read_record(Database *database, StoreFilter filter, int opponent, LevelRecord *record) {
    const Value *values = VALUES(sql_integer(filter.player), sql_integer(opponent),
                                 sql_integer(ttt_board_encode(filter.board)));
    Query totals = database_query(database,
                                  "SELECT " RESULTS " FROM totals"
                                  " WHERE player = ? AND opponent = ? AND ? IN (0, board)",
                                  values);
    Results results;
    if (!query_next(totals) || !read_results(totals, 0, &results) ||
        results.wins + results.losses + results.draws == 0)
        return;
    record->results = results;
    read_latest(database_query(database,
                               "SELECT outcome FROM seats INDEXED BY results WHERE player = ?"
                               " AND opponent = ? AND ? IN (0, board) AND outcome NOT NULL"
                               " ORDER BY game DESC",
                               values),
                record);
}

StoreStatus store_level_records(Store *store, StoreFilter filter,
                                LevelRecord records[OPPONENT_KINDS]) {
    do {
        memset(records, 0, OPPONENT_KINDS * sizeof *records);
        database_begin(store->database, DATABASE_READ);
        for (int level = 0; level < TTT_LEVELS; level++)
            read_record(store->database, filter, level, &records[level]);
        read_record(store->database, filter, A_PERSON, &records[AGAINST_PEOPLE]);
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}
