#include "cli/ladder.h"

#include "cli/answers.h"
#include "cli/columns.h"
#include "cli/history.h"
#include "core/format.h"
#include "os/i18n.h"
#include "store/progress.h"

enum { PLOT_COLUMNS = 60 };

static const Column COLUMNS[] = {{N_("Rung"), true},
                                 {N_("Opponent"), false},
                                 {N_("Rating"), true},
                                 {N_("Beaten"), false},
                                 {N_("Character"), false}};

static StoreStatus read_standing(Session *session, const char *name, ttt_board board,
                                 Standing *standing) {
    StoredPlayer player = {0};
    ttt_copy(player.name, sizeof player.name, name);
    return store_standing(session->store, &player, board, standing);
}

static json_t *rating_to_json(int rating) {
    return rating ? json_integer(rating) : json_null();
}

static json_t *to_json(const ttt_standing *standing) {
    json_t *rungs = json_array(), *history = json_array();
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        rungs = json_with_item(
            rungs, json_pack("{si ss so sb sb}", "rung", rung + 1, "level", ttt_level_name(level),
                             "rating", rating_to_json(ttt_level_rating(standing->board, level)),
                             "beaten", standing->beaten >> level & 1, "shown",
                             ttt_ladder_shows(standing->board, level)));
    }
    for (int i = 0; standing->games && i < standing->plotted; i++)
        history = json_with_item(history, json_integer(standing->plot[i]));
    return json_pack("{ss so so so}", "board", ttt_board_name(standing->board).text, "rating",
                     rating_to_json(standing->games ? ttt_rating_points(standing->rating) : 0),
                     "history", history, "rungs", rungs);
}

static void print_rungs(const ttt_standing *standing) {
    Columns table = {.columns = COLUMNS, .count = TTT_COUNT(COLUMNS)};
    for (int rung = TTT_LEVELS - 1; rung >= 0; rung--) {
        ttt_level level = ttt_level_on_rung(rung);
        int rating = ttt_level_rating(standing->board, level);
        if (!ttt_ladder_shows(standing->board, level)) continue;
        columns_add(&table, "%d", rung + 1);
        columns_add(&table, "%s", _(ttt_level_title(level)));
        columns_add(&table, "%.0d", rating);
        columns_add(&table, "%s", standing->beaten >> level & 1 ? "✓" : "");
        columns_add(&table, "%s", _(ttt_level_character(level)));
    }
    columns_print(&table);
}

static void print_plot(const ttt_standing *standing) {
    static const char *const BARS[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int16_t *end = standing->plot + standing->plotted,
                  *first = end - ttt_min(standing->plotted, PLOT_COLUMNS);
    int low = INT16_MAX, high = 0;
    for (const int16_t *point = first; point < end; point++) {
        low = ttt_min(low, *point);
        high = ttt_max(high, *point);
    }
    printf("%d ", *first);
    for (const int16_t *point = first; point < end; point++)
        fputs(BARS[(*point - low) * TTT_COUNT(BARS) / (high - low + 1)], stdout);
    printf(" %d\n", end[-1]);
}

static void print_standing(const ttt_standing *standing) {
    print_rungs(standing);
    putchar('\n');
    if (standing->games) say(_("Your rating: %d"), ttt_rating_points(standing->rating));
    if (standing->games) print_plot(standing);
    say("%s", ttt_level_rating(standing->board, TTT_BEST)
                  ? _("Each game has a scale of its own, which compares with no other.")
                  : _("This board has no ratings."));
    say(_("To play a rung: %s"), PROGRAM " --computer N");
}

void run_ladder(Session *session) {
    Standing standing;
    StoredPlayer player;
    if (!history_chosen_player(session, &player) ||
        !history_succeeded(session,
                           read_standing(session, session->player, session->board, &standing)))
        return;
    if (session->json)
        answer_in_json(session, to_json(&standing.standing));
    else
        print_standing(&standing.standing);
}

ttt_level narrate_climb(const Game *game) {
    const ttt_table *table = &game->table;
    Session *session = game->session;
    int person = ttt_table_lone_person(table);
    ttt_level played = table->seats[ttt_computer_seat(table->seats)].level;
    if (person == TTT_NO_SEAT || session->quick || !ttt_match_has_result(&table->match))
        return played;
    Standing stored;
    const ttt_standing *standing = &stored.standing;
    bool read = read_standing(session, ttt_table_person(table), table->match.start.board,
                              &stored) == STORE_OK;
    if (read && standing->games && ttt_table_is_rated(table) && !store_is_behind(session->store))
        say_rating(ttt_rating_points(standing->rating), ttt_standing_change(standing));
    ttt_level next = ttt_next_opponent(standing, played, ttt_match_outcome(&table->match, person));
    if (next != played) say(_("Type n to play %s next."), _(ttt_level_title(next)));
    return next;
}
