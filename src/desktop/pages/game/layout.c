/* The game: the header, the board, six buttons and the footer. */
#include <string.h>

#include "desktop/app/local_game.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { BUTTONS = 6, LINK_PADDING = 5 };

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
    for (int i = 0; i < STEPPER_PARTS; i++) stepper[i].tip = _(PALETTES[theme].name);
}

static void add_icon_link(Screen *screen, const char *id, Box box, const char *label, Icon icon,
                          MessageKind kind) {
    Widget *link = add_button(screen, id, box, label, TONE_FLAT, (Message){kind, 0});
    link->look.icon = icon;
    link->tip = link->label;
}

typedef struct {
    const char *id, *label;
    Message message;
    ttt_refusal refusal;
} FooterLink;

/* In half columns. Bytes count a little too, because "…" and other such signs are wide. */
static int link_length(const char *label) {
    return ttt_text_columns(label) + (int)strlen(label) + LINK_PADDING;
}

static void add_footer(Screen *screen, const App *app, Box footer) {
    /* Hint is for a game under way and Review for one that is over, so they share a place. */
    FooterLink advice = {"hint", _("Hint"), {MSG_HINT, 0}, ttt_table_can_hint(&app->table)};
    if (ttt_match_is_over(&app->table.match))
        advice = (FooterLink){"review", _("Review"), {MSG_OPEN, PAGE_REVIEW}, play_can_review(app)};
    const FooterLink links[] = {
        {"new-game", _("New game…"), {MSG_OPEN, PAGE_NEW_GAME}, TTT_ALLOWED},
        advice,
        {"games", _("Games"), {MSG_OPEN, PAGE_GAMES}, TTT_ALLOWED},
        {"rankings", _("Rankings"), {MSG_OPEN, PAGE_RANKINGS}, TTT_ALLOWED},
        {"online", _("Online"), {MSG_OPEN, PAGE_ONLINE}, TTT_ALLOWED},
        {"settings", _("Settings"), {MSG_OPEN, PAGE_SETTINGS}, TTT_ALLOWED},
        {"help", _("Help"), {MSG_OPEN, PAGE_HELP}, TTT_ALLOWED},
    };
    double icon_width = footer.h + (app->offers_quit && is_narrow(screen) ? -8 : 4);
    Box quit = box_cut_right(&footer, app->offers_quit ? icon_width : 0);
    Box mute = box_cut_right(&footer, icon_width);
    /* Each link has room in step with its length, so that all are of one size of type. */
    int total = 0;
    for (int i = 0; i < TTT_COUNT(links); i++) total += link_length(links[i].label);
    double unit = footer.w / total;
    for (int i = 0; i < TTT_COUNT(links); i++) {
        Box box = box_cut_left(&footer, unit * (link_length(links[i].label)));
        Widget *link =
            add_button(screen, links[i].id, box, links[i].label, TONE_FLAT, links[i].message);
        link->refusal = refusal_label(links[i].refusal);
        link->look.size = is_narrow(screen) ? TEXT_SMALL - 1 : TEXT_BODY;
    }
    bool muted = app->settings.muted;
    add_icon_link(screen, "mute", mute, muted ? _("Sound is off") : _("Sound is on"),
                  muted ? ICON_MUTED : ICON_SOUND, MSG_MUTE);
    if (app->offers_quit) add_icon_link(screen, "quit", quit, _("Quit"), ICON_QUIT, MSG_QUIT);
}

static BoardView board_in_play(const App *app) {
    const ttt_match *match = &app->table.match;
    return (BoardView){.table = &app->table,
                       .position = match->position,
                       .placed_at = app->placed_at,
                       .now = app->now,
                       .coordinates = play_shows_coordinates(app, match->position.board),
                       .placing = MSG_PLACE,
                       .pointed = app->pointed_cell,
                       .suggested = app->turn.hint,
                       .adviser = ttt_match_turn(match)};
}

void build_play_screen(Screen *screen, const App *app) {
    bool narrow = is_narrow(screen);
    double footer_height = narrow ? 48 : 62, controls_height = narrow ? 144 : 120;
    scroll_at_most(screen, footer_height + controls_height); /* the whole board stays in sight */
    Box area = content_area(screen);
    Box header = box_cut_top(&area, narrow ? 76 : HEADER_HEIGHT);
    add_play_header(screen, app, header);
    Box footer = box_cut_bottom(&area, footer_height);
    Box controls = box_cut_bottom(&area, controls_height);
    BoardView view = board_in_play(app);
    add_board(screen, &view, box_inset(area, 0, 2));
    add_buttons(screen, app, &controls);
    add_footer(screen, app, box_centred(footer, footer.w, 34));
    add_computer_offer(screen, app, header); /* last, so that Tab starts on the board */
}
