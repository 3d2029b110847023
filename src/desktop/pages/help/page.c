#include "desktop/pages/help/page.h"

#include <math.h>

#include "core/variant.h"
#include "desktop/widgets/board_keys.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { KEY_ROW = 19, CTRL_WIDTH = 64, CARD_MARGIN = 18, CARD_FRAME = 54, PICTURE_SIDE = 92 };

/* Each of these has a row to itself, below that of the digits. */
static const struct {
    const char *keys, *effect;
} GROUPS[] = {
    {N_("Arrows, Tab"), N_("Move between squares and buttons")},
    {N_("Enter, Space"), N_("Play the square or press the button")},
    {N_("Page Up, Down"), N_("Scroll, or turn the pages of a list")},
    {N_("Ctrl +, Ctrl −"), N_("Larger or smaller text")},
};

/* These run down columns. */
static const struct {
    bool ctrl;
    const char *key, *effect;
} SINGLES[] = {
    {false, "N", N_("Play")},          {false, "H", N_("Hint")},
    {false, "R", N_("Review")},        {true, "Z", N_("Withdraw Move")},
    {true, "Y", N_("Redo the move")},  {true, "N", N_("Start Over")},
    {true, "C", N_("Copy the game")},  {true, "V", N_("Paste a game")},
    {true, "S", N_("Save the game")},  {true, "O", N_("Open a game")},
    {true, "Q", N_("Quit")},           {false, "M", N_("Mute")},
    {false, "F1", N_("Help")},         {false, "F2", N_("Speech")},
    {false, "F11", N_("Full screen")}, {false, N_("Esc"), N_("Back")},
};

/* Adds a card with a heading, and returns the room inside it. */
static Box add_card(Screen *screen, Box box, const char *heading) {
    box = add_panel(screen, box, CARD_MARGIN, 12);
    add_text(screen, "", box_cut_top(&box, 26), heading, HEADING);
    return box;
}

static void add_key(Screen *screen, Box row, double key_width, const char *key,
                    const char *effect) {
    Look look = BODY;
    look.weight = WEIGHT_BOLD;
    look.ink = INK_SEAT_0;
    add_text(screen, "", box_cut_left(&row, key_width), key, look);
    add_text(screen, "", row, effect, BODY);
}

enum { KEY_COLUMNS = 2, SINGLE_ROWS = (TTT_COUNT(SINGLES) + 1) / KEY_COLUMNS };
enum { KEY_ROWS = 1 + TTT_COUNT(GROUPS) + SINGLE_ROWS };

static void add_keys(Screen *screen, ttt_board board, Box box) {
    double height = (box.h - GAP) / KEY_ROWS, group_width = 134;
    add_key(screen, box_cut_top(&box, height), group_width, _("1 to 9, keypad"),
            digits_play_columns(board) ? _("Play a column, counting from the left")
                                       : _("Play a square of the 3×3 board"));
    for (int i = 0; i < TTT_COUNT(GROUPS); i++)
        add_key(screen, box_cut_top(&box, height), group_width, _(GROUPS[i].keys),
                _(GROUPS[i].effect));
    box_cut_top(&box, GAP);
    for (int i = 0; i < TTT_COUNT(SINGLES); i++) {
        const char *key = _(SINGLES[i].key);
        add_key(screen,
                box_row(box_column(box, i / SINGLE_ROWS, KEY_COLUMNS, GAP), i % SINGLE_ROWS,
                        SINGLE_ROWS, 0),
                CTRL_WIDTH, SINGLES[i].ctrl ? screen_format(screen, _("Ctrl+%s"), key) : key,
                _(SINGLES[i].effect));
    }
}

static const char *rules_text(Screen *screen, ttt_board board) {
    const char *legend = ttt_variant_of(board.kind)->legend;
    return screen_format(screen, "%s %s", _(ttt_rules_text(board)),
                         legend ? _(legend) : _("A dot or an outline shows the last move."));
}

static const char *with_opening(Screen *screen, const char *text, const ttt_setup *setup) {
    if (setup->opening == TTT_EMPTY_BOARD || !ttt_has_openings(setup->board)) return text;
    const char *opening = screen_format(screen, _("%s."), _(ttt_opening_summary(setup->opening)));
    return screen_format(screen, "%s %s", text, opening);
}

static void add_rules(Screen *screen, const ttt_setup *setup, Box *area) {
    ttt_board board = setup->board;
    const char *text = with_opening(screen, rules_text(screen, board), setup);
    double width = area->w - 3 * CARD_MARGIN - PICTURE_SIDE;
    double height = fmax(CARD_FRAME + LINE_HEIGHT * lines_of(text, width), PICTURE_SIDE + 24);
    Box card = add_panel(screen, box_take_row(area, height, GAP), CARD_MARGIN, 12);
    add_sample_like(screen, "picture", box_cut_right(&card, PICTURE_SIDE), board);
    box_cut_right(&card, CARD_MARGIN);
    add_text(screen, "game", box_cut_top(&card, 26), board_title(screen, board), HEADING);
    add_paragraph(screen, "rules", card, text);
}

static const char *modes_text(Screen *screen, int move_ms) {
    int seconds = move_ms / 1000;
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

static void add_modes(Screen *screen, int move_ms, Box *area) {
    const char *text = modes_text(screen, move_ms);
    double height = CARD_FRAME + LINE_HEIGHT * lines_of(text, area->w - 2 * CARD_MARGIN);
    add_paragraph(screen, "modes", add_card(screen, box_take_row(area, height, GAP), _("Modes")),
                  text);
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)app;
    const ttt_setup *setup = &((const Help *)state)->setup;
    Box area = add_page_header(screen, _("Help")), right = box_column(area, 1, 2, MARGIN);
    bool side_by_side = right.w >= 460;
    if (side_by_side) area = box_column(area, 0, 2, MARGIN);
    add_rules(screen, setup, &area);
    add_modes(screen, setup->move_ms, &area);
    if (!side_by_side) right = area;
    right.h = fmax(fmin(right.h, 60 + 26 * KEY_ROWS), 60 + KEY_ROW * KEY_ROWS);
    scroll_make_room(screen, right.y + right.h + MARGIN); /* it scrolls rather than crowd them */
    add_keys(screen, setup->board, add_card(screen, right, _("Keys")));
}

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)page;
    ((Help *)state)->setup =
        subject.setup ? *subject.setup : ttt_table_setup(subject.game ? subject.game : &app->table);
    return true;
}

static Message keys(const App *app, Key key) {
    static const Shortcut KEYS[] = {{KEY_F1, HELD_NONE, {MSG_BACK, 0}}, {0}};
    (void)app;
    return key_find(KEYS, key);
}

const PageType HELP_PAGE = {.enter = enter, .build = build, .keys = keys};
