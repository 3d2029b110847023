#include "desktop/pages/puzzle/view.h"

#include <math.h>
#include <string.h>

#include "core/variant.h"
#include "desktop/app/preferences.h"
#include "desktop/pages/puzzle/solver.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/buttons.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"
#include "words/puzzle_words.h"

enum {
    STEPPER_WIDTH = 190,
    NAME_WIDTH = 110,
    PADDING = 14,
    HEADING_HEIGHT = 34,
    STACKED_CARD = 190,
    BUTTON = 42
};
enum { PROMPT_LINES = 2, BUTTON_GAP = 8 };

static int own_seat(const Solver *solver) {
    return ttt_match_turn(&solver->attempt.puzzle.match);
}

static void add_position(Screen *screen, const App *app, const Solver *solver, Box room) {
    const ttt_position *position = &solver->table.match.position;
    ttt_phase phase = solver->attempt.phase;
    ttt_solver_signs signs = ttt_solver_signs_of(&solver->attempt);
    BoardView view = {
        .table = &solver->table,
        .position = *position,
        .placed_at = solver->placed_at,
        .now = app->now,
        .placing = MSG_PLACE,
        .locked = phase == TTT_DONE      ? _("Solved!")
                  : phase == TTT_REFUTED ? _("Try again")
                  : phase != TTT_ASKING  ? _("Thinking…")
                                         : NULL,
        .coordinates = preferences_show_coordinates(&app->settings, position->board) ||
                       solver->exercise.kind == TTT_MISTAKES ||
                       (solver->exercise.kind == TTT_LESSON && ttt_board_is_large(position->board)),
        .pointed = app->pointed_cell,
        .suggested = signs.suggested,
        .adviser = own_seat(solver),
        .overlay = {.reason = signs.reason,
                    .reasoner = solver->attempt.puzzle.match.position.turn,
                    .line = signs.numbered,
                    .fault = signs.faulted ? "?" : NULL},
        .mood = phase == TTT_DONE && !signs.reason ? MOOD_WIN : MOOD_NONE,
        .ended_at = solver->moved_at};
    add_board(screen, &view, room);
}

static const char *prompt_of(Screen *screen, const Solver *solver) {
    SolverSight sight = {mark_name(screen, &solver->table, own_seat(solver)),
                         screen->rows_from_bottom, solver->mistake.mistake.played};
    return screen_keep(screen, solver_prompt(&solver->attempt, sight));
}

/* Where the player stands, in the way that this kind of exercise counts it. */
static const char *footnote_of(Screen *screen, const App *app, const Solver *solver) {
    const Progress *progress = &app->progress;
    int rating = ttt_rating_points(progress->puzzlers[solver->pack].rating);
    switch (solver->exercise.kind) {
    case TTT_DAILY: return screen_keep(screen, streak_words(progress->streak));
    case TTT_MISTAKES: return screen_format(screen, _("To retry: %d"), progress->mistakes);
    case TTT_LESSON:
        return screen_format(screen, _("You are %s."),
                             mark_name(screen, &solver->table, own_seat(solver)));
    case TTT_PUZZLES: break;
    }
    const char *text = screen_format(screen, _("Puzzle rating: %d"), rating);
    return solver->rated
               ? screen_format(screen, "%s (%s)", text, score_text(screen, solver->change))
               : text;
}

static Buttons list_buttons(const Solver *solver) {
    bool refuted = solver->attempt.phase == TTT_REFUTED, solved = solver->attempt.phase == TTT_DONE;
    Buttons list = {0};
    if (refuted)
        put_button(&list, "try-again", _("Try again"), TONE_STRONG, (Message){MSG_RETRY, 0});
    const char *shown = solver->attempt.answer.count > 0 ? _("Play the marked square.") : NULL;
    if (!solved)
        put_button(&list, "show-answer", _("Show the answer"), TONE_SUNKEN,
                   (Message){MSG_REVEAL, 0})
            ->refusal = shown;
    if (!refuted && ttt_solver_may_go_on(&solver->attempt))
        put_button(&list, "next", solver_next_label(&solver->attempt),
                   solved ? TONE_GREEN : TONE_SUNKEN, (Message){MSG_NEXT_PUZZLE, 0});
    return list;
}

static void add_buttons(Screen *screen, const Buttons *list, Box box, bool across) {
    for (int i = 0; i < list->count; i++) {
        Box place = (across ? box_column : box_row)(box, i, list->count, BUTTON_GAP);
        Widget *button = add_listed_button(screen, &list->buttons[i], place);
        if (list->buttons[i].tone != TONE_SUNKEN) screen->home = button->id;
    }
}

static void add_heading(Screen *screen, const Solver *solver, Box row) {
    Look title = TITLE;
    Box badge = box_cut_left(&row, row.h);
    if (solver->attempt.phase == TTT_DONE)
        screen_add(screen, WIDGET_TICK, "", box_inset(badge, 3, 3), "");
    else
        add_mark(screen, badge, solver->table.seats[own_seat(solver)].mark, own_seat(solver));
    if (solver->attempt.phase == TTT_REFUTED && ttt_is_failure(solver->attempt.judgement.ruling))
        title.ink = INK_ALERT;
    box_cut_left(&row, SMALL_GAP);
    add_text(screen, "status", row, screen_keep(screen, solver_heading(&solver->attempt)), title);
}

static void add_card(Screen *screen, const App *app, const Solver *solver, Box *side) {
    const char *prompt = prompt_of(screen, solver);
    Buttons buttons = list_buttons(solver);
    int lines = ttt_max(PROMPT_LINES, lines_of(prompt, side->w - 2 * PADDING));
    double stack = buttons.count * (BUTTON + BUTTON_GAP) - BUTTON_GAP;
    double tall = 2 * PADDING + HEADING_HEIGHT + (lines + 2) * LINE_HEIGHT + stack;
    bool across = side->h < tall || !screen->wide;
    Box room = add_panel(screen, box_take_row(side, across ? side->h : tall, GAP), PADDING,
                         across ? 8 : PADDING);
    Box row = box_cut_bottom(&room, across ? BUTTON : stack);
    Box footnote = box_cut_bottom(&room, LINE_HEIGHT + SMALL_GAP);
    add_heading(screen, solver, box_take_row(&room, HEADING_HEIGHT, SMALL_GAP));
    add_paragraph(screen, "question", room, prompt);
    add_text(screen, "rating", box_cut_top(&footnote, LINE_HEIGHT),
             footnote_of(screen, app, solver), CAPTION);
    add_buttons(screen, &buttons, row, across);
}

/* A lesson's words stay in sight while the card tells of something else. */
static const char *legend_of(Screen *screen, const Solver *solver) {
    ttt_board board = solver->attempt.puzzle.match.start.board;
    const char *legend = ttt_variant_of(board.kind)->legend;
    if (solver->exercise.kind != TTT_LESSON)
        return screen_format(screen, "%s %s", screen_format(screen, _("%s."), board_summary(board)),
                             legend ? _(legend) : "");
    const char *teaching = exercise_teaching(solver->exercise);
    return strcmp(prompt_of(screen, solver), teaching) == 0 ? "" : teaching;
}

static void add_legend(Screen *screen, const char *text, Box room) {
    room = box_inset(room, PADDING, 4);
    if (*text && room.h >= lines_of(text, room.w) * LINE_HEIGHT)
        add_paragraph(screen, "summary", room, text)->look = CAPTION;
}

static void add_no_mistakes(Screen *screen, const App *app, Box area) {
    Box room = box_centred(area, fmin(area.w, 420), 150);
    const char *text = app->progress.mistakes > 0
                           ? _("That is all for now. Those that you did not solve at the first try "
                               "will come back.")
                           : _("Nothing to retry. When you miss a win or blunder in a game, it "
                               "comes here as a puzzle.");
    add_paragraph(screen, "empty", box_take_row(&room, 96, GAP), text)->look =
        (Look){.size = TEXT_HEADING, .align = ALIGN_CENTRE};
    screen->home = add_button(screen, "next", box_centred(room, 200, room.h), _("Done"),
                              TONE_STRONG, (Message){MSG_NEXT_PUZZLE, 0})
                       ->id;
}

void build_puzzle(Screen *screen, const App *app, const void *state) {
    const Solver *solver = state;
    bool picks = solver->exercise.kind == TTT_PUZZLES;
    bool named = solver->exercise.kind != TTT_LESSON; /* a lesson's title is enough */
    Box beside, area = add_page_header_with_room(screen, exercise_title(solver->exercise),
                                                 picks   ? STEPPER_WIDTH
                                                 : named ? NAME_WIDTH
                                                         : 0,
                                                 &beside);
    if (solver->supply == PUZZLE_NONE) add_no_mistakes(screen, app, area);
    if (solver->supply != PUZZLE_SET) return;
    ttt_board board = solver->attempt.puzzle.match.start.board;
    Box side = screen->wide ? take_side(&area) : box_cut_bottom(&area, STACKED_CARD);
    box_cut_bottom(&area, screen->wide ? 0 : GAP);
    screen->rows_from_bottom = solver_flips_board(app, solver);
    add_position(screen, app, solver, area);
    add_card(screen, app, solver, &side);
    if (screen->wide) add_legend(screen, legend_of(screen, solver), side);
    if (picks)
        add_stepper(screen, "game", beside, board_title(screen, board), MSG_STEP_PACK);
    else if (named)
        add_name(screen, "game", beside, board_title(screen, board), CAPTION)->look.align =
            ALIGN_RIGHT;
}
