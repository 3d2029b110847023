/* Which rule a game from another program is read by, and what the user is told of it. */
#include <string.h>

#include "core/notation.h"
#include "reading.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define TRAILER(rule) "one\ntwo\n-1\n1," rule "\n"

/* Black's last move makes six. Then White goes on. */
#define SIX "a1 a5 b1 b5 c1 c5 e1 e5 f1 i9 d1"
#define SGF_SIX ";B[aa];W[ae];B[ba];W[be];B[ca];W[ce];B[ea];W[ee];B[fa];W[ii];B[da]"
#define SGF_ON ";W[oo]"

/* Black's last move makes two threes. */
#define FOUL "g8 a1 i8 a3 h7 a5 h9 a7 h8"
#define RIF_RULES(rule) "<database><rules><rule id='7' " rule "/></rules><games>"
#define RIF_GAME "<game rule='7'><move>h8</move></game></games></database>"

static Records records;

static bool parse(const char *text, const char *option) {
    ttt_board board = {0};
    assert_true(!option || ttt_board_parse(option, &board));
    records_free(&records);
    return records_parse(&records, text, strlen(text), board);
}

/* `warning` is a part of it, or NULL for none. */
static const ttt_match *assert_rule(const char *text, const char *option, const char *board,
                                    RuleSource source, const char *warning) {
    if (!parse(text, option)) fail_msg("%s\nin: %s", records.error, text);
    assert_int_equal(records.count, 1);
    assert_string_equal(ttt_board_name(records.tables->match.position.board).text, board);
    assert_int_equal(records.sources[0], source);
    if (warning ? !strstr(records.warning, warning) : records.warning[0])
        fail_msg("the warning is '%s'\nin: %s", records.warning, text);
    return &records.tables->match;
}

static const ttt_match *assert_named(const char *text, const char *board) {
    return assert_rule(text, NULL, board, RULE_FROM_FILE, NULL);
}

TEST(a_piskvork_trailer_names_the_rule) {
    char text[RECORD_TEXT_SIZE];
    load_file("imports/board20.psq", text);
    const ttt_match *match = assert_named(text, "20,20,5");
    assert_true(match->position.result == TTT_FIRST_WINS && match->position.count == 9);
    load_file("imports/standard-overline.psq", text);
    match = assert_named(text, "standard");
    assert_true(match->position.result == TTT_SECOND_WINS && match->position.count == 12);
    load_file("imports/renju-foul.psq", text);
    match = assert_named(text, "renju");
    assert_int_equal(ttt_position_can_play(&match->position, 7 * 15 + 7), TTT_DOUBLE_THREE);
    assert_named(PSQ "8,8,0\n" TRAILER("Freestyle15_1"), "gomoku");
    assert_named(PSQ "8,8,0\n" TRAILER("STANDARD2"), "standard");
    assert_rule(PSQ "8,8,0\nRenju\nb\n-1\n1,Caroline Cup", NULL, "gomoku", RULE_ASSUMED, NULL);
}

TEST(sgf_names_the_rule) {
    assert_named("(;GM[4]RU[Renju];B[hh])", "renju");
    assert_named("(;GM[4]RU[Standard Renju];B[hh])", "renju");
    assert_named("(;GM[5];B[hh])", "renju");
    assert_named("(;GM[5]RU[free-style];B[hh])", "gomoku");
    assert_named("(;GM[1]SZ[19]RU[standard];B[hh])", "19,19,5,exact");
    assert_rule("(;GM[1]SZ[15]RU[Japanese];B[hh])", NULL, "gomoku", RULE_ASSUMED, NULL);
    assert_rule("(;GM[4]RU[Gomoku];B[hh])", "renju", "renju", RULE_FROM_OPTION, NULL);
}

TEST(rif_is_renju_unless_its_rules_say_otherwise) {
    assert_rule("<game rule='7'><move>h8</move></game>", NULL, "renju", RULE_ASSUMED, NULL);
    assert_rule("<game><move>h8</move></game>", "standard", "standard", RULE_FROM_OPTION, NULL);
    assert_rule("<game><move>" FOUL " o1</move></game>", NULL, "gomoku", RULE_FROM_MOVES, NULL);
    assert_named(RIF_RULES("name='Sakata' category='1'") RIF_GAME, "renju");
    assert_named(RIF_RULES("name='Swap2' category='2'") RIF_GAME, "standard");
    assert_named(RIF_RULES("name='Gomoku - Pro'") RIF_GAME, "standard");
    assert_rule(RIF_RULES("name='Pente' category='3'") RIF_GAME, NULL, "renju", RULE_ASSUMED,
                "'Pente' is not played here");
}

TEST(with_no_rule_named_the_option_or_the_moves_decide) {
    assert_rule(PSQ "8,8,0\n", "renju", "renju", RULE_FROM_OPTION, NULL);
    assert_rule(SIX, NULL, "gomoku", RULE_ASSUMED, NULL);
    assert_rule(SIX " o15", NULL, "standard", RULE_FROM_MOVES, NULL);
    assert_rule("(;GM[4]" SGF_SIX SGF_ON ")", NULL, "standard", RULE_FROM_MOVES, NULL);
    assert_rule("h8 p1", NULL, "20,20,5", RULE_FROM_MOVES, NULL);
    assert_rule(SIX " t20", NULL, "20,20,5,exact", RULE_FROM_MOVES, NULL);
    assert_rule("one\ntwo\n8,8,0\n20,20,0", NULL, "20,20,5", RULE_FROM_MOVES, NULL);
    assert_rule("gomocalc.com/#/h8q9", NULL, "20,20,5", RULE_FROM_MOVES, NULL);
    assert_refused(SIX " o15 o15", "move 13, 'o15': That square is taken");
}

TEST(a_rule_that_conflicts_is_told_of) {
    assert_rule(PSQ TRAILER("Renju"), "standard", "renju", RULE_FROM_FILE,
                "--board standard does not agree with the record, which is renju");
    assert_rule(PSQ "8,8,0\n", "classic", "gomoku", RULE_ASSUMED, "--board classic does not");
    assert_rule("Tic-Tac-Toe record 1\nBoard: gomoku\nMoves:", "renju", "gomoku",
                RULE_FROM_OWN_FORMAT, "--board renju does not");
    assert_rule("(;GM[5];B[gh];W[aa];B[ih];W[ac];B[hg];W[ae];B[hi];W[ag];B[hh];W[oo])", NULL,
                "gomoku", RULE_FROM_MOVES, "two open threes at once. So the game is not Renju");
    assert_refused("(;GM[4]RU[Freestyle]" SGF_SIX SGF_ON ")",
                   "The game is over (read as Freestyle 15×15)");
    assert_false(parse(FOUL " o1", "renju"));
    assert_non_null(strstr(records.error, "move 9, 'h8': Forbidden"));
}

TEST(a_rule_that_is_not_played_is_named) {
    assert_rule(PSQ "8,8,0\n" TRAILER("Caro"), NULL, "gomoku", RULE_ASSUMED,
                "The rule 'Caro' is not played here");
    assert_rule("(;GM[4]RU[Tic]SZ[9])", NULL, "9,9,5", RULE_ASSUMED, "'Tic' is not played");
    assert_rule("(;GM[5]SZ[13])", NULL, "13,13,5", RULE_ASSUMED, "not played on a 13x13 board");
    assert_refused("(;GM[4]RU[Pente];B[hh];W[hh])", "'Pente' is not played here, and the moves");
}

TEST(a_last_move_that_is_forbidden_loses) {
    static const char *const GAMES[] = {"(;GM[5]" SGF_SIX ")", "(;GM[5]RE[W+F]" SGF_SIX ")",
                                        "<game bresult='0'><move>" FOUL "</move></game>",
                                        FOUL " 0-1"};
    for (int i = 0; i < TTT_COUNT(GAMES); i++) {
        assert_true(parse(GAMES[i], "renju"));
        assert_int_equal(ttt_match_result(&records.tables->match), TTT_SECOND_WINS);
        assert_non_null(strstr(records.warning, "Forbidden"));
        assert_int_equal(records.warnings, 1);
    }
    const ttt_match *match = assert_rule("(;GM[5]RE[B+]" SGF_SIX ")", NULL, "gomoku",
                                         RULE_FROM_MOVES, "So the game is not Renju");
    assert_int_equal(match->position.result, TTT_FIRST_WINS);
    assert_refused("Tic-Tac-Toe record 3\nBoard: renju\nMoves: " FOUL, "Forbidden");
}

TEST(the_note_has_the_warning_and_each_rule_once) {
    assert_true(parse("(;GM[5])(;GM[5](;B[aa])(;B[zz]))(;GM[4]SZ[20])", NULL));
    assert_string_equal(
        records.note,
        "Line 1: A variation was left out from 'zz': That square is not on the board\n"
        "Rule: Renju 15×15, named by the record; Freestyle 20×20, assumed");
    assert_true(parse("Tic-Tac-Toe record 3\nBoard: renju\nMoves: h8", NULL));
    assert_string_equal(records.note, "");
}

TEST(a_title_hides_no_square_of_the_largest_board) {
    assert_games("Round R1\nh8 i9", "h8 i9", "'Round R1' was not read");
    assert_refused("I began with r1\nh8 t9", "may be a title or moves");
}

RUN_TESTS(CASE(a_piskvork_trailer_names_the_rule), CASE(sgf_names_the_rule),
          CASE(rif_is_renju_unless_its_rules_say_otherwise),
          CASE(with_no_rule_named_the_option_or_the_moves_decide),
          CASE(a_rule_that_conflicts_is_told_of), CASE(a_rule_that_is_not_played_is_named),
          CASE(a_last_move_that_is_forbidden_loses),
          CASE(the_note_has_the_warning_and_each_rule_once),
          CASE(a_title_hides_no_square_of_the_largest_board))
