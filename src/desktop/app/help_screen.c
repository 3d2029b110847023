/* The rules and the keys. */
#include "desktop/app/parts.h"
#include "desktop/app/screens.h"
#include "os/i18n.h"

static const struct {
    const char *keys, *effect;
} KEYS[] = {
    {N_("1 to 9"), N_("Play a square, counting from the top left")},
    {N_("Keypad"), N_("Play the square where the key lies")},
    {N_("Arrows, Tab"), N_("Move between squares and buttons")},
    {N_("Enter, Space"), N_("Play the square or press the button")},
    {N_("Ctrl+Z"), N_("Withdraw a move")},
    {N_("Ctrl+N"), N_("Start over")},
    {N_("M"), N_("Sound on or off")},
    {N_("F1, Esc"), N_("Open and close this help")},
    {N_("F11"), N_("Full screen")},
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
        add_text(screen, "", box_cut_left(&row, 124), _(KEYS[i].keys), key);
        add_text(screen, "", row, _(KEYS[i].effect), BODY);
    }
}

void build_help_screen(Screen *screen, const App *app) {
    (void)app;
    Box area = add_page_header(screen, _("How to play"), PAGE_PLAY);
    double card = is_narrow(screen) ? 116 : 104;
    add_paragraph(screen, "rules", add_card(screen, box_cut_top(&area, card), _("Rules")),
                  _("Take turns to mark a free square. Three of your marks in a row win: across, "
                    "down or diagonally. A full board with no such line is a draw. A dot marks the "
                    "last move. O starts each game, unless you switch the starting player or have "
                    "one picked at random."));
    box_cut_top(&area, GAP);
    add_paragraph(screen, "modes", add_card(screen, box_cut_top(&area, card), _("Modes")),
                  _("Peaceful has no clock, and lets you withdraw moves. Competitive gives two "
                    "seconds a move, and who runs out loses. Its clock runs on while you read."));
    box_cut_top(&area, GAP);
    add_keys(screen, add_card(screen, box_cut_top(&area, area.h < 370 ? area.h : 370), _("Keys")));
}
