/* The rules and the keys. */
#include <math.h>

#include "core/variant.h"
#include "desktop/app/navigation.h"
#include "desktop/input/shortcuts.h"
#include "desktop/pages/table.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum {
    KEY_ROW = 19,
    CTRL_WIDTH = 64,
    LINE = 20,
    CARD_MARGIN = 18,
    CARD_FRAME = 54,
    PICTURE_SIDE = 92
};

/* The width of a column of body text in layout units. Wider letters are drawn a size smaller. */
static const double COLUMN_WIDTH = 7.2;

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
    {false, "N", N_("New game")},      {false, "H", N_("Hint")},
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
    screen_add(screen, WIDGET_PANEL, "", box, "");
    box = box_inset(box, CARD_MARGIN, 12);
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

static int single_columns(const Screen *screen) {
    return is_narrow(screen) ? 2 : 3;
}

static int single_rows(const Screen *screen) {
    return (TTT_COUNT(SINGLES) + single_columns(screen) - 1) / single_columns(screen);
}

static int key_rows(const Screen *screen) {
    return 1 + TTT_COUNT(GROUPS) + single_rows(screen);
}

static void add_keys(Screen *screen, ttt_board board, Box box) {
    int columns = single_columns(screen), rows = single_rows(screen);
    double height = (box.h - GAP) / key_rows(screen);
    /* What a group does starts where the second column does, if there is room. */
    double group_width = is_narrow(screen) ? 134 : box_column(box, 0, columns, GAP).w + GAP;
    add_key(screen, box_cut_top(&box, height), group_width, _("1 to 9, keypad"),
            shortcut_digits_play_columns(board) ? _("Play a column, counting from the left")
                                                : _("Play a square of the 3×3 board"));
    for (int i = 0; i < TTT_COUNT(GROUPS); i++)
        add_key(screen, box_cut_top(&box, height), group_width, _(GROUPS[i].keys),
                _(GROUPS[i].effect));
    box_cut_top(&box, GAP);
    for (int i = 0; i < TTT_COUNT(SINGLES); i++) {
        const char *key = _(SINGLES[i].key);
        add_key(screen, box_row(box_column(box, i / rows, columns, GAP), i % rows, rows, 0),
                CTRL_WIDTH, SINGLES[i].ctrl ? screen_format(screen, _("Ctrl+%s"), key) : key,
                _(SINGLES[i].effect));
    }
}

static const char *rules_text(Screen *screen, ttt_board board) {
    const char *legend = ttt_variant_of(board.kind)->legend;
    return screen_format(screen, "%s %s", _(ttt_rules_text(board)),
                         legend ? _(legend) : _("A dot or an outline shows the last move."));
}

/* The board's own game, or else the one of its variant that is most like it. */
static const ttt_named_game *game_like(ttt_board board) {
    const ttt_named_game *own = ttt_named_game_of(board),
                         *games = ttt_variant_of(board.kind)->games;
    const ttt_named_game *likest = games;
    for (int i = 1; i < TTT_GAMES_A_VARIANT && games[i].name; i++)
        if (games[i].board.k <= board.k) likest = &games[i];
    return own ? own : likest;
}

/* A builder cannot measure text, so the card's height is reckoned from its length. */
static void add_rules(Screen *screen, ttt_board board, Box *area) {
    const char *text = rules_text(screen, board);
    double width = area->w - 3 * CARD_MARGIN - PICTURE_SIDE;
    double lines = ceil(ttt_text_columns(text) * COLUMN_WIDTH / width);
    Box card = box_take_row(area, fmax(CARD_FRAME + LINE * lines, PICTURE_SIDE + 24), GAP);
    screen_add(screen, WIDGET_PANEL, "", card, "");
    card = box_inset(card, CARD_MARGIN, 12);
    add_sample_picture(screen, "picture", box_cut_right(&card, PICTURE_SIDE), game_like(board));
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

/* The game on the page that Help was opened from, or else the one in play. */
static ttt_setup current_setup(const App *app) {
    if (navigation_has_open(app, PAGE_NEW_GAME)) return app->new_game.setup;
    if (navigation_has_open(app, PAGE_REVIEW)) return ttt_table_setup(&app->review.table);
    bool online = navigation_has_open(app, PAGE_ONLINE_GAME) && app->online.game.known;
    return ttt_table_setup(online ? &app->online.game.table : &app->table);
}

void build_help_screen(Screen *screen, const App *app) {
    ttt_setup setup = current_setup(app);
    Box area = add_page_header(screen, _("How to play"));
    add_rules(screen, setup.board, &area);
    Box modes = box_take_row(&area, CARD_FRAME + LINE * (is_narrow(screen) ? 4 : 3), GAP);
    add_paragraph(screen, "modes", add_card(screen, modes, _("Modes")),
                  modes_text(screen, setup.move_ms));
    double keys = fmax(fmin(area.h, 320), 60 + KEY_ROW * key_rows(screen));
    screen->area.h += fmax(0, keys - area.h); /* it scrolls rather than crowd them */
    add_keys(screen, setup.board, add_card(screen, (Box){area.x, area.y, area.w, keys}, _("Keys")));
}
