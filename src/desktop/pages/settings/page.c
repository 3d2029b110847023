#include "desktop/pages/settings/page.h"

#include <math.h>

#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { SETTINGS = 9, SETTING_GAP = 8, TALLEST_SETTING = 96 };

/* Where the settings go, one after another. */
typedef struct {
    Box area;
    int columns, used;
} Places;

static Box next_place(Places *places) {
    int rows = (SETTINGS + places->columns - 1) / places->columns, index = places->used++;
    Box column = box_column(places->area, index / rows, places->columns, GAP);
    column.h = fmin(column.h, rows * (TALLEST_SETTING + SETTING_GAP));
    return box_row(column, index % rows, rows, SETTING_GAP);
}

/* Adds a setting's panel and words, and returns the room for its control. */
static Box add_setting(Screen *screen, Places *places, const char *name, const char *detail) {
    Box row = add_panel(screen, next_place(places), 16, 4);
    screen->topic = name;
    if (row.w < 420) { /* the words go above the control */
        row = box_centred(row, row.w, fmin(row.h, 68));
        add_text(screen, "", box_cut_top(&row, row.h * 0.42), name, HEADING);
        return box_inset(row, 0, 2);
    }
    row = box_centred(row, row.w, 46);
    Box control = box_cut_right(&row, fmin(300, row.w * 0.52));
    box_cut_right(&row, GAP);
    add_text(screen, "", box_row(row, 0, 2, 0), name, HEADING);
    add_text(screen, "", box_row(row, 1, 2, 0), detail, CAPTION);
    return box_inset(control, 0, 4);
}

static Widget *add_sunken_stepper(Screen *screen, const char *id, Box box, const char *label,
                                  MessageKind kind) {
    Widget *stepper = add_stepper(screen, id, box, label, kind);
    for (int i = 0; i < STEPPER_PARTS; i++) stepper[i].look.tone = TONE_SUNKEN;
    return stepper;
}

static void add_volume(Screen *screen, const Settings *settings, Box box) {
    const char *label =
        settings->muted ? _("Muted") : screen_format(screen, _("%d%%"), settings->volume);
    Widget *stepper = add_sunken_stepper(screen, "volume", box, label, MSG_VOLUME);
    if (settings->muted) return;
    if (settings->volume == 0) stepper[STEPPER_PREVIOUS].refusal = _("That is the least");
    if (settings->volume == FULL_VOLUME) stepper[STEPPER_NEXT].refusal = _("That is the most");
}

typedef struct {
    const char *id, *label;
} Option;

static void add_options(Screen *screen, Box box, const Option *options, int count, int chosen,
                        MessageKind kind) {
    for (int i = 0; i < count; i++)
        add_choice(screen, options[i].id, box_column(box, i, count, 6), options[i].label,
                   i == chosen, (Message){kind, i});
}

static void add_language(Screen *screen, Places *places, int language) {
    bool automatic = language == LANGUAGE_OF_LOCALE;
    add_sunken_stepper(
        screen, "language",
        add_setting(screen, places, _("Language"), _("Model-translated from English")),
        automatic ? _("As the system") : i18n_language_name(language), MSG_LANGUAGE);
}

static void add_access(Screen *screen, Places *places, const Settings *settings) {
    Option sizes[TEXT_SIZES];
    for (int i = 0; i < TEXT_SIZES; i++)
        sizes[i] = (Option){screen_format(screen, "text.%d", TEXT_PERCENTS[i]),
                            screen_format(screen, _("%d%%"), TEXT_PERCENTS[i])};
    bool held_back =
        settings->text_size > 0 && screen->scale * 100 < TEXT_PERCENTS[settings->text_size];
    const char *detail = held_back ? _("Needs a larger window") : _("Also Ctrl with + or −");
    add_options(screen, add_setting(screen, places, _("Text size"), detail), sizes, TEXT_SIZES,
                settings->text_size, MSG_TEXT_SIZE);
    const Option speech[] = {{"speech.off", _("Off")}, {"speech.on", _("On")}};
    add_options(screen, add_setting(screen, places, _("Speech"), _("Reads the game aloud (F2)")),
                speech, TTT_COUNT(speech), settings->speech, MSG_SPEECH);
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    const Settings *settings = &app->settings;
    const Option motion[] = {{"motion.full", _("Full")}, {"motion.reduced", _("Reduced")}};
    const Option coordinates[] = {{"coordinates.large", _("Auto")},
                                  {"coordinates.always", _("Always")},
                                  {"coordinates.never", _("Never")}};
    const Option rows[] = {{"rows.top", _("At the top")}, {"rows.bottom", _("At the bottom")}};
    const Option threats[] = {{"threats.off", _("Off")}, {"threats.on", _("On")}};
    Places places = {add_page_header(screen, _("Settings")), screen->wide ? 2 : 1, 0};
    add_language(screen, &places, settings->language);
    add_access(screen, &places, settings);
    add_volume(screen, settings,
               add_setting(screen, &places, _("Volume"), _("Moves, results and the clock")));
    add_options(screen, add_setting(screen, &places, _("Motion"), _("How marks and lines appear")),
                motion, TTT_COUNT(motion), settings->reduced_motion, MSG_REDUCE_MOTION);
    add_options(screen,
                add_setting(screen, &places, _("Coordinates"), _("Auto is for large boards")),
                coordinates, TTT_COUNT(coordinates), settings->coordinates, MSG_COORDINATES);
    add_options(
        screen,
        add_setting(screen, &places, _("Mark threats"), _("For beginners; counts as a hint")),
        threats, TTT_COUNT(threats), settings->threats, MSG_THREATS);
    add_options(screen, add_setting(screen, &places, _("Row 1"), _("Squares keep their names")),
                rows, TTT_COUNT(rows), settings->rows_from_bottom, MSG_ROWS_FROM_BOTTOM);
    add_button(screen, "delete-history",
               add_setting(screen, &places, _("History"), _("Every game, player and ranking")),
               _("Delete all history…"), TONE_SUNKEN, (Message){MSG_OPEN, PAGE_DELETE_HISTORY});
    screen->topic = NULL;
}

const PageType SETTINGS_PAGE = {.build = build};
