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

static void add_term(Screen *screen, const char *id, Box box, const char *label, int message) {
    Widget *stepper = add_stepper(screen, id, box, label, message);
    for (int i = 0; i < STEPPER_PARTS; i++) stepper[i].look.tone = TONE_SUNKEN;
    stepper->look.flags |= LOOK_WRAPS;
}

Box add_invitation_choices(Screen *screen, const Online *online, Box rows) {
    Box upper = box_row(rows, 0, 2, 8), lower = box_row(rows, 1, 2, 8);
    add_term(screen, "board", box_column(upper, 0, 2, 8),
             online_board_text(screen, online->board, online->opening), MSG_INVITE_BOARD);
    add_term(screen, "clock", box_column(upper, 1, 2, 8),
             online_clock_text(screen, online->seconds), MSG_INVITE_CLOCK);
    add_term(screen, "series", box_column(lower, 0, 2, 8),
             series_text(screen, SERIES_BEST_OF[online->series]), MSG_INVITE_SERIES);
    return box_column(lower, 1, 2, 8);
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
