#include "desktop/pages/new_game/options.h"

#include <math.h>

#include "core/notation.h"
#include "desktop/pages/new_game/ladder.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { SEAT_HEIGHT = 90, TIMES_HEIGHT = 54, OPENINGS_HEIGHT = 48, SIDE_BY_SIDE_WIDTH = 940 };

static const char *seat_id(Screen *screen, int seat, const char *part) {
    return screen_format(screen, "seat.%d.%s", seat, part);
}

static void add_marks(Screen *screen, const ttt_seat *player, int seat, Box row) {
    for (int i = 0; i < MARK_CHOICES; i++) {
        Widget *button = add_button(screen, screen_format(screen, "seat.%d.mark.%d", seat, i),
                                    box_column(row, i, MARK_CHOICES, 0), MARKS[i], TONE_PLAIN,
                                    (Message){MSG_PICK_MARK, for_seat(seat, i)});
        button->look.icon = ICON_MARK;
        button->look.seat = seat;
        if (new_game_has_mark(player, MARKS[i])) button->look.flags = LOOK_CHOSEN;
    }
}

static void add_person(Screen *screen, const NewGame *form, int seat, Box row) {
    Box choose = box_cut_right(&row, 110);
    box_cut_right(&row, SMALL_GAP);
    add_field(screen, seat_id(screen, seat, "name"), row, &form->names[seat], _("Name (optional)"),
              seat);
    add_button(screen, seat_id(screen, seat, "choose"), choose, _("Choose…"), TONE_SUNKEN,
               (Message){MSG_CHOOSE_PLAYER, seat});
}

static void add_seat(Screen *screen, const NewGame *form, int seat, Box box) {
    const ttt_seat *player = &form->setup.seats[seat];
    box = add_panel(screen, box, 12, box.h / 10);
    Box top = box_row(box, 0, 2, SMALL_GAP), bottom = box_row(box, 1, 2, SMALL_GAP);
    Box marks = box_cut_right(&top, screen->stones ? 0 : MARK_CHOICES * 32);
    box_cut_right(&top, GAP);
    Box kinds = box_cut_right(&top, top.w * 0.7);
    screen->topic = seat == 0 ? _("First") : _("Second");
    add_text(screen, "", box_inset(top, 4, 0), screen->topic, HEADING)->look.ink = seat_ink(seat);
    /* The choice of opponent has the plain ids of the second seat. */
    add_choice(screen, seat_id(screen, seat, seat ? "is-person" : "person"),
               box_column(kinds, 0, 2, SMALL_GAP), _("Person"), !player->computer,
               (Message){MSG_PICK_COMPUTER, for_seat(seat, false)});
    add_choice(screen, seat_id(screen, seat, seat ? "is-computer" : "computer"),
               box_column(kinds, 1, 2, SMALL_GAP), _("Computer"), player->computer,
               (Message){MSG_PICK_COMPUTER, for_seat(seat, true)});
    if (!screen->stones) add_marks(screen, player, seat, marks);
    if (player->computer)
        add_rungs(screen, form, seat, 0, bottom);
    else
        add_person(screen, form, seat, bottom);
}

static double choices_width(const Screen *screen, Box row) {
    return row.w * (is_narrow(screen) ? 0.66 : 0.56);
}

static void add_times(Screen *screen, const NewGame *form, Box row) {
    row = add_panel(screen, row, 12, 9);
    bool timed = form->mode == TTT_COMPETITIVE;
    Box choices = box_cut_right(&row, choices_width(screen, row));
    screen->topic = _("Seconds a move");
    row = box_inset(row, 4, -2);
    add_text(screen, "mode", box_cut_top(&row, 22), mode_name(form->mode), HEADING);
    add_text(screen, "", row, screen->topic, CAPTION);
    add_choice(screen, "seconds.none", box_cut_left(&choices, choices.w * 0.34), _("No clock"),
               !timed, (Message){MSG_PICK_TIME, 0});
    box_cut_left(&choices, SMALL_GAP);
    for (int i = 0; i < TTT_CLOCKS; i++)
        add_choice(screen, screen_format(screen, "seconds.%d", ttt_clock_seconds[i]),
                   box_column(choices, i, TTT_CLOCKS, SMALL_GAP),
                   screen_format(screen, "%d", ttt_clock_seconds[i]),
                   timed && form->setup.move_ms == ttt_clock_seconds[i] * 1000,
                   (Message){MSG_PICK_TIME, ttt_clock_seconds[i] * 1000});
    screen->topic = NULL;
}

static void add_openings(Screen *screen, const NewGame *form, Box row) {
    row = add_panel(screen, row, 12, 6);
    Box choices = box_cut_right(&row, choices_width(screen, row));
    screen->topic = _("Opening");
    add_text(screen, "", box_inset(row, 4, 0), screen->topic, HEADING);
    for (ttt_opening opening = 0; opening < TTT_OPENINGS; opening++) {
        Widget *choice =
            add_choice(screen, screen_format(screen, "opening.%s", ttt_opening_names[opening]),
                       box_column(choices, (int)opening, TTT_OPENINGS, SMALL_GAP),
                       _(ttt_opening_title(opening)), opening == new_game_opening(form),
                       (Message){MSG_PICK_OPENING, (int)opening});
        choice->look.flags |= LOOK_WRAPS;
        choice->tip = _(ttt_opening_summary(opening));
        if (form->by_link && opening == TTT_SWAP2)
            choice->refusal = _("Swap2 is not played online");
    }
    screen->topic = NULL;
}

static int seat_rows(double width) {
    return width >= SIDE_BY_SIDE_WIDTH ? 1 : TTT_SEATS;
}

static double openings_height(const NewGame *form) {
    return ttt_has_openings(form->setup.board) ? OPENINGS_HEIGHT + SMALL_GAP : 0;
}

double options_height(const NewGame *form, double width) {
    double seats =
        form->by_link ? TIMES_HEIGHT + SMALL_GAP : seat_rows(width) * (SEAT_HEIGHT + SMALL_GAP);
    return seats + TIMES_HEIGHT + openings_height(form);
}

void add_options(Screen *screen, const NewGame *form, Box box) {
    Box openings = box_cut_bottom(&box, openings_height(form));
    Box times = box_cut_bottom(&box, TIMES_HEIGHT);
    box_cut_bottom(&box, SMALL_GAP);
    Box (*half)(Box, int, int, double) = seat_rows(box.w) == 1 ? box_column : box_row;
    if (form->by_link) add_person(screen, form, new_game_host(form), add_panel(screen, box, 12, 9));
    for (int seat = 0; !form->by_link && seat < TTT_SEATS; seat++)
        add_seat(screen, form, seat, half(box, seat, TTT_SEATS, SMALL_GAP));
    add_times(screen, form, times);
    if (openings.h > 0) add_openings(screen, form, box_cut_bottom(&openings, OPENINGS_HEIGHT));
}
