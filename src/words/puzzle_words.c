#include "words/puzzle_words.h"

#include "coach/puzzles/lessons.h"
#include "core/notation.h"
#include "os/i18n.h"

const char *exercise_title(ttt_exercise exercise) {
    switch (exercise.kind) {
    case TTT_DAILY: return _("Today's puzzle");
    case TTT_PUZZLES: return _("Puzzles");
    case TTT_MISTAKES: return _("Your mistakes");
    default: return _(ttt_lessons[exercise.lesson].title);
    }
}

const char *exercise_teaching(ttt_exercise exercise) {
    return _(ttt_lessons[exercise.lesson].steps[exercise.step].text);
}

Sentence task_title(ttt_task task) {
    return task.aim == TTT_TO_WIN ? sentence(_("Win in %d"), task.turns)
                                  : sentence("%s", _("Find the defence"));
}

Sentence streak_words(int days) {
    if (days == 0) return sentence("%s", _("A new one every day"));
    return sentence(ngettext("%d day running", "%d days running", days), days);
}

Sentence solver_heading(const ttt_solver *solver) {
    ttt_exercise exercise = solver->exercise;
    if (solver->phase == TTT_DONE) return sentence("%s", _("Solved!"));
    if (solver->phase == TTT_REFUTED)
        return sentence("%s", ttt_is_failure(solver->judgement.ruling) ? _("Not that one")
                                                                       : _("Nearly!"));
    if (exercise.kind != TTT_LESSON) return task_title(solver->task);
    return sentence(_("Step %d of %d"), exercise.step + 1, ttt_lesson_length(exercise.lesson));
}

static Sentence task_words(const ttt_solver *solver, SolverSight sight) {
    if (solver->exercise.kind == TTT_MISTAKES)
        return sentence(solver->task.aim == TTT_TO_WIN ? _("You played %s here, and missed a win.")
                                                       : _("You played %s here, and that loses."),
                        ttt_square_name(solver->match.start.board, sight.played).text);
    if (solver->task.aim == TTT_TO_DEFEND)
        return sentence(_("You are %s. Every move but one loses."), sight.mark);
    if (solver->task.turns == 1) return sentence(_("You are %s. Win with this move."), sight.mark);
    return sentence(_("You are %s. Force a win, whatever the replies."), sight.mark);
}

static Sentence solved_words(const ttt_solver *solver, bool flipped) {
    const ttt_hint *reason = &solver->reason;
    bool moved_on = ttt_solver_has_moved_on(solver);
    if (ttt_exercise_ends_lesson(solver->exercise))
        return sentence("%s", _("Well played. That is the end of this lesson."));
    if (solver->exercise.kind == TTT_MISTAKES && solver->failed)
        return sentence("%s", _("This one will come back, until you solve it at the first try."));
    if (reason->deed == TTT_IT_WINS ||
        (reason->deed == TTT_IT_IS_QUIET && reason->sending < TTT_SENDS_WITHOUT_CHOICE) ||
        solver->task.aim == TTT_TO_SEND || (solver->exercise.kind == TTT_LESSON && moved_on))
        return sentence("%s", _("Well played."));
    return sentence(moved_on ? _("Your first move was the key: %s.") : _("That is the move: %s."),
                    ttt_hint_text(reason, flipped, i18n_text).text);
}

/* NULL while the task itself is all there is to say. */
static const char *guidance(const ttt_solver *solver) {
    if (solver->phase == TTT_REFUTED) return _(ttt_ruling_text(solver->judgement.ruling));
    if (solver->answer.count > 0)
        return ttt_solver_signs_of(solver).numbered ? _("Play the numbered moves in order.")
                                                    : _("Play the marked square.");
    if (solver->phase == TTT_REPLYING || ttt_solver_has_moved_on(solver))
        return _(ttt_ruling_text(TTT_GOES_ON));
    return solver->exercise.kind == TTT_LESSON ? exercise_teaching(solver->exercise) : NULL;
}

Sentence solver_prompt(const ttt_solver *solver, SolverSight sight) {
    if (solver->phase == TTT_DONE) return solved_words(solver, sight.flipped);
    const char *text = guidance(solver);
    return text ? sentence("%s", text) : task_words(solver, sight);
}

const char *solver_next_label(const ttt_solver *solver) {
    if (solver->exercise.kind == TTT_DAILY) return _("More puzzles");
    if (ttt_exercise_ends_lesson(solver->exercise)) return _("Done");
    return solver->phase == TTT_DONE ? _("Next") : _("Skip");
}
