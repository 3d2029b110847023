#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "reading.h"

static Records records;

static void parse(const char *text) {
    records_free(&records);
    if (!records_parse(&records, text, strlen(text), (ttt_board){0})) fail_msg("%s", records.error);
}

/* Each move with its number, in the order of the tree, and comments in braces. */
static const char *outline(void) {
    static char text[1024];
    const ttt_match *match = &records.tables->match;
    ttt_study study;
    assert_true(ttt_study_start(&study, match) &&
                ttt_study_merge(&study, &match->start, *records.studies));
    text[0] = '\0';
    for (int node = TTT_ROOT, depth = 0; node != TTT_NO_NODE;
         node = ttt_study_walk(&study, node, &depth)) {
        size_t used = strlen(text);
        if (depth > 0)
            ttt_format(text + used, sizeof text - used, "%s%d.%s", used ? " " : "", depth,
                       ttt_square_name(match->start.board, study.nodes[node].move).text);
        used = strlen(text);
        if (study.nodes[node].comment)
            ttt_format(text + used, sizeof text - used, "{%s}", study.nodes[node].comment);
    }
    ttt_study_free(&study);
    return text;
}

static void write_and_read(bool sgf) {
    char *text = record_write_whole(records.tables, *records.studies, sgf);
    parse(text);
    free(text);
    assert_string_equal(records.warning, "");
}

/* It must come back the same from both formats. */
static void assert_tree(const char *text, const char *expected, const char *part_of_warning) {
    parse(text);
    if (part_of_warning ? !strstr(records.warning, part_of_warning) : records.warnings)
        fail_msg("'%s'", records.warning);
    int count = records.tables->match.position.count;
    for (int round = 0; round < 3; round++) {
        assert_string_equal(outline(), expected);
        assert_int_equal(records.tables->match.position.count, count);
        write_and_read(round == 1 && record_fits_sgf(records.tables));
    }
}

TEST(variations_and_comments_are_read_and_written) {
    assert_tree("(;GM[4]C[start];B[hh](;C[before the move]W[ih];B[aa])(;W[ii]C[a \\] "
                "b\\\\n\nc](;B[aa])(;B[bb])))",
                "{start} 1.h8 2.i8{before the move} 3.a1 2.i9{a ] b\\n\nc} 3.a1 3.b2", NULL);
}

TEST(a_move_that_is_given_twice_is_one_branch) {
    assert_tree("(;GM[4];B[hh](;W[ih]C[one])(;W[ih]C[two];B[aa]))", "1.h8 2.i8{one\ntwo} 3.a1",
                NULL);
}

TEST(moves_after_the_end_do_not_become_part_of_the_game) {
    assert_tree(
        "Tic-Tac-Toe record 1\nBoard: gomoku\nResigned: 2\nMoves: h8\nAnalysis: (;B[hh];W[ih])",
        "1.h8 2.i8", NULL);
    assert_int_equal(records.tables->match.forfeit, TTT_RESIGNED);
}

TEST(any_game_keeps_its_variations_in_the_own_format) {
    assert_tree(
        "Tic-Tac-Toe record 1\nBoard: classic\nMoves: b2 a1\nanalysis : (;B[bb];W[ba]C[x\\ny])",
        "1.b2 2.a1 2.b1{x\ny}", NULL);
}

TEST(a_branch_that_cannot_be_played_is_left_out_from_there_with_a_note) {
    assert_tree("(;GM[4];B[hh](;W[ih])(;W[aa];B[aa];W[bb])(;W[cc]))", "1.h8 2.i8 2.a1 2.c3",
                "from 'aa': That square is taken");
    assert_tree("(;GM[4];B[hh](;W[ih])(;B[aa]))", "1.h8 2.i8", "It is White's turn");
    assert_tree("(;GM[4];B[hh](;W[ih])(;AW[aa];W[bb]))", "1.h8 2.i8",
                "a start position of its own");
    assert_tree("(;GM[4](;AB[hh];W[ih])(;W[aa]))", "1.i8", "a start position of its own");
}

TEST(a_comment_cannot_act_on_a_terminal) {
    assert_tree("(;GM[4];B[hh]C[ a\tb \n\x1b[2J ])", "1.h8{a b\n?[2J}", NULL);
}

/* Lines of three moves, each in brackets of its own, as an opening library has them. */
static char *library_of(int lines) {
    char *text = malloc(RECORD_MAX_BYTES), *at = text + sprintf(text, "(;GM[4];B[aa]");
    for (int i = 0; i < lines; i++) {
        int second = 1 + i / 100 % 100, third = 101 + i % 100;
        at += sprintf(at, "(;W[%c%c];B[%c%c]", 'a' + second % 15, 'a' + second / 15,
                      'a' + third % 15, 'a' + third / 15);
        for (int move = 0; move < 11; move++)
            at += sprintf(at, ";%c[%c%c]", "WB"[move % 2], 'a' + move, 'o');
        *at++ = ')';
    }
    memcpy(at, ")", 2);
    return text;
}

TEST(a_library_of_700_kilobytes_opens_whole_and_can_be_saved_and_opened_again) {
    char *text = library_of(9000);
    assert_true(strlen(text) > 700000);
    parse(text);
    free(text);
    assert_string_equal(records.warning, "");
    int size = records.studies->size;
    assert_int_equal(size, 5 * (2 + 90 + 9000 * 12));
    for (int sgf = 0; sgf < 2; sgf++) {
        write_and_read(sgf);
        assert_int_equal(records.studies->size, size);
    }
}

TEST(past_the_limit_the_rest_is_left_out_with_a_note) {
    char *text = library_of(10000);
    parse(text);
    free(text);
    assert_non_null(strstr(records.warning, "can hold 110000 moves"));
    assert_int_equal(records.studies->size, 5 * (1 + TTT_STUDY_MOST_MOVES));
    write_and_read(true);
    records_free(&records);
}

RUN_TESTS(CASE(variations_and_comments_are_read_and_written),
          CASE(a_move_that_is_given_twice_is_one_branch),
          CASE(moves_after_the_end_do_not_become_part_of_the_game),
          CASE(any_game_keeps_its_variations_in_the_own_format),
          CASE(a_branch_that_cannot_be_played_is_left_out_from_there_with_a_note),
          CASE(a_comment_cannot_act_on_a_terminal),
          CASE(a_library_of_700_kilobytes_opens_whole_and_can_be_saved_and_opened_again),
          CASE(past_the_limit_the_rest_is_left_out_with_a_note))
