/* The rules and the keys. */
#include <math.h>

#include "desktop/app/board_widgets.h"
#include "desktop/app/pages.h"
#include "desktop/app/parts.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"
#include "table/rules_text.h"

static const struct {
    const char *keys, *effect;
} KEYS[] = {
    {N_("1 to 9, keypad"), N_("Play a square of the 3×3 board")},
    {N_("Arrows, Tab"), N_("Move between squares and buttons")},
    {N_("Enter, Space"), N_("Play the square or press the button")},
    {N_("Ctrl+Z, Ctrl+N"), N_("Withdraw a move; start over")},
    {N_("N, H, R, M"), N_("New game; hint; review; mute")},
    {N_("Ctrl+C, V, S, O"), N_("Copy, paste, save or open a game")},
    {N_("F1, F2, F11, Esc"), N_("Help; speech; full screen; back")},
    {N_("Ctrl +, Ctrl −"), N_("Larger or smaller text")},
    {N_("Ctrl+Q"), N_("Quit")},
};

/* Adds a card with a heading, and returns the room inside it. */
static Box add_card(Screen *screen, Box box, const char *heading) {
    screen_add(screen, WIDGET_PANEL, "", box, "");
    box = box_inset(box, 18, 12);
    add_text(screen, "", box_cut_top(&box, 26), heading, HEADING);
    return box;
}

static void add_keys(Screen *screen, Box box) {
    Look key = BODY;
    key.weight = WEIGHT_BOLD;
    key.ink = INK_SEAT_0;
    for (int i = 0; i < TTT_COUNT(KEYS); i++) {
        Box row = box_row(box, i, TTT_COUNT(KEYS), 0);
        add_text(screen, "", box_cut_left(&row, is_narrow(screen) ? 124 : 180), _(KEYS[i].keys),
                 key);
        add_text(screen, "", row, _(KEYS[i].effect), BODY);
    }
}

static const char *rules_text(Screen *screen, ttt_board board) {
    const char *signs =
        board.kind == TTT_ULTIMATE
            ? _("A solid frame shows where to play, and a dashed one where you would send them.")
            : _("A dot or an outline shows the last move.");
    return screen_format(screen, "%s %s", _(ttt_rules_text(board)), signs);
}

static const char *modes_text(Screen *screen, const ttt_match *match) {
    int seconds = match->move_ms / 1000;
    const char *competitive =
        screen_format(screen,
                      ngettext("Competitive gives %d second a move, and who runs out loses; its "
                               "clock runs on while you read.",
                               "Competitive gives %d seconds a move, and who runs out loses; its "
                               "clock runs on while you read.",
                               seconds),
                      seconds);
    return screen_format(screen, "%s %s %s",
                         _("Peaceful has no clock, and allows hints and withdrawals."), competitive,
                         _("The first player starts every game, unless you switch the starter or "
                           "have one picked at random."));
}

void build_help_screen(Screen *screen, const App *app) {
    bool online = pages_has_open(app, PAGE_ONLINE_GAME) && app->online.game.known;
    const ttt_match *match = online ? &app->online.game.table.match : &app->table.match;
    ttt_board board = match->position.board;
    Box area = add_page_header(screen, _("How to play"));
    double line = 20, extra_lines = is_narrow(screen) ? 1 : 0;
    double rules_lines = board.kind == TTT_ULTIMATE ? 4 + 2 * extra_lines : 2 + extra_lines;
    Box rules = box_take_row(&area, 54 + line * rules_lines, GAP),
        modes = box_take_row(&area, 54 + line * (3 + extra_lines), GAP);
    add_paragraph(screen, "rules", add_card(screen, rules, board_title(screen, board)),
                  rules_text(screen, board));
    add_paragraph(screen, "modes", add_card(screen, modes, _("Modes")), modes_text(screen, match));
    double keys = fmax(fmin(area.h, 320), 50 + 18 * TTT_COUNT(KEYS));
    screen->area.h += fmax(0, keys - area.h); /* it scrolls rather than crowd them */
    add_keys(screen, add_card(screen, (Box){area.x, area.y, area.w, keys}, _("Keys")));
}
