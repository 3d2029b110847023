#include "desktop/pages/new_game/ladder.h"

#include <math.h>

#include "desktop/app/climb.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { TALL_RUNG = 96, NAMED_RUNG = 56, NAMED_WIDTH = 66, LINE = 17, FOOT = 32, PADDING = 7 };
enum { RATING_WIDTH = 170, ROOM_FOR_TALL = 420 };

/* Without room for its name, a rung is only a face. */
static void add_rung(Screen *screen, const NewGame *form, int seat, ttt_level level, bool beaten,
                     Box box) {
    const char *title = _(ttt_level_title(level));
    int rating = ttt_level_rating(form->setup.board, level);
    Widget *button =
        add_button(screen, screen_format(screen, "seat.%d.%s", seat, ttt_level_name(level)), box,
                   title, TONE_PLAIN, (Message){MSG_PICK_LEVEL, for_seat(seat, (int)level)});
    button->look.flags = LOOK_ROW | (level == form->setup.seats[seat].level ? LOOK_CHOSEN : 0);
    bool named = box.h >= NAMED_RUNG && box.w >= NAMED_WIDTH;
    if (!named) button->tip = title;
    if (beaten) button->topic = _("Beaten");
    Look name = {.size = TEXT_BODY, .weight = WEIGHT_BOLD, .align = ALIGN_CENTRE},
         caption = CAPTION;
    caption.align = ALIGN_CENTRE;
    Box room = box_inset(box, 3, box.h >= TALL_RUNG ? 6 : 3);
    if (rating && box.h >= TALL_RUNG)
        add_text(screen, screen_format(screen, "%s.rating", button->id),
                 box_cut_bottom(&room, LINE), screen_format(screen, "%d", rating), caption);
    if (named) add_text(screen, "", box_cut_bottom(&room, LINE + 1), title, name);
    double side = fmin(room.w, room.h), badge = fmax(13, side * 0.36);
    Box face = box_centred(room, side, side);
    add_face(screen, face, level);
    if (beaten)
        screen_add(screen, WIDGET_TICK, screen_format(screen, "%s.beaten", button->id),
                   (Box){fmin(face.x + side - badge / 2, room.x + room.w - badge),
                         face.y + side - badge, badge, badge},
                   "");
}

void add_rungs(Screen *screen, const NewGame *form, int seat, unsigned beaten, Box box) {
    ttt_level shown[TTT_LEVELS];
    int count = 0;
    for (int rung = 0; rung < TTT_LEVELS; rung++) {
        ttt_level level = ttt_level_on_rung(rung);
        if (ttt_ladder_shows(form->setup.board, level) || level == form->setup.seats[seat].level)
            shown[count++] = level;
    }
    int rows = box.h >= 2 * NAMED_RUNG ? 2 : 1, columns = (count + rows - 1) / rows;
    for (int i = 0; i < count; i++)
        add_rung(screen, form, seat, shown[i], beaten >> shown[i] & 1,
                 box_column(box_row(box, i / columns, rows, 2), i % columns, columns, 2));
}

double ladder_height(const Screen *screen, double room) {
    double rungs = room < ROOM_FOR_TALL ? TOOL_HEIGHT
                   : is_narrow(screen)  ? 2 * NAMED_RUNG + 4
                                        : TALL_RUNG + 2;
    return rungs + FOOT + 2 * PADDING;
}

static void add_own_rating(Screen *screen, const ttt_standing *standing, Box box) {
    Widget *button =
        add_button(screen, "rating", box,
                   screen_format(screen, _("Your rating: %d"), ttt_rating_points(standing->rating)),
                   TONE_SUNKEN, (Message){MSG_SHOW_RATING, 0});
    button->look.size = TEXT_SMALL;
    button->look.flags = LOOK_WRAPS;
    button->tip = _("Each game has a scale of its own, which compares with no other.");
}

void add_ladder(Screen *screen, const App *app, const NewGame *form, Box box) {
    const ttt_standing *standing = climb_standing(app);
    int seat = ttt_computer_seat(form->setup.seats);
    ttt_level level = form->setup.seats[seat].level;
    box = add_panel(screen, box, 8, PADDING);
    Box foot = box_cut_bottom(&box, FOOT);
    add_rungs(screen, form, seat, standing ? standing->beaten : 0, box);
    box_cut_top(&foot, 2);
    if (standing && standing->games)
        add_own_rating(screen, standing, box_cut_right(&foot, fmin(RATING_WIDTH, foot.w * 0.32)));
    add_name(
        screen, "character", box_inset(foot, 8, 0),
        screen_format(screen, "%s · %s", _(ttt_level_title(level)), _(ttt_level_character(level))),
        CAPTION);
}
