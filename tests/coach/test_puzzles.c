/* The packs, the daily puzzle, and how attempts are judged. */
#include <stdlib.h>

#include "coach/puzzles/attempt.h"
#include "coach/puzzles/daily.h"
#include "coach/puzzles/mistakes.h"
#include "coach/puzzles/puzzler.h"
#include "support/test.h"
#include "trainer/symmetry.h"

enum { AMPLE_MS = 3600000 };

static int by_key(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

TEST(the_packs_are_large_varied_and_small_on_disk) {
    int count = 0, longest = 0;
    size_t bytes = 0;
    for (int pack = 0; pack < TTT_PACKS; pack++) {
        ttt_pack_reader reader = ttt_pack_open(ttt_pack_board(pack));
        unsigned lengths[2] = {0};
        bytes += reader.left;
        for (; ttt_pack_next(&reader); count++) {
            assert_int_equal(ttt_pack_read(&reader).number, reader.number);
            lengths[reader.head.task.aim] |= 1U << reader.head.task.turns;
            longest = ttt_max(longest, reader.head.task.turns);
        }
        assert_int_equal(reader.left, reader.head.size);
        assert_in_range(reader.number, 50, TTT_MOST_PACK_PUZZLES);
        assert_int_equal(lengths[TTT_TO_WIN] & 0xe, 0xe);
        assert_true(lengths[TTT_TO_DEFEND] > 2);
    }
    assert_true(count >= 2000 && longest > 10 && bytes < 300000);
}

static uint64_t key_after(ttt_board board, const char *moves) {
    ttt_match match = ttt_match_after(board, moves);
    return key_under_symmetry(&match);
}

TEST(no_two_puzzles_are_the_same_under_symmetry) {
    ttt_board classic = ttt_board_classic();
    assert_true(key_after(classic, "a1 b1 b2") == key_after(classic, "b2 c2 c3"));
    assert_true(key_after(classic, "a1 b1 b2") != key_after(classic, "a1 c2 b2"));
    for (int pack = 0; pack < TTT_PACKS; pack++) {
        uint64_t keys[TTT_MOST_PACK_PUZZLES];
        int count = 0;
        for (ttt_pack_reader reader = ttt_pack_open(ttt_pack_board(pack));
             ttt_pack_next(&reader);) {
            ttt_puzzle puzzle = ttt_pack_read(&reader);
            keys[count++] = key_under_symmetry(&puzzle.match);
        }
        qsort(keys, count, sizeof *keys, by_key);
        for (int i = 1; i < count; i++) assert_true(keys[i - 1] != keys[i]);
    }
}

static ttt_puzzle any_puzzle(int pack, ttt_random *random) {
    ttt_board board = ttt_pack_board(pack);
    return ttt_pack_puzzle(board, 1 + ttt_random_below(random, ttt_pack_size(board)));
}

TEST(a_seeded_sample_is_proved_again_and_a_spoilt_puzzle_is_not) {
    ttt_random random = {1};
    for (int i = 0; i < 8 * TTT_PACKS; i++) {
        ttt_puzzle puzzle = any_puzzle(i % TTT_PACKS, &random);
        ttt_within *within = ttt_within_new((ttt_budget){.time_ms = AMPLE_MS});
        assert_true(ttt_puzzle_holds(within, &puzzle));
        puzzle.answers[0] ^= 1;
        assert_false(ttt_puzzle_holds(within, &puzzle));
        free(within);
    }
}

static ttt_ruling try(ttt_position *position, ttt_task *task, int move, ttt_sequence *line) {
    ttt_judgement judgement = ttt_rule_on_move(position, *task, move, (ttt_budget){0});
    *line = judgement.line;
    ttt_position_play(position, move);
    for (int i = 0; i < line->count; i++) {
        assert_int_equal(ttt_position_can_play(position, line->moves[i]), TTT_ALLOWED);
        ttt_position_play(position, line->moves[i]);
    }
    task->turns--;
    return judgement.ruling;
}

TEST(the_shown_answer_solves_a_puzzle_in_just_its_turns) {
    ttt_random random = {2};
    for (int i = 0; i < 3 * TTT_PACKS; i++) {
        ttt_puzzle puzzle = any_puzzle(i % TTT_PACKS, &random);
        ttt_position position = puzzle.match.position;
        ttt_task task = puzzle.task;
        ttt_sequence answer = ttt_show_answer(&position, task, (ttt_budget){0}), reply;
        assert_int_equal(answer.count, task.aim == TTT_TO_WIN ? 2 * task.turns - 1 : 1);
        for (int move = 0; move + 1 < answer.count; move += 2) {
            assert_int_equal(try(&position, &task, answer.moves[move], &reply), TTT_GOES_ON);
            assert_int_equal(reply.moves[0], answer.moves[move + 1]);
        }
        assert_int_equal(try(&position, &task, answer.moves[answer.count - 1], &reply), TTT_SOLVED);
    }
}

static ttt_ruling ruling_on(const char *board_name, const char *moves, ttt_task task, int move,
                            ttt_position *end) {
    ttt_board board;
    ttt_sequence line;
    assert_true(ttt_board_parse(board_name, &board));
    *end = ttt_position_after(board, moves);
    return try(end, &task, move, &line);
}

TEST(any_solving_move_is_accepted_and_a_wrong_one_is_refuted) {
    ttt_position end;
    ttt_task win = {TTT_TO_WIN, 2}, defend = {TTT_TO_DEFEND, 2};
    assert_int_equal(ruling_on("classic", "a1 b1 b2 c3", win, 3, &end), TTT_GOES_ON);
    assert_int_equal(ruling_on("classic", "a1 b1 b2 c3", win, 6, &end), TTT_GOES_ON);
    assert_int_equal(ruling_on("classic", "a1 b1 b2 c3", win, 5, &end), TTT_LETS_GO);
    assert_int_equal(end.last, 3);
    assert_int_equal(ruling_on("classic", "a1 b2 c3", defend, 1, &end), TTT_SOLVED);
    assert_int_equal(ruling_on("classic", "a1 b2 c3", defend, 2, &end), TTT_LOSES);
    assert_int_equal(end.result, TTT_FIRST_WINS);
    assert_int_equal(ruling_on("classic", "a1 a2 b1 b2", (ttt_task){TTT_TO_WIN, 1}, 8, &end),
                     TTT_LOSES);
    assert_int_equal(end.result, TTT_SECOND_WINS);
    assert_int_equal(ruling_on("classic", "a1 b1 b2 c3 a2 c1", (ttt_task){TTT_TO_WIN, 1}, 5, &end),
                     TTT_SOLVED);
}

TEST(a_slower_win_is_no_failure) {
    ttt_position end;
    ttt_ruling ruling = ruling_on("classic", "a1 b1 b2 c2", (ttt_task){TTT_TO_WIN, 1}, 6, &end);
    assert_int_equal(ruling, TTT_TOO_SLOW);
    assert_false(ttt_is_failure(ruling));
}

TEST(puzzles_follow_the_rating_vary_and_do_not_repeat_while_any_are_new) {
    ttt_board board = ttt_pack_board(2);
    static ttt_puzzler puzzler;
    ttt_puzzler_start(&puzzler);
    int first = ttt_puzzler_pick(&puzzler, board, 0).rating, hardest = 0;
    ttt_task before = {0};
    for (int i = 0; i < ttt_pack_size(board); i++) {
        ttt_puzzle puzzle = ttt_puzzler_pick(&puzzler, board, i);
        assert_false(puzzler.tried[puzzle.number]);
        assert_true(ttt_puzzler_add(&puzzler, puzzle.number, puzzle.rating, true) >= 0);
        assert_int_equal(ttt_puzzler_add(&puzzler, puzzle.number, puzzle.rating, false), 0);
        if (i < 40) assert_memory_not_equal(&puzzle.task, &before, sizeof before);
        if (i == 20) hardest = puzzle.rating;
        before = puzzle.task;
    }
    assert_true(first < 600 && hardest > 1100);
    assert_int_not_equal(ttt_puzzler_pick(&puzzler, board, 0).number, 0);
}

/* If this fails, a day's puzzle has changed. That is never right: a pack may only grow. */
TEST(the_daily_puzzles_of_ten_years_stay_as_they_were_released) {
    uint64_t hash = 0;
    for (int day = ttt_day_of(2026, 1, 1); day < ttt_day_of(2036, 1, 1); day++) {
        ttt_puzzle puzzle = ttt_daily_puzzle(day);
        ttt_puzzle_code code;
        assert_in_range(puzzle.task.turns, 2, 5);
        ttt_puzzle_encode(&puzzle, &code);
        for (int i = 0; i < code.size; i++) hash = hash * 31 + code.bytes[i];
        hash = hash * 31 + (uint64_t)puzzle.number;
    }
    assert_int_equal(hash, UINT64_C(0x2374098f04a75a2c));
}

TEST(no_daily_puzzle_comes_twice_in_two_years) {
    static bool seen[TTT_PACKS][TTT_MOST_PACK_PUZZLES + 1];
    for (int day = -365; day < 365; day++) {
        ttt_puzzle puzzle = ttt_daily_puzzle(day);
        bool *met = &seen[ttt_pack_of(puzzle.match.start.board)][puzzle.number];
        assert_false(*met);
        *met = true;
    }
}

TEST(dates_are_read_strictly) {
    static const char *const WRONG[] = {"",           "2026-02-29", "2026-13-01", "2026-00-10",
                                        "2026-04-31", "2026-1-5",   "26-01-05",   "2026-01-05x",
                                        "2026/01/05", "2026-01-00", "2026-01",    "1900-02-29"};
    int day = 0;
    for (int i = 0; i < TTT_COUNT(WRONG); i++) assert_false(ttt_day_parse(WRONG[i], &day));
    assert_true(ttt_day_parse(" 1970-01-01\r\n", &day) && day == 0);
    assert_true(ttt_day_parse("2000-02-29", &day) && day == 11016);
    assert_true(ttt_day_parse("2026-12-31", &day) && day == 20818);
}

static int streak_of(ttt_local_day today, const ttt_local_day *solved, int count) {
    ttt_streak streak = {.reached = today};
    while (count-- > 0) ttt_streak_add(&streak, solved[count]);
    return streak.days;
}

#define STREAK(today, ...)                                                                         \
    streak_of(today, (ttt_local_day[]){__VA_ARGS__}, TTT_COUNT(((ttt_local_day[]){__VA_ARGS__})))

TEST(a_streak_ends_with_a_missed_day) {
    ttt_local_day today = {100, 0};
    assert_int_equal(STREAK(today, {98, 0}, {99, 0}, {100, 0}), 3);
    assert_int_equal(STREAK(today, {98, 0}, {99, 0}), 2);
    assert_int_equal(STREAK(today, {96, 0}, {97, 0}, {98, 0}), 0);
    assert_int_equal(STREAK(today, {95, 0}, {96, 0}, {97, 0}, {99, 0}, {100, 0}), 2);
    assert_int_equal(STREAK(today, {97, -60}, {99, 0}, {100, 0}), 2); /* summer time is no flight */
}

TEST(a_streak_survives_flights_and_a_wrong_clock) {
    ttt_local_day sydney = {100, 600}, hawaii = {100, -600}, today = {100, 0};
    assert_int_equal(STREAK(sydney, {97, -480}, {98, -480}), 2);
    assert_int_equal(STREAK(sydney, {97, -480}, {98, -480}, {100, 600}), 3);
    assert_int_equal(STREAK(hawaii, {99, 600}, {100, 600}, {101, 600}), 3);
    assert_int_equal(STREAK(hawaii, {99, 600}, {101, 600}, {100, -600}), 3);
    assert_int_equal(STREAK(today, {96, 0}, {97, 0}, {5000, 0}, {5001, 0}, {100, 0}), 5);
    assert_int_equal(STREAK(today, {97, 0}, {98, 0}, {-3, 0}), 3);
    assert_int_equal(STREAK(today, {99, 0}, {5000, 0}, {100, 0}), 2);
}

static ttt_mistakes mistakes_in(const char *moves, ttt_side side) {
    ttt_match match = ttt_match_after(ttt_board_classic(), moves);
    assert_true(ttt_match_is_over(&match));
    return ttt_find_mistakes(&match, side, (ttt_budget){0});
}

TEST(a_missed_win_and_a_blunder_become_puzzles_and_nothing_else_does) {
    ttt_mistakes found = mistakes_in("a1 a2 b1 b2 c3 c2", TTT_FIRST);
    assert_int_equal(found.count, 1);
    const ttt_mistake *mistake = found.mistakes;
    assert_true(mistake->puzzle.task.aim == TTT_TO_WIN && mistake->puzzle.task.turns == 1);
    assert_true(mistake->played == 8 && mistake->puzzle.answers[0] == 2);
    found = mistakes_in("a1 b2 c3 c1 a3 a2 b3", TTT_SECOND); /* not the moves of the lost game */
    assert_true(found.count == 1 && mistake->puzzle.task.aim == TTT_TO_DEFEND &&
                mistake->played == 2);
    assert_int_equal(mistakes_in("a1 b1 b2 c2 a3 a2 c1", TTT_FIRST).count,
                     0); /* only a slower win */
    assert_int_equal(mistakes_in("b2 a1 c3 c1 b1 b3 a2 c2 a3", TTT_SECOND).count, 0);
}

RUN_TESTS(CASE(the_packs_are_large_varied_and_small_on_disk),
          CASE(no_two_puzzles_are_the_same_under_symmetry),
          CASE(a_seeded_sample_is_proved_again_and_a_spoilt_puzzle_is_not),
          CASE(the_shown_answer_solves_a_puzzle_in_just_its_turns),
          CASE(any_solving_move_is_accepted_and_a_wrong_one_is_refuted),
          CASE(a_slower_win_is_no_failure),
          CASE(puzzles_follow_the_rating_vary_and_do_not_repeat_while_any_are_new),
          CASE(the_daily_puzzles_of_ten_years_stay_as_they_were_released),
          CASE(no_daily_puzzle_comes_twice_in_two_years), CASE(dates_are_read_strictly),
          CASE(a_streak_ends_with_a_missed_day), CASE(a_streak_survives_flights_and_a_wrong_clock),
          CASE(a_missed_win_and_a_blunder_become_puzzles_and_nothing_else_does))
