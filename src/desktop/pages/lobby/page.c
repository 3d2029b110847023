/* A server's lobby: who you are, a new invitation and your games. */
#include "desktop/online/seat.h"
#include "desktop/online/session.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/online.h"
#include "desktop/widgets/online_words.h"
#include "os/date.h"
#include "os/i18n.h"

enum { TAB_HEIGHT = 32 };

static void add_identity(Screen *screen, const App *app, Box row) {
    const Identity *me = &app->online.me;
    Box out = box_cut_right(&row, 104);
    box_cut_right(&row, 8);
    Box account = box_cut_right(&row, me->guest ? 104 : 0);
    add_name(screen, "me", box_inset(row, 4, 0),
             screen_format(screen, me->guest ? _("Playing as %s") : _("Signed in as %s"),
                           my_name(screen, me)),
             BODY);
    if (me->guest)
        add_online_button(screen, app, "account", account, _("Account…"), TONE_PLAIN,
                          (Message){MSG_OPEN, PAGE_ACCOUNT});
    add_online_button(screen, app, "sign-out", out, _("Sign out"), TONE_PLAIN,
                      (Message){MSG_SIGN_OUT, 0});
}

static void add_invite(Screen *screen, const App *app, Box box) {
    Box card = add_online_card(screen, box), choices = box_cut_bottom(&card, TOOL_HEIGHT);
    Box corner = box_cut_right(&card, is_narrow(screen) ? 150 : 200);
    box_cut_right(&card, 8);
    add_card_head(screen, &card, _("Invite a friend"), _("They need no account."));
    add_invitation_choices(screen, &app->online, choices);
    add_online_button(screen, app, "invite", box_cut_top(&corner, TOOL_HEIGHT + 2),
                      _("Make a link"), TONE_GREEN, (Message){MSG_INVITE, 0});
}

static void add_tabs(Screen *screen, const Online *online, Box row) {
    const RemoteGame *offer = &online->rematch_offer;
    Box tabs = box_column(row, 0, 2, GAP);
    for (int finished = 0; finished < 2; finished++) {
        Widget *tab =
            add_choice(screen, finished ? "finished" : "under-way",
                       box_column(tabs, finished, 2, 6), finished ? _("Finished") : _("Under way"),
                       finished == online->lists_finished, (Message){MSG_LIST_FINISHED, finished});
        if (finished != online->lists_finished) tab->look.tone = TONE_PLAIN;
    }
    if (!offer->key[0]) return;
    add_button(screen, "join-rematch", box_column(row, 1, 2, GAP),
               screen_format(screen, _("Rematch with %s"),
                             online_player_name(offer, 1 - offer->rematch_for).text),
               TONE_GREEN, (Message){MSG_JOIN_REMATCH, 0})
        ->look.flags = LOOK_NAME;
}

static const char *result_text(const RemoteGame *game, int seat) {
    int winner = ttt_match_winner(&game->match);
    if (game->cancelled) return _("Game cancelled");
    if (remote_game_allows(game, seat, ACTION_READY)) return _("Waiting for you");
    if (!ttt_match_is_over(&game->match))
        return remote_game_allows(game, seat, ACTION_MOVE) ? _("Your move") : "";
    if (winner == TTT_NO_SEAT) return _("Draw");
    return winner == seat ? _("You won") : _("You lost");
}

static const char *date_text(Screen *screen, const RemoteGame *game) {
    if (game->expires_at)
        return screen_format(screen, _("Until %s"), os_date_text(game->expires_at).text);
    return game->updated_at ? screen_format(screen, "%s", os_date_text(game->updated_at).text) : "";
}

static void add_game(Screen *screen, const App *app, int row, Box box) {
    const RemoteGame *game = &app->browser.listing.remote_games[row];
    int seat = ttt_max(0, online_my_seat(&app->online, game));
    const char *ending = online_ending_text(screen, game, seat);
    const char *title =
        game->players[1 - seat].open
            ? _("Waiting for a friend")
            : screen_format(screen, _("Against %s"), online_player_name(game, 1 - seat).text);
    add_game_row(
        screen, box, row,
        (GameRow){.match = &game->match,
                  .title = title,
                  .details = ending ? ending : online_terms_text(screen, game),
                  .result = result_text(game, seat),
                  .date = date_text(screen, game),
                  .seat = remote_game_is_over(game) ? ttt_match_winner(&game->match) : seat});
}

static void add_games(Screen *screen, const App *app, Box area) {
    add_tabs(screen, &app->online, box_take_row(&area, TAB_HEIGHT, 6));
    for (int row = 0; app->browser.loaded && row < app->browser.listing.count; row++)
        add_game(screen, app, row, list_row(area, row, LOBBY_ROWS, 72));
    add_if_empty(screen, app, area,
                 app->online.lists_finished ? _("You have not finished a game here.")
                                            : _("You have no game under way here."));
}

void build_lobby_screen(Screen *screen, const App *app) {
    const Online *online = &app->online;
    Box area = add_page_header(screen, server_title(online));
    box_cut_bottom(&area, NOTICE_ROOM);
    Box tools = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    if (online->me.id)
        add_identity(screen, app, box_take_row(&area, TOOL_HEIGHT, GAP));
    else
        add_sign_in(screen, app, &area);
    add_invite(screen, app, box_take_row(&area, 118, GAP));
    if (online->me.id) add_games(screen, app, area);
    add_button(screen, "rankings", box_column(tools, 0, 3, GAP), _("Rankings"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_ONLINE_RANKINGS});
    if (online->hosting.process && online_is_own_server(online))
        add_stop_hosting(screen, app, box_column(tools, 1, 3, GAP), TONE_PLAIN);
    add_pager(screen, app, box_column(tools, 2, 3, GAP));
}
