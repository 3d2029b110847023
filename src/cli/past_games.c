#include "cli/past_games.h"

#include <string.h>
#include <time.h>

#include "cli/analyse.h"
#include "cli/answers.h"
#include "cli/columns.h"
#include "cli/history.h"
#include "cli/players.h"
#include "core/format.h"
#include "os/i18n.h"
#include "record/record.h"

enum { USUAL_LIMIT = 20, PHRASE_SIZE = 128 };

static const Column COLUMNS[] = {
    {N_("ID"), true},      {N_("Date"), false},   {N_("Board"), false}, {N_("First"), false},
    {N_("Second"), false}, {N_("Result"), false}, {N_("Moves"), true},  {N_("Notes"), false},
};

static const struct {
    const char *name, *first_won, *second_won;
} ENDINGS[] = {
    [TTT_NO_FORFEIT] = {NULL, N_("first won"), N_("second won")},
    [TTT_LOST_ON_TIME] = {"time", N_("first won on time"), N_("second won on time")},
    [TTT_RESIGNED] = {"resigned", N_("first won by resignation"), N_("second won by resignation")},
    [TTT_AGREED_DRAW] = {NULL, NULL, NULL},
};

static const char *result_phrase(const ttt_match *match) {
    ttt_result result = ttt_match_result(match);
    if (result == TTT_FIRST_WINS) return _(ENDINGS[match->forfeit].first_won);
    if (result == TTT_SECOND_WINS) return _(ENDINGS[match->forfeit].second_won);
    return result == TTT_DRAW ? _("draw") : _("unfinished");
}

typedef struct tm *Calendar(const time_t *moment, struct tm *date);

static struct tm date_of(const StoredGame *game, Calendar *calendar) {
    struct tm date;
    return calendar(&(time_t){game->played_at}, &date) ? date : (struct tm){0};
}

static json_t *seat_to_json(const ttt_seat *seat) {
    return json_pack("{ss? ss ss?}", "name", seat->name[0] ? seat->name : NULL, "mark", seat->mark,
                     "computer", seat->computer ? ttt_level_name(seat->level) : NULL);
}

static void answer_with_game(Session *session, const StoredGame *game) {
    const ttt_table *table = &game->table;
    const ttt_match *match = &table->match;
    ttt_board board = match->position.board;
    int moves[TTT_MAX_MOVES];
    for (int i = 0; i < match->position.count; i++) moves[i] = match->moves[i];
    struct tm utc = date_of(game, gmtime_r);
    char date[PHRASE_SIZE];
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc);
    PositionText start = record_position_text(&match->start);
    // clang-format off
    answer_in_json(session, json_pack("{sI ss ss so so ss ss? ss ss? so sb sb sb}",
        "id", (json_int_t)table->origin.id,
        "date", date,
        "board", ttt_board_name(board).text,
        "first", seat_to_json(&table->seats[match->starter]),
        "second", seat_to_json(&table->seats[1 - match->starter]),
        "result", result_name(ttt_match_result(match)),
        "forfeit", ENDINGS[match->forfeit].name,
        "opening", ttt_opening_names[match->opening],
        "start", ttt_match_is_set_up(match) ? start.text : NULL,
        "moves", squares_to_json(board, moves, match->position.count),
        "hints", table->notes & TTT_HINTED,
        "withdrawals", table->notes & TTT_WITHDREW,
        "imported", table->notes & TTT_IMPORTED));
    // clang-format on
}

static void add_notes(Columns *list, const ttt_table *table) {
    const char *notes[] = {
        table->notes & TTT_HINTED ? _("hints") : NULL,
        table->notes & TTT_WITHDREW ? _("withdrawals") : NULL,
        table->notes & TTT_IMPORTED ? _("imported") : NULL,
        table->notes & TTT_ONLINE ? _("online") : NULL,
        table->notes & TTT_ANALYSIS ? _("analysis") : NULL,
        table->notes & TTT_PRACTICE ? _("practice") : NULL,
        table->match.opening                 ? _(ttt_opening_title(table->match.opening))
        : ttt_match_is_set_up(&table->match) ? _("set up")
                                             : NULL,
    };
    char text[TTT_NAME_SIZE] = "";
    for (int i = 0; i < TTT_COUNT(notes); i++) {
        size_t used = strlen(text);
        if (notes[i])
            ttt_format(text + used, sizeof text - used, "%s%s", used ? ", " : "", notes[i]);
    }
    columns_add(list, "%s", text);
}

static void add_row(Columns *list, const StoredGame *game) {
    const ttt_match *match = &game->table.match;
    struct tm local = date_of(game, localtime_r);
    char date[PHRASE_SIZE];
    strftime(date, sizeof date, "%Y-%m-%d %H:%M", &local);
    columns_add(list, "%lld", (long long)game->table.origin.id);
    columns_add(list, "%s", date);
    columns_add(list, "%s", ttt_board_name(match->position.board).text);
    columns_add(list, "%s", player_name(game->table.seats, match->starter));
    columns_add(list, "%s", player_name(game->table.seats, 1 - match->starter));
    columns_add(list, "%s", result_phrase(match));
    columns_add(list, "%d", match->position.count);
    add_notes(list, &game->table);
}

static void list_game(Session *session, const StoredGame *game, void *list) {
    if (session->json)
        answer_with_game(session, game);
    else
        add_row(list, game);
}

void run_games(Session *session) {
    StoredPlayer player;
    if (!history_chosen_player(session, &player)) return;
    StoreFilter filter = {player.id, session->chosen_board,
                          player.name[0] && !player.id ? player.name : NULL};
    int limit = session->limit ? session->limit : USUAL_LIMIT;
    Columns list = {.columns = COLUMNS, .count = TTT_COUNT(COLUMNS)};
    int count = history_visit(session, filter, limit, list_game, &list);
    columns_print(&list);
    if (session->json || session->failed) return;
    if (count == 0) puts(_("No games."));
    if (count == limit && !session->limit)
        printf(_("These are the newest %d. For more, use --limit.\n"), limit);
}
