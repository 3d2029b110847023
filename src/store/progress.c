#include "store/progress.h"

#include "os/date.h"
#include "store/parts.h"

enum { MOST_RATING = 10000, MOST_ZONE = 24 * 60, MOST_DAY = 1 << 24 };

static void read_attempts(Database *database, Progress *progress) {
    Query query = database_query(
        database, "SELECT board, puzzle, rating, solved FROM attempts WHERE player = ? ORDER BY id",
        VALUES(sql_integer(progress->player.id)));
    while (query_next(query)) {
        Feat feat = {FEAT_PUZZLE, .number = query_integer(query, 1),
                     .solved = query_integer(query, 3)};
        if (ttt_board_decode(query_integer(query, 0), &feat.board) &&
            query_bounded(query, 2, MOST_RATING, &feat.rating))
            progress_add(progress, &feat);
    }
}

static void read_lessons(Database *database, Progress *progress) {
    Query query = database_query(database, "SELECT board, steps FROM lessons WHERE player = ?",
                                 VALUES(sql_integer(progress->player.id)));
    while (query_next(query)) {
        Feat feat = {FEAT_LESSON, .number = query_integer(query, 1)};
        if (ttt_board_decode(query_integer(query, 0), &feat.board)) progress_add(progress, &feat);
    }
}

static void read_streak(Database *database, Progress *progress) {
    Query query = database_query(
        database,
        "SELECT day, zone FROM dailies WHERE player = ?1 AND day BETWEEN -?2"
        " AND ?2 AND zone BETWEEN -?3 AND ?3 ORDER BY id DESC",
        VALUES(sql_integer(progress->player.id), sql_integer(MOST_DAY), sql_integer(MOST_ZONE)));
    ttt_streak streak = {.reached = progress->today};
    while (query_next(query)) {
        ttt_local_day solved = {(int)query_integer(query, 0), (int)query_integer(query, 1)};
        ttt_streak_add(&streak, solved);
        progress->solved_today |= solved.day == progress->today.day;
    }
    progress->streak = streak.days;
}

ttt_local_day progress_today(void) {
    LocalDate date = os_today();
    return (ttt_local_day){ttt_day_of(date.year, date.month, date.day), date.zone};
}

StoreStatus progress_read(Store *store, const StoredPlayer *player, ttt_local_day today,
                          Progress *progress) {
    Database *database = store->database;
    do {
        database_begin(database, DATABASE_READ);
        *progress = (Progress){player_find(database, player), .today = today,
                               .has_company = players_any_named(database)};
        for (int pack = 0; pack < TTT_PACKS; pack++) ttt_puzzler_start(&progress->puzzlers[pack]);
        if (!store_has_table(database, "attempts")) continue;
        read_attempts(database, progress);
        read_lessons(database, progress);
        read_streak(database, progress);
        progress->mistakes = (int)database_integer(
            database, "SELECT count(*) FROM mistakes WHERE player = ? AND NOT solved",
            VALUES(sql_integer(progress->player.id)));
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}

int progress_add(Progress *progress, const Feat *feat) {
    int pack = ttt_pack_of(feat->board), lesson = ttt_lesson_for(feat->board);
    int number = feat->number > 0 && feat->number <= TTT_MOST_PACK_PUZZLES ? (int)feat->number : 0;
    if (feat->kind == FEAT_PUZZLE && pack >= 0)
        return ttt_puzzler_add(&progress->puzzlers[pack], number, feat->rating, feat->solved);
    if (feat->kind == FEAT_LESSON && lesson != TTT_NO_LESSON)
        progress->steps[lesson] =
            ttt_clamp(number, progress->steps[lesson], ttt_lesson_length(lesson));
    if (feat->kind == FEAT_MISTAKE) progress->mistakes = ttt_max(progress->mistakes - 1, 0);
    if (feat->kind == FEAT_DAILY && feat->day.day == progress->today.day) {
        progress->streak += !progress->solved_today;
        progress->solved_today = true;
    }
    return 0;
}

static void write_feat(Database *database, const Feat *feat) {
    Value player = sql_integer(player_find_or_add(database, &feat->player));
    Value board = sql_integer(ttt_board_encode(feat->board)), number = sql_integer(feat->number);
    if (feat->kind == FEAT_PUZZLE)
        database_run(
            database, "INSERT OR IGNORE INTO attempts VALUES (NULL, ?, ?, ?, ?, ?)",
            VALUES(player, board, number, sql_integer(feat->rating), sql_integer(feat->solved)));
    else if (feat->kind == FEAT_DAILY)
        database_run(database, "INSERT OR IGNORE INTO dailies VALUES (NULL, ?, ?, ?)",
                     VALUES(player, sql_integer(feat->day.day), sql_integer(feat->day.zone)));
    else if (feat->kind == FEAT_LESSON)
        database_run(database,
                     "INSERT INTO lessons VALUES (?, ?, ?)"
                     " ON CONFLICT DO UPDATE SET steps = max(steps, excluded.steps)",
                     VALUES(player, board, number));
    else
        database_run(database, "UPDATE mistakes SET solved = 1 WHERE player = ? AND id = ?",
                     VALUES(player, number));
}

StoreStatus feat_write(Store *store, const Feat *feat) {
    do {
        database_begin(store->database, DATABASE_WRITE);
        write_feat(store->database, feat);
    } while (!store_end(store));
    return store_status(store, STORE_OK);
}
