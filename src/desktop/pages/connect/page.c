/* Going online: joining a friend or a server, or hosting. */
#include "desktop/pages/table.h"
#include "desktop/widgets/online.h"
#include "os/i18n.h"

static void add_hosting(Screen *screen, const App *app, Box box) {
    const Online *online = &app->online;
    const char *no_hosting = hosting_refusal();
    Box card = add_online_card(screen, box);
    add_card_head(screen, &card, _("Host a game"),
                  no_hosting
                      ? no_hosting
                      : _("A friend on your network joins from any browser, until you quit."));
    add_invitation_choices(screen, online, box_row(card, 0, 3, 8));
    add_field(screen, "name", box_row(card, 1, 3, 8), &online->name, _("Your name (optional)"),
              FIELD_ONLINE_NAME);
    Box row = box_row(card, 2, 3, 8);
    int buttons = online->hosting.process ? 2 : 1;
    Widget *host = add_online_button(screen, app, "host", box_column(row, 0, buttons, 8),
                                     _("Host a game"), TONE_STRONG, (Message){MSG_HOST, 0});
    if (no_hosting) host->refusal = no_hosting;
    if (online->hosting.process)
        add_stop_hosting(screen, app, box_column(row, 1, 2, 8), TONE_SUNKEN);
}

void build_online_screen(Screen *screen, const App *app) {
    const Online *online = &app->online;
    Box area = add_page_header(screen, _("Play online"));
    Box join = add_online_card(screen, box_take_row(&area, 120, 14));
    add_card_head(screen, &join, _("Join a friend or a server"),
                  _("Paste the link that you were sent, or type a server's address."));
    Box go = box_cut_right(&join, 110);
    box_cut_right(&join, 8);
    add_field(screen, "address", join, &online->address, _("Link or address"), FIELD_ADDRESS);
    add_online_button(screen, app, "connect", go, online->busy ? _("Connecting…") : _("Connect"),
                      TONE_GREEN, (Message){MSG_SUBMIT, 0});
    add_hosting(screen, app, box_take_row(&area, 216, 14));
    screen->home = "address";
}
