/* The game: status, tally and clock above the board, six buttons and the footer below it. */
#include "desktop/app/board_widgets.h"
#include "desktop/app/parts.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"

enum { BUTTONS = 6, TIMER_SIDE = 60, TALLY_WIDTH = 180 };

static const char *mode_name(ttt_mode mode) {
    return mode == TTT_PEACEFUL ? _("Peaceful") : _("Competitive");
}

static const char *status_text(Screen *screen, const ttt_table *table, int seat) {
    if (seat == TTT_NO_SEAT) return _("Draw");
    const char *name = table->seats[seat].mark;
    if (!ttt_match_is_over(&table->match)) return screen_format(screen, _("%s to move"), name);
    if (table->match.forfeit == TTT_LOST_ON_TIME)
        return screen_format(screen, _("%s wins on time"), name);
    return screen_format(screen, _("%s wins"), name);
}

static const char *subtitle_text(Screen *screen, const ttt_match *match) {
    if (ttt_match_is_over(match) && match->position.count == 0) return _("No move, so not counted");
    return screen_format(screen, _("Two players · %s"), mode_name(match->mode));
}

static void add_status(Screen *screen, const ttt_table *table, Box box) {
    const ttt_match *match = &table->match;
    int seat = ttt_match_is_over(match) ? ttt_match_winner(match) : ttt_match_turn(match);
    Box badge = box_cut_left(&box, 52);
    if (seat != TTT_NO_SEAT)
        add_mark(screen, box_centred(badge, 48, 48), table->seats[seat].mark, seat);
    for (int i = 0; seat == TTT_NO_SEAT && i < TTT_SEATS; i++)
        add_mark(screen, (Box){badge.x + 4 + 18 * i, badge.y + 18 * i, 28, 28},
                 table->seats[i].mark, i);
    add_text(screen, "status", box_cut_top(&box, 28), status_text(screen, table, seat), TITLE)
        ->look.ink = seat_ink(seat);
    add_text(screen, "subtitle", box, subtitle_text(screen, match), CAPTION);
}

static void add_count(Screen *screen, const char *id, Box box, int count, const char *name,
                      Ink ink) {
    Look number = TITLE, caption = CAPTION;
    number.ink = ink;
    number.align = caption.align = ALIGN_CENTRE;
    add_text(screen, id, box_cut_top(&box, 28), screen_format(screen, "%d", count), number);
    add_text(screen, "", box, screen_format(screen, "%s", name), caption);
}

static void add_tally(Screen *screen, const ttt_table *table, Box box) {
    ttt_tally tally = ttt_table_tally(table);
    add_count(screen, "tally.0", box_column(box, 0, 3, 2), tally.wins[0], table->seats[0].mark,
              INK_SEAT_0);
    add_count(screen, "tally.draws", box_column(box, 1, 3, 2), tally.draws, _("Draws"), INK_MUTED);
    add_count(screen, "tally.1", box_column(box, 2, 3, 2), tally.wins[1], table->seats[1].mark,
              INK_SEAT_1);
}

static void add_timer(Screen *screen, const App *app, Box box) {
    const ttt_match *match = &app->table.match;
    int left = ttt_match_time_left(match, app->now);
    int tenths = (left + 99) / 100; /* rounded up: 0.0 means that time is out */
    Widget *timer = screen_add(screen, WIDGET_TIMER, "timer", box,
                               screen_format(screen, "%d.%d", tenths / 10, tenths % 10));
    timer->look = HEADING;
    timer->look.seat = ttt_match_turn(match);
    if (!ttt_match_is_over(match)) {
        timer->motion = (Motion){match->turn_began, match->move_ms};
        return;
    }
    timer->look.level = 1000 * left / match->move_ms;
    if (!match->forfeit) timer->look.seat = 1 - timer->look.seat; /* it stopped on the last mover */
}

static void add_header(Screen *screen, const App *app, Box header) {
    /* The tally stands over the middle of the board where there is room. */
    double tally_width = is_narrow(screen) ? TALLY_WIDTH * 0.8 : TALLY_WIDTH;
    double beside = is_narrow(screen) ? TIMER_SIDE + GAP : (header.w - tally_width) / 2;
    Box right = box_cut_right(&header, beside);
    Box lines = box_centred(header, header.w, 46);
    Box tally = box_cut_right(&lines, tally_width);
    add_status(screen, &app->table, lines);
    add_tally(screen, &app->table, tally);
    if (app->table.match.mode == TTT_COMPETITIVE)
        add_timer(screen, app,
                  box_centred(box_cut_right(&right, TIMER_SIDE + 4), TIMER_SIDE, TIMER_SIDE));
}

static void add_action(Screen *screen, const App *app, const char *id, Box box, const char *label,
                       Tone tone, ttt_verb verb) {
    add_button(screen, id, box, label, tone, (Message){MSG_ACT, verb})->refusal =
        refusal_label(ttt_table_can(&app->table, (ttt_action){verb, 0}, app->now));
}

static void add_buttons(Screen *screen, const App *app, Box *area) {
    int columns = is_narrow(screen) ? 2 : 3, rows = BUTTONS / columns;
    double gap = is_narrow(screen) ? 8 : GAP, height = is_narrow(screen) ? 38 : BUTTON_HEIGHT;
    Box block = box_cut_bottom(area, rows * (height + gap) - gap), at[BUTTONS];
    for (int i = 0; i < BUTTONS; i++)
        at[i] = box_column(box_row(block, i / columns, rows, gap), i % columns, columns, gap);

    const char *mode = screen_format(screen, _("Mode: %s"), mode_name(app->table.match.mode));
    const char *randomize = app->table.randomize ? _("Randomize Starting Player: ON")
                                                 : _("Randomize Starting Player: OFF");
    int theme = app->settings.theme;
    add_action(screen, app, "start-over", at[0], _("Start Over"), TONE_STRONG, TTT_START_OVER);
    add_action(screen, app, "mode", at[1], mode, TONE_RED, TTT_SWITCH_MODE);
    add_action(screen, app, "withdraw", at[2], _("Withdraw Move"), TONE_YELLOW, TTT_WITHDRAW);
    add_button(screen, "randomize", at[3], randomize, TONE_GREEN, (Message){MSG_RANDOMIZE, 0});
    add_action(screen, app, "switch-starter", at[4], _("Switch Starting Player"), TONE_GREEN,
               TTT_SWITCH_STARTER);
    Widget *stepper = add_stepper(
        screen, "theme", at[5],
        screen_format(screen, _("Change Theme %d/%d"), theme + 1, THEME_COUNT), MSG_THEME);
    for (int i = 0; i < 3; i++) stepper[i].tip = _(PALETTES[theme].name);
}

static void add_footer(Screen *screen, const App *app, Box footer) {
    bool muted = app->settings.muted;
    Widget *mute =
        add_button(screen, "mute", box_cut_left(&footer, footer.h + 8),
                   muted ? _("Sound is off") : _("Sound is on"), TONE_FLAT, (Message){MSG_MUTE, 0});
    mute->look.icon = muted ? ICON_MUTED : ICON_SOUND;
    mute->tip = mute->label;
    add_button(screen, "help", box_cut_right(&footer, 72), _("Help"), TONE_FLAT,
               (Message){MSG_OPEN, PAGE_HELP});
}

void build_play_screen(Screen *screen, const App *app) {
    bool narrow = is_narrow(screen);
    Box area = content_area(screen);
    add_header(screen, app, box_cut_top(&area, narrow ? 76 : HEADER_HEIGHT));
    Box footer = box_cut_bottom(&area, narrow ? 48 : 62);
    Box controls = box_cut_bottom(&area, narrow ? 144 : 120);
    add_board(screen, app, box_inset(area, 0, 2));
    add_buttons(screen, app, &controls);
    add_footer(screen, app, box_centred(footer, footer.w, 34));
}
