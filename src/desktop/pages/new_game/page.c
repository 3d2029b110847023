/* Choosing the board, the two sides and the clock. */
#include <math.h>
#include <string.h>

#include "core/notation.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { SMALL_GAP = 6, LEAST_HEIGHT_FOR_CARDS = 580 };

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
        if (strcmp(player->mark, MARKS[i]) == 0) button->look.flags = LOOK_CHOSEN;
    }
}

static void add_levels(Screen *screen, const ttt_seat *player, int seat, Box row) {
    for (ttt_level level = 0; level <= TTT_BEST; level++)
        add_choice(screen, seat_id(screen, seat, ttt_level_name(level)),
                   box_column(row, (int)level, TTT_LEVELS, SMALL_GAP), _(ttt_level_title(level)),
                   level == player->level, (Message){MSG_PICK_LEVEL, for_seat(seat, (int)level)});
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
    screen_add(screen, WIDGET_PANEL, "", box, "");
    box = box_inset(box, 12, box.h / 10);
    Box top = box_row(box, 0, 2, SMALL_GAP), bottom = box_row(box, 1, 2, SMALL_GAP);
    Box marks = box_cut_right(&top, MARK_CHOICES * (is_narrow(screen) ? 32 : top.h));
    box_cut_right(&top, GAP);
    Box kinds = box_cut_right(&top, top.w * 0.7);
    screen->topic = seat == 0 ? _("First") : _("Second");
    add_text(screen, "", box_inset(top, 4, 0), screen->topic, HEADING)->look.ink = seat_ink(seat);
    add_choice(screen, seat_id(screen, seat, "person"), box_column(kinds, 0, 2, SMALL_GAP),
               _("Person"), !player->computer, (Message){MSG_PICK_COMPUTER, for_seat(seat, false)});
    add_choice(screen, seat_id(screen, seat, "computer"), box_column(kinds, 1, 2, SMALL_GAP),
               _("Computer"), player->computer, (Message){MSG_PICK_COMPUTER, for_seat(seat, true)});
    add_marks(screen, player, seat, marks);
    if (player->computer)
        add_levels(screen, player, seat, bottom);
    else
        add_person(screen, form, seat, bottom);
}

static void add_times(Screen *screen, const NewGame *form, Box row) {
    screen_add(screen, WIDGET_PANEL, "", row, "");
    row = box_inset(row, 12, 9);
    bool timed = form->mode == TTT_COMPETITIVE;
    Box choices = box_cut_right(&row, row.w * (is_narrow(screen) ? 0.66 : 0.56));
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

void build_new_game_screen(Screen *screen, const App *app) {
    const NewGame *form = &app->new_game;
    Box area = add_page_header(screen, _("New game"));
    bool compact = area.h < LEAST_HEIGHT_FOR_CARDS || is_narrow(screen);
    double gap = compact ? SMALL_GAP : 8, seat_height = compact ? 92 : 96, time_height = 54;
    double rest = TTT_SEATS * (seat_height + gap) + time_height + 2 * gap + 4 + BUTTON_HEIGHT;
    add_board_choice(screen, form,
                     box_take_row(&area, fmin(area.h - rest, compact ? 210 : 300), gap), compact);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        add_seat(screen, form, seat, box_take_row(&area, seat_height, gap));
    add_times(screen, form, box_take_row(&area, time_height, gap + 4));
    ttt_setup setup;
    add_button(screen, "start", box_centred(box_cut_top(&area, BUTTON_HEIGHT), 260, BUTTON_HEIGHT),
               _("Start"), TONE_GREEN, (Message){MSG_SUBMIT, 0})
        ->refusal = refusal_label(new_game_setup(form, &setup));
}
