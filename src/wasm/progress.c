#include "wasm/progress.h"

#include "coach/puzzles/daily.h"
#include "coach/puzzles/lessons.h"
#include "wasm/answer.h"
#include "wasm/calls.h"
#include "words/puzzle_words.h"

enum { MOST_RATING = 10000, MOST_ZONE = 24 * 60, MOST_DAY = 1 << 24 };

static int today;
static bool solved_today;
static ttt_streak streak;
static ttt_puzzler puzzlers[TTT_PACKS];

int progress_day(void) {
    return today;
}

const ttt_puzzler *progress_puzzler(ttt_board board) {
    return &puzzlers[ttt_pack_of(board)];
}

void progress_start(int day, int zone) {
    today = day;
    solved_today = false;
    streak = (ttt_streak){.reached = {day, zone}};
    for (int pack = 0; pack < TTT_PACKS; pack++) ttt_puzzler_start(&puzzlers[pack]);
}

void progress_add_attempt(const char *board_name, int number, int rating, bool solved) {
    ttt_board board;
    int pack = ttt_board_parse(board_name, &board) ? ttt_pack_of(board) : -1;
    if (pack < 0 || number < 1 || number > TTT_MOST_PACK_PUZZLES) return;
    ttt_puzzler_add(&puzzlers[pack], number, ttt_clamp(rating, 0, MOST_RATING), solved);
}

void progress_add_day(int day, int zone) {
    ttt_streak_add(&streak, (ttt_local_day){ttt_clamp(day, -MOST_DAY, MOST_DAY),
                                            ttt_clamp(zone, -MOST_ZONE, MOST_ZONE)});
    solved_today |= day == today;
}

static char *put_daily(char *at) {
    ttt_puzzle puzzle = ttt_daily_puzzle(today);
    at = put_game(KEY(put_raw(at, "{"), "game"), &(ttt_table){.match = puzzle.match}, 0);
    at = put_text(KEY(at, "task"), task_title(puzzle.task).text);
    at = put_text(KEY(at, "streak"), streak_words(streak.days).text);
    return put_end(put_flag(KEY(at, "solved"), solved_today), "}");
}

static char *put_pack(char *at, int pack) {
    at = put_word(KEY(put_raw(at, "{"), "board"), ttt_board_name(ttt_pack_board(pack)).text);
    at = put_number(KEY(at, "rating"), ttt_rating_points(puzzlers[pack].rating));
    return put_end(put_number(KEY(at, "solved"), puzzlers[pack].solved), "}");
}

static char *put_lesson(char *at, int lesson) {
    at = put_word(KEY(put_raw(at, "{"), "board"), ttt_lessons[lesson].game);
    at = put_text(KEY(at, "title"), exercise_title((ttt_exercise){TTT_LESSON, lesson, 0}));
    return put_end(put_number(KEY(at, "steps"), ttt_lesson_length(lesson)), "}");
}

const char *progress_show(void) {
    char *at = put_raw(KEY(put_daily(KEY(answer_begin(), "daily")), "packs"), "[");
    for (int pack = 0; pack < TTT_PACKS; pack++) at = put_pack(at, pack);
    at = put_raw(KEY(put_end(at, "]"), "lessons"), "[");
    for (int lesson = 0; lesson < TTT_LESSONS; lesson++) at = put_lesson(at, lesson);
    return answer_end(put_end(at, "]"));
}
