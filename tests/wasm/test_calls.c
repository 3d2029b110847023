/* The browser's calls, built natively so that the sanitizers see them. */
#include <jansson.h>
#include <string.h>

#include "coach/puzzles/lessons.h"
#include "core/format.h"
#include "support/test.h"
#include "wasm/calls.h"
#include "wasm/saved_table.h"

enum { NOW = 1000000 };

static json_t *latest;

/* Every answer must be JSON. */
static json_t *parsed(const char *answer) {
    json_decref(latest);
    latest = json_loads(answer, JSON_DECODE_ANY, NULL);
    assert_non_null(latest);
    return latest;
}

static json_t *member(const char *key) {
    return json_object_get(latest, key);
}

static json_t *of_game(const char *key) {
    return json_object_get(member("game"), key);
}

static char saved[SAVED_TABLE_SIZE];

/* False if the table refused. */
static bool keep(const char *answer) {
    parsed(answer);
    if (member("saved")) ttt_copy(saved, sizeof saved, json_string_value(member("saved")));
    return member("saved");
}

static int some_cell(ttt_random *random) {
    const json_t *legal = of_game("legal");
    int count = (int)json_array_size(legal);
    return count ? (int)json_integer_value(json_array_get(legal, ttt_random_below(random, count)))
                 : 0;
}

TEST(a_table_reads_back_as_it_was_after_any_actions) {
    static const char *const BOARDS[] = {"classic", "vanishing", "ultimate", "renju",
                                         "20,20,6,gravity"};
    static const char *const RARE[] = {"start-over", "mode", "withdraw", "switch-starter",
                                       "randomize",  "hint", "time-out", "come-back"};
    ttt_random random = {19};
    for (int i = 0; i < 2 * TTT_COUNT(BOARDS); i++) {
        assert_true(keep(table_new(saved, BOARDS[i / 2], i % 2 ? 9 : -1, (unsigned)i, NOW, false)));
        for (int step = 0; step < 120; step++) {
            keep(table_show(saved, NOW));
            const char *usual = member("question") ? "reply" : "move";
            int rare = ttt_random_below(&random, 8 * TTT_COUNT(RARE));
            if (!keep(table_act(saved, rare < TTT_COUNT(RARE) ? RARE[rare] : usual,
                                some_cell(&random), NOW)))
                continue;
            json_t *acted = json_incref(latest);
            assert_true(json_equal(parsed(table_show(saved, NOW)), acted));
            json_decref(acted);
        }
    }
}

TEST(a_table_that_is_cut_short_or_of_a_later_version_is_not_read) {
    ttt_table table;
    char text[SAVED_TABLE_SIZE];
    keep(table_new("", "gomoku", 2, 1, NOW, false));
    keep(table_act(saved, "move", 112, NOW));
    for (size_t length = 1; length <= strlen(saved); length++)
        assert_false(saved_table_read(ttt_copy(text, length, saved), &table));
    assert_false(saved_table_read(ttt_format(text, sizeof text, "%s 0", saved), &table));
    assert_true(
        json_is_null(parsed(table_show(ttt_format(text, sizeof text, "2%s", saved + 1), NOW))));
}

TEST(a_table_with_no_time_or_with_two_endings_is_not_read) {
    ttt_table table, read;
    char text[SAVED_TABLE_SIZE];
    keep(table_new("", "classic", -1, 1, NOW, false));
    for (int move = 0; move < 7; move++) keep(table_act(saved, "move", move, NOW));
    assert_true(saved_table_read(saved, &table));
    table.match.forfeit = TTT_RESIGNED;
    assert_false(saved_table_read(saved_table_write(&table, text), &read));
    table.match.forfeit = TTT_NO_FORFEIT;
    table.match.move_ms = 0;
    assert_false(saved_table_read(saved_table_write(&table, text), &read));
}

static const char *import(const char *record) {
    assert_int_equal(
        json_integer_value(json_object_get(parsed(record_import(record, strlen(record))), "count")),
        1);
    keep(record_imported(0));
    keep(table_show(saved, NOW));
    return json_string_value(json_array_get(of_game("board"), 0));
}

TEST(a_record_keeps_its_marks_except_that_black_starts_five_in_a_row) {
    assert_string_equal(import("a1 b2 c3"), "PLAYER_O");
    assert_string_equal(import("(;GM[4]SZ[15];B[aa];W[ii])"), "PLAYER_X");
}

TEST(a_review_finds_the_losing_move_and_its_refutation) {
    import("a1 b1 b2 c3 a2 a3 c2");
    parsed(review_start(saved));
    while (json_integer_value(json_object_get(parsed(review_step()), "percent")) < 100) continue;
    parsed(review_move(2, "", "Ann", false));
    assert_string_equal(json_string_value(member("heading")), "Move 2 of 7: you played b1");
    assert_string_equal(json_string_value(member("fault")), "??");
    assert_int_equal(json_integer_value(member("suggested")), 4);
    assert_int_equal(json_integer_value(member("share")), 0);
    assert_int_equal(json_array_size(json_object_get(parsed(review_win(2)), "line")) % 2, 1);
    assert_true(json_is_null(parsed(review_move(8, "", "", false))));
}

static void settle(void) {
    while (json_object_get(parsed(puzzle_show("X", "O", false)), "go_on_in_ms"))
        puzzle_act("go-on", 0);
}

TEST(the_answers_that_the_first_lessons_show_solve_them) {
    for (int lesson = 0; lesson < 3; lesson++) {
        for (int step = 0; step < ttt_lesson_length(lesson); step++) {
            assert_true(
                json_is_object(parsed(puzzle_open("lesson", ttt_lessons[lesson].game, step))));
            puzzle_act("reveal", 0);
            for (json_t *cell; settle(), cell = json_object_get(member("signs"), "suggested");)
                puzzle_act("move", (int)json_integer_value(cell));
            assert_string_equal(json_string_value(member("phase")), "done");
        }
    }
    assert_true(json_is_null(parsed(puzzle_open("lesson", "classic", TTT_MOST_STEPS))));
    assert_true(json_is_null(parsed(puzzle_open("puzzles", "misere", 0))));
}

RUN_TESTS(CASE(a_table_reads_back_as_it_was_after_any_actions),
          CASE(a_table_that_is_cut_short_or_of_a_later_version_is_not_read),
          CASE(a_table_with_no_time_or_with_two_endings_is_not_read),
          CASE(a_record_keeps_its_marks_except_that_black_starts_five_in_a_row),
          CASE(a_review_finds_the_losing_move_and_its_refutation),
          CASE(the_answers_that_the_first_lessons_show_solve_them))
