#include "desktop/pages/new_game/view.h"

#include <math.h>

#include "core/notation.h"
#include "desktop/pages/new_game/boards.h"
#include "desktop/pages/new_game/ladder.h"
#include "desktop/pages/new_game/options.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/online_words.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum { TALLEST_CARDS = 460 };

static void add_opponents(Screen *screen, const NewGame *form, Box row) {
    static const struct {
        const char *id, *label;
    } CHOICES[OPPONENTS] = {{"seat.1.computer", N_("The computer")},
                            {"seat.1.person", N_("Someone here")},
                            {"friend", N_("A friend by link")}};
    for (int i = 0; i < OPPONENTS; i++) {
        bool chosen = i == (int)new_game_opponent(form);
        Widget *choice = add_tab(screen, CHOICES[i].id, box_column(row, i, OPPONENTS, SMALL_GAP),
                                 _(CHOICES[i].label), chosen, (Message){MSG_PICK_OPPONENT, i});
        choice->look.flags |= LOOK_WRAPS;
    }
}

static void add_series(Screen *screen, const NewGame *form, Box row) {
    for (int i = 0; i < SERIES_LENGTHS; i++)
        add_choice(screen, screen_format(screen, "best-of.%d", SERIES_BEST_OF[i]),
                   box_column(row, i, SERIES_LENGTHS, SMALL_GAP),
                   series_text(screen, SERIES_BEST_OF[i]), i == form->series,
                   (Message){MSG_PICK_SERIES, i})
            ->look.flags |= LOOK_WRAPS;
}

/* Without a second row, there is no room to say who can join. */
static void add_link_terms(Screen *screen, const NewGame *form, Box box) {
    const char *text = hosting_refusal();
    if (!text) text = _("A friend on your network joins from any browser, until you quit.");
    bool two_rows = box.h > 2 * TOOL_HEIGHT;
    Box row = two_rows ? box_row(box, 1, 2, SMALL_GAP) : box;
    Box server = box_cut_right(&row, fmin(150, row.w / 4));
    box_cut_right(&row, SMALL_GAP);
    add_series(screen, form, two_rows ? box_row(box, 0, 2, SMALL_GAP) : row);
    add_button(screen, "use-server", server, _("Use a server…"), TONE_SUNKEN,
               (Message){MSG_USE_SERVER, 0})
        ->look.flags = LOOK_WRAPS;
    if (!two_rows) return;
    row = box_inset(row, SMALL_GAP, 0);
    add_paragraph(screen, "",
                  box_centred(row, row.w, fmin(row.h + 4, lines_of(text, row.w) * LINE_HEIGHT)),
                  text);
}

/* What there is to choose about this kind of opponent. */
static void add_terms(Screen *screen, const App *app, const NewGame *form, Box box) {
    switch (new_game_opponent(form)) {
    case OPPONENT_COMPUTER: add_ladder(screen, app, form, box); break;
    case OPPONENT_HERE: add_series(screen, form, add_panel(screen, box, 8, 7)); break;
    default: add_link_terms(screen, form, add_panel(screen, box, 8, 7));
    }
}

static const char *starter_text(Screen *screen, const App *app, const ttt_table *table) {
    if (app->table.randomize) return _("A coin picks who starts");
    if (ttt_table_lone_person(table) == 0)
        return screen_format(screen, _("You go first as %s"), mark_name(screen, table, 0));
    return screen_format(screen, _("%s goes first"), player_name(screen, table, 0, 12));
}

static const char *defaults_text(Screen *screen, const App *app, const NewGame *form,
                                 const ttt_table *table) {
    const char *clock = form->mode == TTT_PEACEFUL
                            ? _("No clock")
                            : online_clock_text(screen, form->setup.move_ms / 1000);
    const char *who =
        form->by_link ? form->names[new_game_host(form)].text : starter_text(screen, app, table);
    if (new_game_opening(form) != TTT_EMPTY_BOARD)
        who = _(ttt_opening_summary(new_game_opening(form)));
    return *who ? screen_format(screen, "%s · %s", who, clock) : clock;
}

static const char *start_text(Screen *screen, const NewGame *form, const ttt_table *table) {
    int person = ttt_table_lone_person(table);
    if (form->by_link) return _("Make a link");
    if (person == TTT_NO_SEAT) return _("Start");
    return screen_format(screen, _("Play %s"), player_name(screen, table, 1 - person, 12));
}

static void add_foot(Screen *screen, const App *app, const NewGame *form, Box row) {
    ttt_setup setup;
    ttt_refusal refusal = new_game_setup(form, &setup);
    ttt_table table = ttt_table_new(&setup, 0);
    Box start = box_cut_right(&row, fmin(282, row.w * 0.34)), change = box_cut_left(&row, 96);
    const char *defaults = defaults_text(screen, app, form, &table);
    add_button(screen, "change", change, form->unfolded ? _("Hide") : _("Change…"), TONE_PLAIN,
               (Message){MSG_UNFOLD, !form->unfolded})
        ->tip = _("Names, marks, who starts, the clock and the opening");
    row = box_inset(row, GAP, 0);
    add_paragraph(screen, "defaults",
                  box_centred(row, row.w, fmin(row.h, lines_of(defaults, row.w) * LINE_HEIGHT)),
                  defaults)
        ->look.ink = INK_MUTED;
    Widget *button = add_button(screen, "start", start, start_text(screen, form, &table),
                                TONE_GREEN, (Message){MSG_SUBMIT, 0});
    button->look.size = screen->wide ? TEXT_HEADING : TEXT_BODY;
    button->look.flags = LOOK_WRAPS;
    button->refusal = form->by_link ? hosting_refusal() : refusal_label(refusal);
}

enum { ANALYSE_WIDTH = 150 };

/* The heights of what lies below the games, each with one gap. */
typedef struct {
    double gap, row, terms, options, all;
} Heights;

static Heights heights_of(const Screen *screen, const NewGame *form, Box area) {
    Heights heights = {.gap = is_short(screen) || !screen->wide ? SMALL_GAP : GAP,
                       .row = is_short(screen) ? TOOL_HEIGHT : BUTTON_HEIGHT};
    /* Unfolded, each seat has its own levels. */
    if (new_game_opponent(form) != OPPONENT_COMPUTER)
        heights.terms =
            (form->by_link && !is_short(screen) ? 2 : 1) * heights.row + 12 + heights.gap;
    else if (!form->unfolded)
        heights.terms = ladder_height(screen, area.h) + heights.gap;
    if (form->unfolded) heights.options = options_height(form, area.w) + heights.gap;
    heights.all = 2 * (heights.row + heights.gap) + heights.terms + heights.options;
    return heights;
}

void build_new_game(Screen *screen, const App *app, const void *state) {
    const NewGame *form = state;
    Box beside, area = add_page_header_with_room(screen, _("Play"), ANALYSE_WIDTH, &beside);
    Heights at = heights_of(screen, form, area);
    double cards = fmax(board_choice_height(screen, form), fmin(area.h - at.all, TALLEST_CARDS));
    /* Where the options have no room below the games, they take the page. */
    bool alone = form->unfolded && cards > area.h - at.all;
    scroll_make_room(screen,
                     screen->area.h + (alone ? at.options + at.row : cards + at.all) - area.h);
    if (alone) {
        screen->home = "change";
    } else {
        add_board_choice(screen, form, box_take_row(&area, cards, at.gap));
        add_opponents(screen, form, box_take_row(&area, at.row, at.gap));
        if (at.terms > 0)
            add_terms(screen, app, form, box_take_row(&area, at.terms - at.gap, at.gap));
    }
    if (form->unfolded) add_options(screen, form, box_take_row(&area, at.options - at.gap, at.gap));
    add_foot(screen, app, form, box_cut_top(&area, at.row));
    add_button(screen, "analyse", beside, _("Analysis board"), TONE_PLAIN,
               (Message){MSG_OPEN, PAGE_REVIEW})
        ->tip = _("Try moves for both sides, or set up a position");
}
