#include "desktop/pages/history/view.h"

#include <math.h>

#include "desktop/app/navigation.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/date.h"
#include "os/i18n.h"

static const char *result_text(Screen *screen, const ttt_table *game) {
    const ttt_match *match = &game->match;
    int winner = ttt_match_winner(match);
    if (!ttt_match_is_over(match)) return _("Unfinished");
    if (winner == TTT_NO_SEAT) return _("Draw");
    if (is_called_you(game, winner)) return _("You won");
    return screen_format(screen,
                         match->forfeit == TTT_LOST_ON_TIME ? _("%s won on time") : _("%s won"),
                         player_name(screen, game, winner, is_narrow(screen) ? 10 : 18));
}

static const char *details_text(Screen *screen, const ttt_table *game) {
    static const struct {
        unsigned note;
        const char *word;
    } NOTES[] = {{TTT_HINTED, N_("hints")},      {TTT_WITHDREW, N_("withdrawals")},
                 {TTT_IMPORTED, N_("imported")}, {TTT_ONLINE, N_("online")},
                 {TTT_ANALYSIS, N_("analysis")}, {TTT_PRACTICE, N_("practice")}};
    int count = game->match.position.count;
    const char *moves = screen_format(screen, ngettext("%d move", "%d moves", count), count);
    const char *text =
        screen_format(screen, "%s · %s", board_title(screen, game->match.position.board), moves);
    ttt_opening opening = game->match.opening;
    if (opening || ttt_match_is_set_up(&game->match))
        text = screen_format(screen, "%s · %s", text,
                             opening ? _(ttt_opening_title(opening)) : _("set up"));
    for (int i = 0; i < TTT_COUNT(NOTES); i++)
        if (game->notes & NOTES[i].note)
            text = screen_format(screen, "%s · %s", text, _(NOTES[i].word));
    return text;
}

static void add_game(Screen *screen, const App *app, int row, Box box) {
    const StoredGame *stored = &app->list.listing.games[row];
    const ttt_table *game = &stored->table;
    add_game_row(
        screen, box, row,
        (GameRow){.match = &game->match,
                  .black_seat = black_seat_of(game),
                  .title = game_title(screen, game),
                  .details = details_text(screen, game),
                  .result = result_text(screen, game),
                  .date = screen_format(screen, "%s", os_date_text(stored->played_at).text),
                  /* Online, the colours change hands with each game. */
                  .seat = game->notes & TTT_ONLINE ? TTT_NO_SEAT : ttt_match_winner(&game->match),
                  .selected = row == app->place.selected});
}

static void add_filters(Screen *screen, const App *app, const History *history, Tools *tools) {
    add_button(screen, "player", next_tool(tools, WHOLE_TOOL),
               history->player.id ? stored_name(screen, app, &history->player) : _("All players…"),
               TONE_PLAIN, (Message){MSG_OPEN, PAGE_PICK_FILTER})
        ->look.flags = LOOK_NAME;
    add_board_filter(screen, app, next_tool(tools, WHOLE_TOOL));
}

static void add_actions(Screen *screen, const ttt_table *game, Tools *tools) {
    static const struct {
        const char *id, *label;
        Tone tone;
        Message message;
        bool needs_game;
    } ACTIONS[] = {
        {"continue", N_("Continue"), TONE_GREEN, {MSG_CONTINUE, 0}, true},
        {"review", N_("Review"), TONE_STRONG, {MSG_OPEN, PAGE_REVIEW}, true},
        {"copy", N_("Copy"), TONE_PLAIN, {MSG_COPY, 0}, true},
        {"save", N_("Save…"), TONE_PLAIN, {MSG_OPEN, PAGE_SAVE_FILE}, true},
        {"paste", N_("Paste"), TONE_PLAIN, {MSG_PASTE, 0}, false},
        {"open", N_("Open…"), TONE_PLAIN, {MSG_OPEN, PAGE_OPEN_FILE}, false},
        {"delete", N_("Delete…"), TONE_PLAIN, {MSG_OPEN, PAGE_DELETE_GAME}, true},
        {"rankings", N_("Rankings"), TONE_PLAIN, {MSG_OPEN, PAGE_RANKINGS}, false},
    };
    for (int i = 0; i < TTT_COUNT(ACTIONS); i++) {
        Widget *button = add_button(screen, ACTIONS[i].id, next_tool(tools, HALF_TOOL),
                                    _(ACTIONS[i].label), ACTIONS[i].tone, ACTIONS[i].message);
        if (!game && ACTIONS[i].needs_game)
            button->refusal = _("No game is selected");
        else if (game && ACTIONS[i].message.kind == MSG_CONTINUE && ttt_match_is_over(&game->match))
            button->refusal = refusal_label(TTT_GAME_OVER);
    }
}

void build_history(Screen *screen, const App *app, const void *state) {
    const History *history = state;
    const ttt_table *selected = navigation_subject(app).game;
    Box area = add_page_header(screen, _("History"));
    Tools tools = take_tools(screen, &area, 3 * WHOLE_TOOL + 8 * HALF_TOOL);
    for (int row = 0; app->list.loaded && row < app->list.listing.count; row++)
        add_game(screen, app, row, list_row(area, row, GAME_ROWS, 92));
    bool filtered = history->player.id || ttt_board_is_valid(app->list.board);
    add_if_empty(screen, app, area,
                 filtered ? _("No game matches.")
                          : _("The games that you play will be kept here. You can also drop a "
                              "record on the window."));
    add_actions(screen, selected, &tools);
    add_filters(screen, app, history, &tools);
    add_pager(screen, app, next_tool(&tools, WHOLE_TOOL));
    if (selected && tools.spare.h >= 160)
        add_picture(screen, add_panel(screen, tools.spare, 14, 14), &selected->match,
                    black_seat_of(selected));
}
