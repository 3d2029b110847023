/* Going online, and a server's lobby: who you are, a new invitation and your games. */
#include <string.h>

#include "desktop/app/board_widgets.h"
#include "desktop/app/browse.h"
#include "desktop/app/list_widgets.h"
#include "desktop/app/online_game.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"

/* Adds a card with a heading and a line about it, and returns the room below those. */
static Box add_card(Screen *screen, Box box, const char *heading, const char *detail) {
    screen_add(screen, WIDGET_PANEL, "", box, "");
    box = box_inset(box, 16, 14);
    add_name(screen, "", box_cut_top(&box, 24), heading, HEADING);
    add_text(screen, "", box_take_row(&box, 20, 8), detail, CAPTION);
    return box;
}

static Widget *add_online_button(Screen *screen, const App *app, const char *id, Box box,
                                 const char *label, Tone tone, MessageKind kind) {
    Widget *button = add_button(screen, id, box, label, tone, (Message){kind, 0});
    button->refusal = app->online.busy ? _("Waiting for the server…") : NULL;
    return button;
}

static void add_invitation_choices(Screen *screen, const Online *online, Box row) {
    const char *clock = online->seconds
                            ? screen_format(screen, _("Competitive, %d s"), online->seconds)
                            : mode_name(TTT_PEACEFUL);
    Widget *steppers = add_stepper(screen, "board", box_column(row, 0, 2, 8),
                                   board_title(screen, online->board), MSG_INVITE_BOARD);
    add_stepper(screen, "clock", box_column(row, 1, 2, 8), clock, MSG_INVITE_CLOCK);
    for (int i = 0; i < 2 * STEPPER_PARTS; i++) steppers[i].look.tone = TONE_SUNKEN;
}

static void add_stop_hosting(Screen *screen, const App *app, Box box, Tone tone) {
    add_online_button(screen, app, "stop-hosting", box, _("Stop hosting"), tone, MSG_STOP_HOSTING);
}

static void add_hosting(Screen *screen, const App *app, Box box) {
    const Online *online = &app->online;
    const char *no_hosting = hosting_refusal();
    Box card = add_card(
        screen, box, _("Host a game"),
        no_hosting ? no_hosting
                   : _("A friend on your network joins from any browser, until you quit."));
    add_invitation_choices(screen, online, box_row(card, 0, 3, 8));
    add_field(screen, "name", box_row(card, 1, 3, 8), &online->name, _("Your name (optional)"),
              FIELD_ONLINE_NAME);
    Box row = box_row(card, 2, 3, 8);
    int buttons = online->hosting.process ? 2 : 1;
    Widget *host = add_online_button(screen, app, "host", box_column(row, 0, buttons, 8),
                                     _("Host a game"), TONE_STRONG, MSG_HOST);
    if (no_hosting) host->refusal = no_hosting;
    if (online->hosting.process)
        add_stop_hosting(screen, app, box_column(row, 1, 2, 8), TONE_SUNKEN);
}

void build_online_screen(Screen *screen, const App *app) {
    const Online *online = &app->online;
    Box area = add_page_header(screen, _("Play online"));
    Box join = add_card(screen, box_take_row(&area, 120, 14), _("Join a friend or a server"),
                        _("Paste the link that you were sent, or type a server's address."));
    Box go = box_cut_right(&join, 110);
    box_cut_right(&join, 8);
    add_field(screen, "address", join, &online->address, _("Link or address"), FIELD_ADDRESS);
    add_online_button(screen, app, "connect", go, online->busy ? _("Connecting…") : _("Connect"),
                      TONE_GREEN, MSG_SUBMIT);
    add_hosting(screen, app, box_take_row(&area, 216, 14));
    screen->home = "address";
}

static void add_sign_in(Screen *screen, const App *app, Box *area) {
    const Online *online = &app->online;
    Box card = add_card(screen, box_take_row(area, 164, GAP), _("Who are you?"),
                        link_is_exposed(online->link.server)
                            ? _("A guest needs no password. This connection is not encrypted.")
                            : _("A guest needs no password."));
    Box fields = box_row(card, 0, 2, 8), buttons = box_row(card, 1, 2, 8);
    add_field(screen, "name", box_column(fields, 0, 2, 8), &online->name, _("Name"),
              FIELD_ONLINE_NAME);
    add_field(screen, "password", box_column(fields, 1, 2, 8), &online->password, _("Password"),
              FIELD_PASSWORD);
    add_online_button(screen, app, "guest", box_column(buttons, 0, 3, 8), _("Play as a guest"),
                      TONE_STRONG, MSG_GUEST);
    add_online_button(screen, app, "sign-in", box_column(buttons, 1, 3, 8), _("Sign in"),
                      TONE_SUNKEN, MSG_SIGN_IN);
    add_online_button(screen, app, "sign-up", box_column(buttons, 2, 3, 8), _("Sign up"),
                      TONE_SUNKEN, MSG_SIGN_UP);
}

static void add_identity(Screen *screen, const App *app, Box row) {
    const Identity *me = &app->online.me;
    Box out = box_cut_right(&row, 104);
    add_name(screen, "me", box_inset(row, 4, 0),
             screen_format(
                 screen, me->guest ? _("Playing as %s, without an account") : _("Signed in as %s"),
                 me->name),
             BODY);
    add_online_button(screen, app, "sign-out", out, _("Sign out"), TONE_PLAIN, MSG_SIGN_OUT);
}

static void add_game(Screen *screen, const App *app, int row, Box box) {
    const RemoteGame *game = &app->browser.listing.remote_games[row];
    int seat = ttt_max(0, online_my_seat(&app->online, game));
    const RemotePlayer *other = &game->players[1 - seat];
    const char *title = other->open ? _("Waiting for a friend")
                                    : screen_format(screen, _("Against %s"), other->name);
    add_row(screen, box, row, title, false);
    box = box_inset(box, 8, 5);
    add_picture(screen, box_cut_left(&box, box.h), &game->match);
    box = box_centred(box, box.w - 20, 38);
    Look turn = HEADING;
    turn.ink = seat_ink(seat);
    turn.align = ALIGN_RIGHT;
    if (!other->open && ttt_match_turn(&game->match) == seat)
        add_text(screen, "", box_cut_right(&box, 110), _("Your move"), turn);
    add_name(screen, "", box_row(box, 0, 2, 0), title, BODY);
    add_text(screen, "", box_row(box, 1, 2, 0), board_title(screen, game->match.position.board),
             CAPTION);
}

void build_lobby_screen(Screen *screen, const App *app) {
    const Online *online = &app->online;
    const char *host = strstr(online->link.server, "//");
    bool own = strcmp(online->link.server, online->hosting.own) == 0;
    Box area = add_page_header(screen, own || !host ? _("Your server") : host + 2);
    Box tools = box_cut_bottom(&area, TOOL_HEIGHT);
    box_cut_bottom(&area, GAP);
    if (online->me.id)
        add_identity(screen, app, box_take_row(&area, TOOL_HEIGHT, GAP));
    else
        add_sign_in(screen, app, &area);
    Box card = add_card(screen, box_take_row(&area, 164, GAP), _("Invite a friend"),
                        _("You get a link to send. They need no account."));
    add_invitation_choices(screen, online, box_row(card, 0, 2, 8));
    add_online_button(screen, app, "invite", box_row(card, 1, 2, 8), _("Make a link"), TONE_GREEN,
                      MSG_INVITE);
    for (int row = 0; app->browser.loaded && row < app->browser.listing.count; row++)
        add_game(screen, app, row, list_row(area, row, LOBBY_ROWS, 60));
    add_if_empty(screen, app, area, _("You have no game under way here."));
    add_button(screen, "rankings", box_column(tools, 0, 3, GAP), _("Rankings"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_ONLINE_RANKINGS});
    if (own && online->hosting.process)
        add_stop_hosting(screen, app, box_column(tools, 1, 3, GAP), TONE_PLAIN);
    add_pager(screen, app, box_column(tools, 2, 3, GAP));
}
