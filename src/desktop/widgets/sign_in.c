#include "desktop/widgets/sign_in.h"

#include "desktop/online/session.h"
#include "desktop/widgets/online.h"
#include "os/i18n.h"

enum { SIGN_IN_HEIGHT = 164 };

static void add_head(Screen *screen, const Online *online, Box *card) {
    const char *heading = online->me.ended ? _("Your sign-in has ended") : _("Who are you?");
    const char *detail = online->me.guest ? _("Sign up or sign in, and your games follow you.")
                         : online->me.ended
                             ? _("Sign in again. If you were a guest, play as a new one.")
                             : _("A guest needs no password.");
    Box top = box_cut_top(card, 24);
    Look warning = CAPTION;
    warning.align = ALIGN_RIGHT;
    if (link_is_exposed(online->link.server))
        add_text(screen, "exposed", box_cut_right(&top, 150), _("Not encrypted"), warning);
    add_text(screen, "who", top, heading, HEADING);
    add_text(screen, "", box_take_row(card, 20, 8), detail, CAPTION);
}

void add_sign_in(Screen *screen, const App *app, Box *area) {
    const Online *online = &app->online;
    Box card = add_online_card(screen, box_take_row(area, SIGN_IN_HEIGHT, GAP));
    add_head(screen, online, &card);
    Box fields = box_row(card, 0, 2, 8), buttons = box_row(card, 1, 2, 8);
    add_field(screen, "name", box_column(fields, 0, 2, 8), &online->name, _("Name"),
              FIELD_ONLINE_NAME);
    add_field(screen, "password", box_column(fields, 1, 2, 8), &online->password, _("Password"),
              FIELD_PASSWORD);
    bool newcomer = !online->me.id && !online->me.ended && app->place.page == PAGE_LOBBY;
    add_online_button(screen, app, "guest", box_column(buttons, 0, 3, 8),
                      online->me.guest ? _("Use this name") : _("Play as a guest"),
                      newcomer ? TONE_STRONG : TONE_SUNKEN, (Message){MSG_GUEST, 0});
    add_online_button(screen, app, "sign-in", box_column(buttons, 1, 3, 8), _("Sign in"),
                      newcomer || online->me.guest ? TONE_SUNKEN : TONE_STRONG,
                      (Message){MSG_SIGN_IN, 0});
    add_online_button(screen, app, "sign-up", box_column(buttons, 2, 3, 8), _("Sign up"),
                      TONE_SUNKEN, (Message){MSG_SIGN_UP, 0});
}
