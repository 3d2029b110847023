#include "cli/rankings.h"

#include "cli/answers.h"
#include "cli/columns.h"
#include "cli/history.h"
#include "os/i18n.h"
#include "store/streak.h"

// clang-format off
#define RESULT_COLUMNS \
    {N_("Wins"), true}, {N_("Losses"), true}, {N_("Draws"), true}, {N_("Score"), true}, \
    {N_("Aided"), true}
// clang-format on

static const Column PLAYER_COLUMNS[] = {{N_("Player"), false}, RESULT_COLUMNS};
static const Column LEVEL_COLUMNS[] = {
    {N_("Against"), false}, RESULT_COLUMNS, {N_("Streak"), false}};

/* By the latest game's score, plus one. */
static const char *const STREAKS[] = {"loss", "draw", "win"};

static json_t *results_to_json(const char *key, const char *name, Results results) {
    return json_pack("{ss si si si si si}", key, name, "wins", results.wins, "losses",
                     results.losses, "draws", results.draws, "score", results.wins - results.losses,
                     "aided", results.aided);
}

/* Takes both values, and like jansson gives NULL if memory ran out. */
static json_t *with_member(json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) == 0) return object;
    json_decref(object);
    return NULL;
}

static void add_results(Columns *table, const char *name, Results results) {
    int score = results.wins - results.losses;
    columns_add(table, "%s", name);
    columns_add(table, "%d", results.wins);
    columns_add(table, "%d", results.losses);
    columns_add(table, "%d", results.draws);
    columns_add(table, score ? "%+d" : "%d", score);
    columns_add(table, "%d", results.aided);
}

/* How many rankings were put on the page: 0 at the end, or after a failure. */
static int read_page(Session *session, int skip, Ranking page[PAGE_ROWS]) {
    if (!session_goes_on(session)) return 0;
    int count = 0;
    StoreStatus status =
        store_rankings(session->store, session->chosen_board, skip, page, PAGE_ROWS, &count);
    return history_succeeded(session, status) ? count : 0;
}

static void rank_everyone(Session *session) {
    Columns table = {.columns = PLAYER_COLUMNS, .count = TTT_COUNT(PLAYER_COLUMNS)};
    Ranking page[PAGE_ROWS];
    int listed = 0;
    for (int count; (count = read_page(session, listed, page)); listed += count) {
        for (const Ranking *row = page; row < page + count; row++)
            if (session->json)
                answer_in_json(session, results_to_json("name", row->player.name, row->results));
            else
                add_results(&table, row->player.name, row->results);
        columns_print(&table);
        session_flush(session);
    }
    if (listed == 0 && !session->json && !session->failed) puts(_("No finished games."));
}

static Results overall_results(Session *session, int64_t player) {
    Ranking page[PAGE_ROWS];
    for (int skip = 0, count; (count = read_page(session, skip, page)); skip += count)
        for (int i = 0; i < count; i++)
            if (page[i].player.id == player) return page[i].results;
    return (Results){0};
}

static int streak_kind(const LevelRecord *record) {
    return record->recent[record->recent_count - 1] + 1;
}

static json_t *streak_to_json(const LevelRecord *record) {
    if (record->streak == 0) return json_null();
    return json_pack("{ss si}", "result", STREAKS[streak_kind(record)], "games", record->streak);
}

static json_t *player_to_json(const Ranking *ranking, const LevelRecord records[OPPONENT_KINDS]) {
    json_t *levels = json_array();
    for (int level = 0; level < TTT_LEVELS; level++) {
        const LevelRecord *record = &records[level];
        if (!store_lists_level(records, (ttt_level)level)) continue;
        json_t *row = results_to_json("level", ttt_level_name((ttt_level)level), record->results);
        levels = json_with_item(levels, with_member(row, "streak", streak_to_json(record)));
    }
    return with_member(results_to_json("name", ranking->player.name, ranking->results), "levels",
                       levels);
}

static void print_player(const Ranking *ranking, const LevelRecord records[OPPONENT_KINDS]) {
    Columns table = {.columns = LEVEL_COLUMNS, .count = TTT_COUNT(LEVEL_COLUMNS)};
    puts(ranking->player.name);
    add_results(&table, _("Anyone"), ranking->results);
    columns_add(&table, "%s", "");
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        const LevelRecord *record = &records[level];
        if (!store_lists_level(records, level)) continue;
        add_results(&table, _(ttt_level_title(level)), record->results);
        columns_add(&table, "%s", streak_text(record).text);
    }
    columns_print(&table);
}

static void rank_player(Session *session, const StoredPlayer *player) {
    LevelRecord records[OPPONENT_KINDS];
    StoreFilter filter = {.player = player->id, .board = session->chosen_board};
    if (!history_succeeded(session, store_level_records(session->store, filter, records))) return;
    Ranking ranking = {*player, .results = overall_results(session, player->id)};
    if (session->failed) return;
    if (session->json)
        answer_in_json(session, player_to_json(&ranking, records));
    else
        print_player(&ranking, records);
}

void run_rankings(Session *session) {
    StoredPlayer player;
    if (!session->player[0])
        rank_everyone(session);
    else if (history_chosen_player(session, &player))
        rank_player(session, &player);
}
