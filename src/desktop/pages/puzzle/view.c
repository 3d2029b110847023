#include "desktop/pages/puzzle/view.h"

#include <math.h>

#include "core/variant.h"
#include "desktop/app/preferences.h"
#include "desktop/pages/puzzle/solver.h"
#include "desktop/widgets/board.h"
#include "desktop/widgets/board_words.h"
#include "desktop/widgets/buttons.h"
#include "desktop/widgets/names.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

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
    return ttt_match_turn(&solver->puzzle.match);
}

static bool has_moved_on(const Solver *solver) {
    return solver->task.turns < solver->puzzle.task.turns;
}

/* NULL if there is none to number on the board. */
static const ttt_sequence *numbered_line(const Solver *solver) {
    const ttt_sequence *answer = &solver->answer;
    if (solver->phase == PHASE_REFUTED) return solver->plays_out ? NULL : &solver->judgement.line;
    return answer->count > 1 && line_keeps_every_mark(&solver->table.match.position, answer)
               ? answer
               : NULL;
}

static void add_position(Screen *screen, const App *app, const Solver *solver, Box room) {
    const ttt_position *position = &solver->table.match.position;
    bool refuted = solver->phase == PHASE_REFUTED, solved = solver->phase == PHASE_SOLVED;
    const ttt_sequence *answer = &solver->answer;
    bool faulted = refuted && ttt_is_failure(solver->judgement.ruling) &&
                   position->count == solver->judged_count;
    bool defended = solved && position->result == TTT_ONGOING;
    BoardView view = {
        .table = &solver->table,
        .position = *position,
        .placed_at = solver->placed_at,
        .now = app->now,
        .placing = MSG_PLACE,
        .locked = solved                          ? _("Solved!")
                  : refuted                       ? _("Try again")
                  : solver->phase != PHASE_ASKING ? _("Thinking…")
                                                  : NULL,
        .coordinates =
            preferences_show_coordinates(&app->settings, position->board) ||
            solver->exercise.kind == EXERCISE_MISTAKES ||
            (solver->exercise.kind == EXERCISE_LESSON && ttt_board_is_large(position->board)),
        .pointed = app->pointed_cell,
        .suggested =
            answer->count > 0 && solver->phase == PHASE_ASKING ? answer->moves[0] : TTT_NO_CELL,
        .adviser = own_seat(solver),
        .overlay = {.reason = defended ? &solver->reason.diagram : NULL,
                    .reasoner = solver->puzzle.match.position.turn,
                    .line = numbered_line(solver),
                    .fault = faulted ? "?" : NULL},
        .mood = solved && !defended ? MOOD_WIN : MOOD_NONE,
        .ended_at = solver->moved_at};
    add_board(screen, &view, room);
}

static const char *heading_of(Screen *screen, const Solver *solver) {
    Exercise exercise = solver->exercise;
    if (solver->phase == PHASE_SOLVED) return _("Solved!");
    if (solver->phase == PHASE_REFUTED)
        return ttt_is_failure(solver->judgement.ruling) ? _("Not that one") : _("Nearly!");
    if (exercise.kind != EXERCISE_LESSON) return task_title(screen, solver->task);
    return screen_format(screen, _("Step %d of %d"), exercise.step + 1,
                         ttt_lesson_length(exercise.lesson));
}

static const char *task_words(Screen *screen, const Solver *solver) {
    const char *mark = mark_name(screen, &solver->table, own_seat(solver));
    if (solver->exercise.kind == EXERCISE_MISTAKES)
        return screen_format(
            screen,
            solver->task.aim == TTT_TO_WIN ? _("You played %s here, and missed a win.")
                                           : _("You played %s here, and that loses."),
            ttt_square_name(solver->puzzle.match.start.board, solver->mistake.mistake.played).text);
    if (solver->task.aim == TTT_TO_DEFEND)
        return screen_format(screen, _("You are %s. Every move but one loses."), mark);
    if (solver->task.turns == 1)
        return screen_format(screen, _("You are %s. Win with this move."), mark);
    return screen_format(screen, _("You are %s. Force a win, whatever the replies."), mark);
}

static const char *solved_words(Screen *screen, const Solver *solver) {
    const ttt_hint *reason = &solver->reason;
    if (solver->exercise.kind == EXERCISE_MISTAKES && solver->failed)
        return _("This one will come back, until you solve it at the first try.");
    if (reason->deed == TTT_IT_WINS ||
        (reason->deed == TTT_IT_IS_QUIET && reason->sending < TTT_SENDS_WITHOUT_CHOICE) ||
        solver->task.aim == TTT_TO_SEND ||
        (solver->exercise.kind == EXERCISE_LESSON && has_moved_on(solver)))
        return _("Well played.");
    return screen_format(screen,
                         has_moved_on(solver) ? _("Your first move was the key: %s.")
                                              : _("That is the move: %s."),
                         hint_reason(screen, reason));
}

static const char *teaching_of(Exercise exercise) {
    return _(ttt_lessons[exercise.lesson].steps[exercise.step].text);
}

static const char *prompt_of(Screen *screen, const Solver *solver) {
    if (solver->phase == PHASE_SOLVED) return solved_words(screen, solver);
    if (solver->phase == PHASE_REFUTED) return _(ttt_ruling_text(solver->judgement.ruling));
    if (solver->answer.count > 0)
        return numbered_line(solver) ? _("Play the numbered moves in order.")
                                     : _("Play the marked square.");
    if (solver->phase == PHASE_REPLYING || has_moved_on(solver))
        return _(ttt_ruling_text(TTT_GOES_ON));
    if (solver->exercise.kind == EXERCISE_LESSON) return teaching_of(solver->exercise);
    return task_words(screen, solver);
}

/* Where the player stands, in the way that this kind of exercise counts it. */
static const char *footnote_of(Screen *screen, const App *app, const Solver *solver) {
    const Progress *progress = &app->progress;
    int rating = ttt_rating_points(progress->puzzlers[solver->pack].rating);
    switch (solver->exercise.kind) {
    case EXERCISE_DAILY: return streak_words(screen, progress->streak);
    case EXERCISE_MISTAKES: return screen_format(screen, _("To retry: %d"), progress->mistakes);
    case EXERCISE_LESSON:
        return screen_format(screen, _("You are %s."),
                             mark_name(screen, &solver->table, own_seat(solver)));
    case EXERCISE_PUZZLES: break;
    }
    const char *text = screen_format(screen, _("Puzzle rating: %d"), rating);
    return solver->rated
               ? screen_format(screen, "%s (%s)", text, score_text(screen, solver->change))
               : text;
}

static const char *next_label(const Solver *solver) {
    if (solver->exercise.kind == EXERCISE_DAILY) return _("More puzzles");
    if (solver_ends_lesson(solver)) return _("Done");
    return solver->phase == PHASE_SOLVED ? _("Next") : _("Skip");
}

static Buttons list_buttons(const Solver *solver) {
    bool refuted = solver->phase == PHASE_REFUTED, solved = solver->phase == PHASE_SOLVED;
    Buttons list = {0};
    if (refuted)
        put_button(&list, "try-again", _("Try again"), TONE_STRONG, (Message){MSG_RETRY, 0});
    const char *shown = solver->answer.count > 0 ? _("Play the marked square.") : NULL;
    if (!solved)
        put_button(&list, "show-answer", _("Show the answer"), TONE_SUNKEN,
                   (Message){MSG_REVEAL, 0})
            ->refusal = shown;
    if (!refuted && solver_may_go_on(solver))
        put_button(&list, "next", next_label(solver), solved ? TONE_GREEN : TONE_SUNKEN,
                   (Message){MSG_NEXT_PUZZLE, 0});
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
    if (solver->phase == PHASE_SOLVED)
        screen_add(screen, WIDGET_TICK, "", box_inset(badge, 3, 3), "");
    else
        add_mark(screen, badge, solver->table.seats[own_seat(solver)].mark, own_seat(solver));
    if (solver->phase == PHASE_REFUTED && ttt_is_failure(solver->judgement.ruling))
        title.ink = INK_ALERT;
    box_cut_left(&row, SMALL_GAP);
    add_text(screen, "status", row, heading_of(screen, solver), title);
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
    ttt_board board = solver->puzzle.match.start.board;
    const char *legend = ttt_variant_of(board.kind)->legend;
    if (solver->exercise.kind != EXERCISE_LESSON) return legend ? _(legend) : board_summary(board);
    const char *teaching = teaching_of(solver->exercise);
    return prompt_of(screen, solver) == teaching ? "" : teaching;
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

static const char *title_of(const Solver *solver) {
    switch (solver->exercise.kind) {
    case EXERCISE_DAILY: return _("Today's puzzle");
    case EXERCISE_PUZZLES: return _("Puzzles");
    case EXERCISE_MISTAKES: return _("Your mistakes");
    default: return _(ttt_lessons[solver->exercise.lesson].title);
    }
}

void build_puzzle(Screen *screen, const App *app, const void *state) {
    const Solver *solver = state;
    bool picks = solver->exercise.kind == EXERCISE_PUZZLES;
    bool named = solver->exercise.kind != EXERCISE_LESSON; /* a lesson's title is enough */
    Box beside, area = add_page_header_with_room(screen, title_of(solver),
                                                 picks   ? STEPPER_WIDTH
                                                 : named ? NAME_WIDTH
                                                         : 0,
                                                 &beside);
    if (solver->phase == PHASE_EMPTY) add_no_mistakes(screen, app, area);
    if (solver->phase < PHASE_ASKING) return;
    ttt_board board = solver->puzzle.match.start.board;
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
