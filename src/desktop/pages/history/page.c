/* Past games, finished or not, and the ways in and out for records. */
#include "desktop/app/navigation.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/lists.h"
#include "os/date.h"
#include "os/i18n.h"

static const char *player_text(Screen *screen, const ttt_table *game, int index, int columns) {
    const ttt_seat *seat = &game->seats[index];
    if (seat->computer) return _(ttt_level_title(seat->level));
    return !seat->name[0] && ttt_table_lone_person(game) == index
               ? _("You")
               : short_name(screen, seat, columns);
}

/* A long name may take the room that a short one leaves. */
const char *game_title(Screen *screen, const ttt_table *game) {
    int each = is_narrow(screen) ? 16 : 24;
    const char *names[TTT_SEATS];
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        int others = ttt_text_columns(player_text(screen, game, 1 - seat, each));
        names[seat] = player_text(screen, game, seat, ttt_max(each, 2 * each - others));
    }
    return screen_format(screen, _("%s against %s"), names[0], names[1]);
}

static const char *result_text(Screen *screen, const ttt_table *game) {
    const ttt_match *match = &game->match;
    int winner = ttt_match_winner(match);
    if (!ttt_match_is_over(match)) return _("Unfinished");
    if (winner == TTT_NO_SEAT) return _("Draw");
    int person = ttt_table_lone_person(game);
    bool on_time = match->forfeit == TTT_LOST_ON_TIME;
    if (person == 1 - winner) return on_time ? _("Computer won on time") : _("Computer won");
    if (person == winner && !game->seats[winner].name[0]) return _("You won");
    return screen_format(screen, on_time ? _("%s won on time") : _("%s won"),
                         player_text(screen, game, winner, is_narrow(screen) ? 10 : 18));
}

static const char *details_text(Screen *screen, const ttt_table *game) {
    static const struct {
        unsigned note;
        const char *word;
    } NOTES[] = {{TTT_HINTED, N_("hints")},
                 {TTT_WITHDREW, N_("withdrawals")},
                 {TTT_IMPORTED, N_("imported")}};
    int count = game->match.position.count;
    const char *moves = screen_format(screen, ngettext("%d move", "%d moves", count), count);
    const char *text =
        screen_format(screen, "%s · %s", board_title(screen, game->match.position.board), moves);
    if (ttt_match_is_set_up(&game->match))
        text = screen_format(screen, "%s · %s", text, _("set up"));
    for (int i = 0; i < TTT_COUNT(NOTES); i++)
        if (game->notes & NOTES[i].note)
            text = screen_format(screen, "%s · %s", text, _(NOTES[i].word));
    return text;
}

static void add_game(Screen *screen, const App *app, int row, Box box) {
    const StoredGame *stored = &app->browser.listing.games[row];
    const ttt_table *game = &stored->table;
    add_game_row(
        screen, box, row,
        (GameRow){.match = &game->match,
                  .title = game_title(screen, game),
                  .details = details_text(screen, game),
                  .result = result_text(screen, game),
                  .date = screen_format(screen, "%s", os_date_text(stored->played_at).text),
                  .seat = ttt_match_winner(&game->match),
                  .selected = row == app->place.selected});
}

static void add_filters(Screen *screen, const App *app, Box row) {
    const StoredPlayer *player = &app->browser.player;
    add_button(screen, "player", box_column(row, 0, 2, GAP),
               player->id ? player->name : _("All players…"), TONE_PLAIN,
               (Message){MSG_CHOOSE_PLAYER, TTT_NO_SEAT})
        ->look.flags = LOOK_NAME;
    add_board_filter(screen, app, box_column(row, 1, 2, GAP));
}

static void add_actions(Screen *screen, const App *app, Box row) {
    const struct {
        const char *id, *label;
        Tone tone;
        Message message;
    } actions[] = {
        {"continue", _("Continue"), TONE_GREEN, {MSG_CONTINUE, 0}},
        {"review", _("Review"), TONE_STRONG, {MSG_OPEN, PAGE_REVIEW}},
        {"copy", _("Copy"), TONE_PLAIN, {MSG_COPY, 0}},
        {"save", _("Save…"), TONE_PLAIN, {MSG_OPEN, PAGE_SAVE_FILE}},
        {"delete", _("Delete…"), TONE_PLAIN, {MSG_OPEN, PAGE_CONFIRM}},
    };
    const ttt_table *game = navigation_game(app);
    for (int i = 0; i < TTT_COUNT(actions); i++) {
        Widget *button =
            add_button(screen, actions[i].id, box_column(row, i, TTT_COUNT(actions), 8),
                       actions[i].label, actions[i].tone, actions[i].message);
        if (!game)
            button->refusal = _("No game is selected");
        else if (actions[i].message.kind == MSG_CONTINUE && ttt_match_is_over(&game->match))
            button->refusal = refusal_label(TTT_GAME_OVER);
    }
}

void build_games_screen(Screen *screen, const App *app) {
    const Browser *browser = &app->browser;
    Box area = add_page_header(screen, _("Games"));
    add_filters(screen, app, box_take_row(&area, TOOL_HEIGHT, GAP));
    Box tools = box_cut_bottom(&area, 2 * TOOL_HEIGHT + 8);
    box_cut_bottom(&area, GAP);
    for (int row = 0; browser->loaded && row < browser->listing.count; row++)
        add_game(screen, app, row, list_row(area, row, GAME_ROWS, 72));
    bool filtered = browser->player.id || ttt_board_is_valid(browser->board);
    add_if_empty(screen, app, area,
                 filtered ? _("No game matches.")
                          : _("The games that you play will be kept here. You can also drop a "
                              "record on the window."));
    add_actions(screen, app, box_row(tools, 0, 2, 8));
    Box bottom = box_row(tools, 1, 2, 8);
    add_button(screen, "open", box_column(bottom, 0, 5, 8), _("Open…"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_OPEN_FILE});
    add_button(screen, "paste", box_column(bottom, 1, 5, 8), _("Paste"), TONE_PLAIN,
               (Message){MSG_PASTE, 0});
    add_pager(screen, app, box_cut_right(&bottom, 0.4 * (bottom.w + 8) - 8));
}
