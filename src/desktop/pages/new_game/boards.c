/* Choosing the board of a new game. */
#include "desktop/pages/table.h"
#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { CARD_GAP = 8, CARD_ROWS = 2, DETAILS_HEIGHT = 36 };
enum { COMPACT_GAP = 5, COMPACT_COLUMNS = 4, COMPACT_DETAILS_HEIGHT = 66 };

static void add_preset_picture(Screen *screen, const NewGame *form, int preset, Box box) {
    if (preset != PRESET_CUSTOM)
        add_sample_picture(screen, "", box, new_game_presets().games[preset]);
    else
        add_picture_after(screen, box, form->custom,
                          ttt_board_marks_fall(form->custom) ? "b c c" : "b2 c2 c3");
}

static void add_preset(Screen *screen, const NewGame *form, int preset, Box box, bool compact) {
    const ttt_named_game *game = preset == PRESET_CUSTOM ? NULL : new_game_presets().games[preset];
    Widget *button = add_button(
        screen, screen_format(screen, "board.%s", game ? game->name : "custom"), box,
        game ? _(game->title) : _("Custom"), TONE_PLAIN, (Message){MSG_PICK_BOARD, preset});
    button->look.size = TEXT_SMALL;
    button->look.flags = (compact ? 0 : LOOK_CARD) | (preset == form->preset ? LOOK_CHOSEN : 0);
    if (preset == form->preset) screen->home = button->id;
    if (compact) return;
    box_cut_bottom(&box, CARD_CAPTION - 10);
    add_preset_picture(screen, form, preset, box_inset(box, 9, 9));
}

/* Custom comes last. */
static void add_presets(Screen *screen, const NewGame *form, Box box, bool compact) {
    int count = new_game_presets().count + 1;
    int columns = compact ? COMPACT_COLUMNS : (count + CARD_ROWS - 1) / CARD_ROWS;
    int rows = (count + columns - 1) / columns;
    double gap = compact ? COMPACT_GAP : CARD_GAP;
    for (int i = 0; i < count; i++)
        add_preset(screen, form, i < count - 1 ? i : PRESET_CUSTOM,
                   box_column(box_row(box, i / columns, rows, gap), i % columns, columns, gap),
                   compact);
}

static void add_measure(Screen *screen, const char *id, Box box, const char *label,
                        MessageKind kind, int value, int most) {
    Widget *stepper = add_stepper(screen, id, box, label, kind);
    if (value == TTT_MIN_SIDE) stepper[STEPPER_PREVIOUS].refusal = _("That is the least");
    if (value == most) stepper[STEPPER_NEXT].refusal = _("That is the most");
}

static void add_custom(Screen *screen, ttt_board board, Box box, bool compact) {
    Box at[4];
    int rows = compact ? 2 : 1, columns = TTT_COUNT(at) / rows;
    double gap = compact ? COMPACT_GAP : CARD_GAP;
    for (int i = 0; i < TTT_COUNT(at); i++)
        at[i] = box_column(box_row(box, i / columns, rows, gap), i % columns, columns, gap);
    add_measure(screen, "width", at[0], screen_format(screen, _("%d across"), board.width),
                MSG_STEP_WIDTH, board.width, TTT_MAX_SIDE);
    add_measure(screen, "height", at[1], screen_format(screen, _("%d down"), board.height),
                MSG_STEP_HEIGHT, board.height, TTT_MAX_SIDE);
    add_measure(screen, "k", at[2], screen_format(screen, _("%d in a row"), board.k), MSG_STEP_K,
                board.k, ttt_board_max_k(board.width, board.height));
    screen->topic = _("Rule");
    add_stepper(screen, "rule", at[3], _(ttt_variant_of(board.kind)->title), MSG_STEP_RULE);
    screen->topic = NULL;
}

static void add_details(Screen *screen, const NewGame *form, Box box, bool compact) {
    if (compact) {
        Box picture = box_cut_left(&box, box.h);
        box_cut_left(&box, GAP);
        screen_add(screen, WIDGET_PANEL, "", picture, "");
        add_preset_picture(screen, form, form->preset, box_inset(picture, 7, 7));
    }
    if (form->preset == PRESET_CUSTOM)
        add_custom(screen, form->custom, box, compact);
    else
        add_text(screen, "summary", box, _(new_game_presets().games[form->preset]->summary), BODY)
            ->look.align = compact ? ALIGN_LEFT : ALIGN_CENTRE;
}

void add_board_choice(Screen *screen, const NewGame *form, Box box, bool compact) {
    Box details = box_cut_bottom(&box, compact ? COMPACT_DETAILS_HEIGHT : DETAILS_HEIGHT);
    box_cut_bottom(&box, CARD_GAP);
    add_presets(screen, form, box, compact);
    add_details(screen, form, details, compact);
}
