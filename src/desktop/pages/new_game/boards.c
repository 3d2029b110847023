#include "desktop/pages/new_game/boards.h"

#include <math.h>

#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/widgets.h"
#include "os/i18n.h"

enum { LEAST_CARD = 34, CARD_FOR_PICTURE = 52, CARD_FOR_SUMMARY = 164, SUMMARY_HEIGHT = 40 };
enum { DETAILS_ROW = 34 };

static void add_preset_picture(Screen *screen, const NewGame *form, int preset, Box box) {
    if (preset != PRESET_CUSTOM)
        add_sample_picture(screen, "", box, presets_list().games[preset]);
    else
        add_picture_after(screen, box, form->custom,
                          ttt_board_marks_fall(form->custom) ? "b c c" : "b2 c2 c3");
}

static void add_preset(Screen *screen, const NewGame *form, int preset, Box box, bool summary) {
    const ttt_named_game *game = preset == PRESET_CUSTOM ? NULL : presets_list().games[preset];
    const char *title = game ? _(game->title) : _("Custom");
    Widget *button =
        add_button(screen, screen_format(screen, "board.%s", game ? game->name : "custom"), box,
                   title, TONE_PLAIN, (Message){MSG_PICK_BOARD, preset});
    button->look.size = TEXT_SMALL;
    button->look.flags = preset == form->preset ? LOOK_CHOSEN : 0;
    if (preset == form->preset) screen->home = button->id;
    if (box.h < CARD_FOR_PICTURE) return;
    button->look.flags |= LOOK_ROW;
    Look name = BODY, caption = CAPTION;
    name.weight = WEIGHT_BOLD;
    name.align = caption.align = ALIGN_CENTRE;
    Box room = box_inset(box, 6, box.h / 20);
    if (summary)
        add_paragraph(screen, "", box_cut_bottom(&room, SUMMARY_HEIGHT - 2),
                      game ? _(game->summary)
                           : _("Any size up to 20×20, with a rule of your choice"))
            ->look = caption;
    add_text(screen, "", box_cut_bottom(&room, fmin(22, box.h / 3)), title, name);
    add_preset_picture(screen, form, preset, box_inset(room, 3, fmin(3, box.h / 40)));
}

static int card_columns(const Screen *screen) {
    return screen->wide ? 6 : 4;
}

static int card_rows(const Screen *screen) {
    return presets_list().count / card_columns(screen) + 1;
}

/* Custom comes last, and has the rest of its row. */
static void add_presets(Screen *screen, const NewGame *form, Box box, bool summaries) {
    int count = presets_list().count, columns = card_columns(screen), rows = card_rows(screen);
    double gap = box.h / rows > CARD_FOR_SUMMARY ? GAP : SMALL_GAP;
    for (int i = 0; i <= count; i++) {
        Box card = box_column(box_row(box, i / columns, rows, gap), i % columns, columns, gap);
        if (i == count) card.w = box.x + box.w - card.x;
        add_preset(screen, form, i < count ? i : PRESET_CUSTOM, card, summaries);
    }
}

static void add_measure(Screen *screen, const char *id, Box box, const char *label, int kind,
                        int value, int most) {
    Widget *stepper = add_stepper(screen, id, box, label, kind);
    if (value == TTT_MIN_SIDE) stepper[STEPPER_PREVIOUS].refusal = _("That is the least");
    if (value == most) stepper[STEPPER_NEXT].refusal = _("That is the most");
}

static void add_custom(Screen *screen, ttt_board board, Box box) {
    Box at[4];
    int rows = screen->wide ? 1 : 2, columns = TTT_COUNT(at) / rows;
    double gap = SMALL_GAP;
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

static double details_height(const Screen *screen, const NewGame *form) {
    if (form->preset != PRESET_CUSTOM) return LINE_HEIGHT + SMALL_GAP;
    return (screen->wide ? 1 : 2) * (DETAILS_ROW + SMALL_GAP);
}

double board_choice_height(const Screen *screen, const NewGame *form) {
    return card_rows(screen) * (LEAST_CARD + SMALL_GAP) + details_height(screen, form);
}

void add_board_choice(Screen *screen, const NewGame *form, Box box) {
    bool custom = form->preset == PRESET_CUSTOM;
    Box card = box_column(box_row(box, 0, card_rows(screen), GAP), 0, card_columns(screen), GAP);
    bool cards_say_all =
        !custom && screen->wide && card.h >= CARD_FOR_SUMMARY && card.w >= CARD_FOR_SUMMARY;
    Box details = box_cut_bottom(&box, cards_say_all ? 0 : details_height(screen, form));
    box_cut_top(&details, SMALL_GAP);
    add_presets(screen, form, box, cards_say_all);
    if (custom)
        add_custom(screen, form->custom, details);
    else if (!cards_say_all)
        add_text(screen, "summary", details, board_summary(form->setup.board), CAPTION)
            ->look.align = ALIGN_CENTRE;
}
