#include "desktop/pages/lobby/view.h"

#include "desktop/online/request.h"
#include "desktop/online/seat.h"
#include "desktop/widgets/lists.h"
#include "desktop/widgets/online.h"
#include "desktop/widgets/online_words.h"
#include "desktop/widgets/page_frame.h"
#include "desktop/widgets/sign_in.h"
#include "os/date.h"
#include "os/i18n.h"

enum { TAB_HEIGHT = 32, INVITE_HEIGHT = 140 };

static void add_identity(Screen *screen, const App *app, Box *area) {
    const Identity *me = &app->online.me;
    bool two_rows = area->w < 440;
    Box words = box_take_row(area, two_rows ? 24 : TOOL_HEIGHT, two_rows ? 4 : GAP);
    Box row = two_rows ? box_take_row(area, TOOL_HEIGHT, GAP) : box_cut_right(&words, 224);
    add_name(screen, "me", box_inset(words, 4, 0),
             screen_format(screen, me->guest ? _("Playing as %s") : _("Signed in as %s"),
                           my_name(screen, me)),
             BODY);
    if (me->guest)
        add_online_button(screen, app, "account", box_column(row, 0, 2, 8), _("Account…"),
                          TONE_PLAIN, (Message){MSG_OPEN, PAGE_ACCOUNT});
    add_online_button(screen, app, "sign-out", box_column(row, 1, 2, 8), _("Sign out"), TONE_PLAIN,
                      (Message){MSG_SIGN_OUT, 0});
}

static void add_invite(Screen *screen, const App *app, Box box) {
    Box card = add_online_card(screen, box);
    add_name(screen, "", box_take_row(&card, 24, 4), _("Invite a friend"), HEADING);
    add_online_button(screen, app, "invite", add_invitation_choices(screen, &app->online, card),
                      _("Make a link"), TONE_GREEN, (Message){MSG_INVITE, 0})
        ->look.flags = LOOK_WRAPS;
}

static void add_tabs(Screen *screen, const Lobby *lobby, Box row) {
    const RemoteGame *offer = &lobby->rematch_offer;
    Box tabs = offer->key[0] ? box_column(row, 0, 2, GAP) : row;
    for (int finished = 0; finished < 2; finished++) {
        add_tab(screen, finished ? "finished" : "under-way", box_column(tabs, finished, 2, 6),
                finished ? _("Finished") : _("Under way"), finished == lobby->lists_finished,
                (Message){MSG_LIST_FINISHED, finished});
    }
    if (!offer->key[0]) return;
    add_button(
        screen, "join-rematch", box_column(row, 1, 2, GAP),
        screen_format(screen, _("Rematch with %s"),
                      online_player_name(offer, 1 - offer->rematch_for, offer->rematch_for).text),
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
    const RemoteGame *game = &app->list.listing.remote_games[row];
    int seat = ttt_max(0, online_my_seat(&app->online, game));
    const char *ending = online_ending_text(screen, game, seat);
    const char *title =
        game->players[1 - seat].open
            ? _("Waiting for a friend")
            : screen_format(screen, _("Against %s"), online_player_name(game, 1 - seat, seat).text);
    add_game_row(screen, box, row,
                 (GameRow){.match = &game->match,
                           .black_seat = game->match.starter,
                           .title = title,
                           .details = ending ? ending : online_terms_text(screen, game),
                           .result = result_text(game, seat),
                           .date = date_text(screen, game),
                           .seat = remote_game_is_over(game) ? TTT_NO_SEAT : seat});
}

static void add_games(Screen *screen, const App *app, const Lobby *lobby, Box area) {
    add_tabs(screen, lobby, box_take_row(&area, TAB_HEIGHT, 6));
    for (int row = 0; app->list.loaded && row < app->list.listing.count; row++)
        add_game(screen, app, row, list_row(area, row, LOBBY_ROWS, 72));
    add_if_empty(screen, app, area,
                 lobby->lists_finished ? _("You have not finished a game here.")
                                       : _("You have no game under way here."));
}

static void add_tools(Screen *screen, const App *app, Box row) {
    const Online *online = &app->online;
    add_button(screen, "rankings", box_column(row, 0, 2, 8), _("Rankings"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_ONLINE_RANKINGS});
    if (online->hosting.process && online_is_own_server(online))
        add_stop_hosting(screen, app, box_column(row, 1, 2, 8), TONE_PLAIN);
}

/* In a wide window the games, or the way to sign in, are on the left. */
void build_lobby(Screen *screen, const App *app, const void *state) {
    bool somebody = app->online.me.id;
    Box area = add_page_header(screen, server_title(&app->online));
    if (!is_short(screen)) box_cut_bottom(&area, NOTICE_ROOM);
    Box games = box_cut_left(&area, screen->wide ? area.w * 0.56 : 0);
    box_cut_left(&area, screen->wide ? MARGIN : 0);
    if (somebody)
        add_identity(screen, app, &area);
    else
        add_sign_in(screen, app, screen->wide ? &games : &area);
    add_invite(screen, app, box_take_row(&area, INVITE_HEIGHT, GAP));
    Box tools = screen->wide ? box_cut_top(&area, TOOL_HEIGHT) : box_cut_bottom(&area, TOOL_HEIGHT);
    if (!screen->wide) games = area;
    Box pager =
        screen->wide ? box_cut_bottom(&games, TOOL_HEIGHT) : box_cut_right(&tools, tools.w / 3);
    if (!screen->wide) box_cut_right(&tools, 8);
    box_cut_bottom(&games, SMALL_GAP);
    if (somebody) add_games(screen, app, state, games);
    add_tools(screen, app, tools);
    add_pager(screen, app, pager);
}
