/* Choosing the board, the two sides and the clock. */
#include <string.h>

#include "core/notation.h"
#include "desktop/app/board_widgets.h"
#include "desktop/app/parts.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"

enum { ROW = 36, SMALL_GAP = 6 };

/* Each picture shows a few moves, so that it reads as a game. */
static const struct {
    const char *id, *name, *summary, *sample;
} PRESETS[PRESET_COUNT] = {
    {"board.classic", N_("Classic"), N_("Three in a row: the game that everyone knows"), "b2a1c1"},
    {"board.4x4", N_("4×4"), N_("Four in a row, with little room to spare"), "b2c2c3a1"},
    {"board.6x6", N_("6×6"), N_("Four in a row, with room for traps"), "c3d3d4b2c4"},
    {"board.gomoku", N_("Gomoku"), N_("Five in a row on 15×15: simple and deep"), "h8i7g7i9f6h9"},
    {"board.ultimate", N_("Ultimate"), N_("Nine boards in one, and each move picks the next"),
     "e5d4b3e8"},
    {"board.custom", N_("Custom"), NULL, "b2c2c3"},
};

static ttt_match sample_game(ttt_board board, const char *squares) {
    ttt_match match = ttt_match_new(board, TTT_CLASSIC_MOVE_MS);
    for (int cell; *squares && ttt_square_parse(board, squares, 2, &cell) == TTT_SQUARE_FOUND;
         squares += 2)
        if (ttt_match_apply(&match, (ttt_action){TTT_PLACE, cell}, 0)) break;
    return match;
}

static void add_boards(Screen *screen, const NewGame *form, Box row) {
    for (int i = 0; i < PRESET_COUNT; i++) {
        Box card = box_column(row, i, PRESET_COUNT, is_narrow(screen) ? SMALL_GAP : GAP);
        add_button(screen, PRESETS[i].id, card, _(PRESETS[i].name), TONE_PLAIN,
                   (Message){MSG_PICK_BOARD, i})
            ->look.flags = LOOK_CARD | (i == form->preset ? LOOK_CHOSEN : 0);
        box_cut_bottom(&card, CARD_CAPTION - 8);
        ttt_match sample = sample_game(new_game_board(form, i), PRESETS[i].sample);
        add_picture(screen, box_inset(card, 9, 9), &sample);
    }
    screen->home = PRESETS[form->preset].id;
}

static void add_measure(Screen *screen, const char *id, Box box, const char *label,
                        MessageKind kind, int value, int most) {
    Widget *stepper = add_stepper(screen, id, box, label, kind);
    if (value == TTT_MIN_SIDE) stepper[STEPPER_PREVIOUS].refusal = _("That is the least");
    if (value == most) stepper[STEPPER_NEXT].refusal = _("That is the most");
}

static void add_board_details(Screen *screen, const NewGame *form, Box row) {
    ttt_board board = form->setup.board;
    if (form->preset != PRESET_CUSTOM) {
        add_text(screen, "summary", row, _(PRESETS[form->preset].summary), BODY)->look.align =
            ALIGN_CENTRE;
        return;
    }
    add_measure(screen, "width", box_column(row, 0, 3, GAP),
                screen_format(screen, _("%d across"), board.width), MSG_STEP_WIDTH, board.width,
                TTT_MAX_SIDE);
    add_measure(screen, "height", box_column(row, 1, 3, GAP),
                screen_format(screen, _("%d down"), board.height), MSG_STEP_HEIGHT, board.height,
                TTT_MAX_SIDE);
    add_measure(screen, "k", box_column(row, 2, 3, GAP),
                screen_format(screen, _("%d in a row"), board.k), MSG_STEP_K, board.k,
                ttt_board_max_k(board.width, board.height));
}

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
    box = box_inset(box, 12, 12);
    Box top = box_row(box, 0, 2, 8), bottom = box_row(box, 1, 2, 8);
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
    bool roomy = area.h >= 590 && !is_narrow(screen);
    double gap = roomy ? 14 : 8;
    add_boards(screen, form, box_take_row(&area, roomy ? 136 : 100, gap));
    add_board_details(screen, form, box_take_row(&area, ROW, gap));
    for (int seat = 0; seat < TTT_SEATS; seat++)
        add_seat(screen, form, seat, box_take_row(&area, roomy ? 110 : 104, gap));
    add_times(screen, form, box_take_row(&area, ROW + 18, gap + 4));
    ttt_setup setup;
    add_button(screen, "start", box_centred(box_cut_top(&area, BUTTON_HEIGHT), 260, BUTTON_HEIGHT),
               _("Start"), TONE_GREEN, (Message){MSG_SUBMIT, 0})
        ->refusal = refusal_label(new_game_setup(form, &setup));
}
