#include "desktop/pages/connect/page.h"

#include <string.h>

#include "desktop/online/session.h"
#include "desktop/widgets/online.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { MSG_HOST = MSG_OF_PAGE };

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)state, (void)page, (void)subject;
    Online *online = &app->online;
    online->address.kind = FIELD_LONG;
    online->password.kind = FIELD_SECRET;
    online->address.selected = true;
    if (!ttt_board_is_valid(online->board)) online->board = app->table.match.position.board;
    if (!online->address.text[0]) app_disk_task(app, DISK_RECALL_SERVER);
    return true;
}

static void go_to_address(App *app) {
    const char *code = app->online.code.text;
    bool has_code = code[strspn(code, " ")];
    Link link;
    JoinCode lone;
    if (code_parse(app->online.address.text, &lone) || (has_code && !app->online.address.text[0]))
        app_notify(app, "%s", _("A code needs the address of its server too"));
    else if (!link_parse(app->online.address.text, &link))
        app_notify(app, "%s", _("That is not a link or a server's address"));
    else if (has_code && !code_parse(code, &link.code))
        app_notify(app, "%s", _(error_text(ERR_NO_CODE)));
    else
        online_go(app, &link);
}

static void update(App *app, void *state, Message message) {
    (void)state;
    if (message.kind == MSG_HOST) online_host(app);
    if (message.kind == MSG_SUBMIT && !app->online.busy) go_to_address(app);
}

static void add_hosting(Screen *screen, const App *app, Box box) {
    const Online *online = &app->online;
    const char *no_hosting = hosting_refusal();
    Box card = add_online_card(screen, box);
    bool waits = app->settings.hosted_game_waits;
    add_card_head(screen, &card, _("Invite a friend"),
                  no_hosting ? no_hosting
                  : waits    ? _("A game that you hosted is still under way.")
                          : _("A friend on your network joins from any browser, until you quit."));
    Box row = box_row(card, 2, 3, 8);
    box_cut_bottom(&card, row.h + 8);
    add_field(screen, "name", add_invitation_choices(screen, online, card), &online->name,
              _("Your name (optional)"), FIELD_ONLINE_NAME);
    int buttons = online->hosting.process ? 2 : 1;
    Widget *host = add_online_button(screen, app, "host", box_column(row, 0, buttons, 8),
                                     waits ? _("Continue") : _("Make a link"), TONE_STRONG,
                                     (Message){MSG_HOST, 0});
    if (no_hosting) host->refusal = no_hosting;
    if (online->hosting.process)
        add_stop_hosting(screen, app, box_column(row, 1, 2, 8), TONE_SUNKEN);
}

static void add_joining(Screen *screen, const App *app, Box box) {
    const Online *online = &app->online;
    Box card = add_online_card(screen, box);
    add_card_head(screen, &card, _("Join a friend or a server"),
                  _("Paste the link that you were sent, or type a server's address and any code."));
    add_field(screen, "address", box_row(card, 0, 2, 8), &online->address, _("Link or address"),
              FIELD_ADDRESS);
    Box row = box_row(card, 1, 2, 8);
    add_field(screen, "code", box_column(row, 0, 2, 8), &online->code, _("Code (optional)"),
              FIELD_CODE);
    add_online_button(screen, app, "connect", box_column(row, 1, 2, 8),
                      online->busy ? _("Connecting…") : _("Connect"), TONE_GREEN,
                      (Message){MSG_SUBMIT, 0});
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    enum { JOINING_HEIGHT = 186, HOSTING_HEIGHT = 234 };
    Box area = add_page_header(screen, _("Online"));
    if (screen->wide) {
        Box row = box_cut_top(&area, HOSTING_HEIGHT), joining = box_column(row, 0, 2, MARGIN);
        add_joining(screen, app, box_cut_top(&joining, JOINING_HEIGHT));
        add_hosting(screen, app, box_column(row, 1, 2, MARGIN));
    } else {
        add_joining(screen, app, box_take_row(&area, JOINING_HEIGHT, GAP));
        add_hosting(screen, app, box_cut_top(&area, HOSTING_HEIGHT));
    }
    screen->home = "address";
}

const PageType CONNECT_PAGE = {.enter = enter,
                               .leave = online_leave_page,
                               .update = update,
                               .build = build,
                               .field = online_field};
