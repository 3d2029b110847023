#include "desktop/widgets/online.h"

#include <string.h>

#include "desktop/online/account.h"
#include "desktop/online/request.h"
#include "desktop/online/session.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/online_words.h"
#include "os/i18n.h"

Box add_online_card(Screen *screen, Box box) {
    return add_panel(screen, box, 16, 14);
}

void add_card_head(Screen *screen, Box *card, const char *heading, const char *detail) {
    add_name(screen, "", box_cut_top(card, 24), heading, HEADING);
    add_paragraph(screen, "", box_take_row(card, 38, 4), detail)->look = CAPTION;
}

Widget *add_online_button(Screen *screen, const App *app, const char *id, Box box,
                          const char *label, Tone tone, Message message) {
    Widget *button = add_button(screen, id, box, label, tone, message);
    button->refusal = app->online.busy ? _("Waiting for the server…") : NULL;
    return button;
}

void add_invitation_choices(Screen *screen, const Online *online, Box row) {
    Widget *steppers = add_stepper(screen, "board", box_column(row, 0, 2, 8),
                                   board_title(screen, online->board), MSG_INVITE_BOARD);
    add_stepper(screen, "clock", box_column(row, 1, 2, 8),
                online_clock_text(screen, online->seconds), MSG_INVITE_CLOCK);
    for (int i = 0; i < 2 * STEPPER_PARTS; i++) steppers[i].look.tone = TONE_SUNKEN;
    steppers[0].look.flags |= LOOK_WRAPS;
    steppers[STEPPER_PARTS].look.flags |= LOOK_WRAPS;
}

void add_stop_hosting(Screen *screen, const App *app, Box box, Tone tone) {
    add_online_button(screen, app, "stop-hosting", box, _("Stop hosting"), tone,
                      (Message){MSG_STOP_HOSTING, 0});
}

const char *server_title(const Online *online) {
    const char *host = strstr(online->link.server, "//");
    return online_is_own_server(online) || !host ? _("Your server") : host + 2;
}

const char *my_name(Screen *screen, const Identity *me) {
    if (!me->guest) return me->name;
    return online_is_nameless(me->name) ? _("Guest")
                                        : screen_format(screen, _("%s (guest)"), me->name);
}
