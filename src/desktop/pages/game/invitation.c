#include "desktop/pages/game/invitation.h"

#include <math.h>
#include <string.h>

#include "desktop/online/seat.h"
#include "desktop/online/session.h"
#include "desktop/pages/game/remote_buttons.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/online.h"
#include "os/date.h"
#include "os/i18n.h"

enum { LINK_HEIGHT = 46, WORDS_HEIGHT = LINK_HEIGHT + 2 * LINE_HEIGHT, JOINING_HEIGHT = 96 };
enum { CODE_WIDTH = 200, CODE_SIZE = 34 };

static Widget *add_line(Screen *screen, const char *id, Box *room, const char *text) {
    Widget *line = add_text(screen, id, box_cut_top(room, LINE_HEIGHT), text, CAPTION);
    line->look.align = ALIGN_CENTRE;
    return line;
}

static void add_qr(Screen *screen, const OnlineGame *game, Box box) {
    if (game->qr_side == 0) return;
    Widget *qr = screen_add(screen, WIDGET_QR, "qr", box, "");
    screen_attach(screen, qr, game->qr, (size_t)game->qr_side * game->qr_side);
    qr->look.level = game->qr_side;
}

/* Its alphabet has no two characters that look alike in any face. */
static void add_code(Screen *screen, const OnlineGame *game, Box room) {
    const char *code = game->server_state.code.text, *address = strstr(game->link, "//") + 2;
    Look large = {.size = CODE_SIZE, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE};
    room = box_centred(room, room.w, fmin(room.h, 4 * LINE_HEIGHT + 2 * CODE_SIZE));
    add_line(screen, "", &room, _("Address"));
    add_line(screen, "address", &room,
             screen_format(screen, "%.*s", (int)strcspn(address, "/"), address))
        ->look.ink = INK_TEXT;
    Box last = box_cut_bottom(&room, fmin(room.h - LINE_HEIGHT, CODE_SIZE + GAP)),
        title = box_cut_bottom(&room, LINE_HEIGHT);
    add_line(screen, "", &title, _("Code"));
    add_text(screen, "code", last, screen_format(screen, "%.3s %s", code, code + 3), large);
}

static void add_link(Screen *screen, const OnlineGame *game, Box room) {
    double beside = game->server_state.code.text[0] ? CODE_WIDTH : 0;
    double side = fmin(fmin(300, room.w - beside), room.h - WORDS_HEIGHT - 20);
    room = box_centred(room, room.w, side + 16 + WORDS_HEIGHT);
    Box row = box_centred(box_take_row(&room, side, 16), side + beside, side);
    add_qr(screen, game, box_cut_left(&row, side));
    if (beside > 0) add_code(screen, game, box_inset(row, GAP, 0));
    Widget *link = add_paragraph(screen, "link", box_cut_top(&room, LINK_HEIGHT), game->link);
    link->look.align = ALIGN_CENTRE;
    link->look.weight = WEIGHT_BOLD;
    if (link_is_loopback(game->link))
        add_line(screen, "reach", &room, _("This link works only on this computer."))->look.ink =
            INK_TEXT;
    else
        add_line(screen, "", &room,
                 _("Send this link, or let them scan it. The first to accept plays."));
    if (game->server_state.expires_at)
        add_line(screen, "expiry", &room,
                 screen_format(screen, _("If nobody accepts, it expires on %s."),
                               os_date_text(game->server_state.expires_at).text));
    screen->home = "copy-link";
}

static void add_joining(Screen *screen, const App *app, Box room) {
    const Online *online = &app->online;
    double side = fmin(220, room.h - JOINING_HEIGHT - 2 * GAP);
    Box card = box_centred(room, fmin(room.w, 340), side + GAP + JOINING_HEIGHT);
    add_sample_like(screen, "", box_take_row(&card, side, GAP),
                    online->game.server_state.match.position.board);
    if (online->me.id)
        add_name(screen, "me", box_row(card, 0, 2, 8),
                 screen_format(screen, _("You will play as %s"), my_name(screen, &online->me)),
                 BODY)
            ->look.align = ALIGN_CENTRE;
    else
        add_field(screen, "name", box_row(card, 0, 2, 8), &online->name, _("Your name (optional)"),
                  FIELD_ONLINE_NAME);
    add_online_button(screen, app, "join", box_row(card, 1, 2, 8), _("Accept and play"), TONE_GREEN,
                      (Message){MSG_JOIN, 0});
    screen->home = "join";
}

void add_invitation(Screen *screen, const App *app, Box room) {
    if (online_my_seat(&app->online, &app->online.game.server_state) == TTT_NO_SEAT)
        add_joining(screen, app, room);
    else
        add_link(screen, &app->online.game, room);
}
