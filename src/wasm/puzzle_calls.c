/* The puzzle that is open. */
#include "coach/puzzles/daily.h"
#include "coach/puzzles/lessons.h"
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "wasm/progress.h"
#include "words/puzzle_words.h"

static const char *const PHASES[] = {
    [TTT_ASKING] = "asking",   [TTT_JUDGING] = "judging",     [TTT_REPLYING] = "replying",
    [TTT_REFUTED] = "refuted", [TTT_REVEALING] = "revealing", [TTT_DONE] = "done"};

static ttt_solver solver;

static const char *begin(ttt_exercise exercise, ttt_puzzle puzzle) {
    ttt_solver_begin(&solver, exercise, &puzzle);
    char *at = put_text(KEY(answer_begin(), "title"), exercise_title(exercise));
    if (exercise.kind == TTT_LESSON)
        at = put_text(KEY(at, "teaching"), exercise_teaching(exercise));
    at = put_flag(KEY(at, "ends_lesson"), ttt_exercise_ends_lesson(exercise));
    return answer_end(
        put_number(KEY(put_number(KEY(at, "number"), puzzle.number), "rating"), puzzle.rating));
}

const char *puzzle_open(const char *kind, const char *board_name, int step) {
    ttt_board board;
    if (strcmp(kind, "daily") == 0)
        return begin((ttt_exercise){.kind = TTT_DAILY}, ttt_daily_puzzle(progress_day()));
    if (!ttt_board_parse(board_name, &board)) return NO_ANSWER;
    if (strcmp(kind, "puzzles") == 0 && ttt_pack_of(board) >= 0)
        return begin((ttt_exercise){.kind = TTT_PUZZLES},
                     ttt_puzzler_pick(progress_puzzler(board), board, (uint32_t)step));
    int lesson = ttt_lesson_for(board);
    if (strcmp(kind, "lesson") != 0 || lesson == TTT_NO_LESSON || step < 0 ||
        step >= ttt_lesson_length(lesson))
        return NO_ANSWER;
    return begin((ttt_exercise){TTT_LESSON, lesson, step}, ttt_lesson_puzzle(lesson, step));
}

static void go_on(void) {
    const ttt_position *position = &solver.match.position;
    if (solver.phase == TTT_JUDGING) {
        ttt_position before = ttt_solver_judged_position(&solver);
        ttt_judgement judgement =
            ttt_rule_on_move(&before, solver.task, position->last, (ttt_budget){0});
        ttt_solver_take_judgement(&solver, &judgement);
    } else if (solver.phase == TTT_REVEALING) {
        ttt_sequence answer = ttt_show_answer(position, solver.task, (ttt_budget){0});
        ttt_solver_take_answer(&solver, &answer);
    } else {
        ttt_solver_reply(&solver);
    }
}

void puzzle_act(const char *action, int cell) {
    bool reveals = strcmp(action, "reveal") == 0;
    if (strcmp(action, "move") == 0 && ttt_solver_move(&solver, cell)) return;
    if (strcmp(action, "retry") == 0 || reveals) ttt_solver_retry(&solver);
    if (strcmp(action, "go-on") == 0) go_on();
    if (reveals) ttt_solver_reveal(&solver);
}

static char *put_signs(char *at, const ttt_table *table) {
    ttt_solver_signs signs = ttt_solver_signs_of(&solver);
    at = put_line(KEY(put_raw(at, "{"), "line"), signs.numbered);
    if (signs.suggested != TTT_NO_CELL) at = put_number(KEY(at, "suggested"), signs.suggested);
    if (signs.faulted) at = put_word(KEY(at, "fault"), "?");
    return put_end(put_diagram(KEY(at, "diagram"), table, signs.reason), "}");
}

const char *puzzle_show(const char *x, const char *o, bool flipped) {
    const ttt_table table = {.match = solver.match};
    int own = ttt_match_turn(&solver.puzzle.match);
    bool searching = solver.phase == TTT_JUDGING || solver.phase == TTT_REVEALING;
    SolverSight sight = {own == seat_of_x(&table) ? x : o, flipped, TTT_NO_CELL};
    char *at = put_game(KEY(answer_begin(), "game"), &table, 0);
    at = put_word(KEY(at, "own"), side_word(&table, own));
    at = put_word(KEY(at, "phase"), PHASES[solver.phase]);
    at = put_text(KEY(at, "heading"), solver_heading(&solver).text);
    at = put_text(KEY(at, "prompt"), solver_prompt(&solver, sight).text);
    at = put_flag(KEY(at, "failed"), solver.failed);
    if (ttt_solver_may_go_on(&solver)) at = put_text(KEY(at, "next"), solver_next_label(&solver));
    if (searching || ttt_solver_pause_ms(&solver))
        at = put_number(KEY(at, "go_on_in_ms"), ttt_solver_pause_ms(&solver));
    return answer_end(put_signs(KEY(at, "signs"), &table));
}
