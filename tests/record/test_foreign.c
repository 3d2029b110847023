#include <string.h>

#include "core/format.h"
#include "reading.h"
#include "record/sgf_tree.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\n"

static ttt_table sample(int index) {
    char text[RECORD_TEXT_SIZE];
    return read_bytes(text, load_sample(index, text));
}

TEST(piskvork_gives_moves_and_players_but_no_result) {
    ttt_table table = sample(1);
    assert_moves(table, "h8 i9 j7");
    assert_string_equal(table.seats[0].name, "anna.exe");
    assert_string_equal(table.seats[1].name, "boris.exe");
    assert_string_equal(table.seats[0].mark, "●");
    assert_false(ttt_match_is_over(&table.match));
    assert_string_equal(read_game(PSQ "1,1,0\n-1\n1,Cup\n").seats[0].name, "");
    assert_refused("Piskvorky 21x21, 11:11, 0\n", "Line 1: The board is 21x21");
    assert_refused(PSQ "1,1,0\n16,1,0\n", "Line 3, move 2, '16,1,0': That square is not on");
    assert_refused("Piskvorky\n15x15", "This is not a");
    assert_refused(PSQ "1,1,0\n2,\n", "Line 3, move 2");
    assert_refused(PSQ "1,1,0\nl,2,0\n3,3,0", "Line 3, move 2");
}

#define NAME_32 "abcdefghijklmnopqrstuvwxyzáéíóúý"

TEST(names_are_cut_and_told_apart) {
    ttt_table table = read_game(PSQ NAME_32 "1\n" NAME_32 "2\n-1\n");
    assert_string_equal(table.seats[0].name, NAME_32);
    assert_string_equal(table.seats[1].name, "abcdefghijklmnopqrstuvwxyzáé (2)");
    assert_string_equal(read_game("(;GM[4]PB[Ann]PW[ANN])").seats[1].name, "ANN (2)");
    assert_string_equal(read_game("(;GM[4]PB[a\x1b\\\nb\nc])").seats[0].name, "a b c");
}

TEST(sgf_gives_its_main_line_and_result) {
    ttt_table table = sample(2);
    assert_moves(table, "j7 c1");
    assert_string_equal(table.seats[1].name, "Bo ] b");
    assert_int_equal(table.match.forfeit, TTT_RESIGNED);
    assert_int_equal(ttt_match_winner(&table.match), 1);
    table = read_game("(;SZ[15]GM[1]RE[B+T];Black[hh];W[];B[tt])");
    assert_moves(table, "h8");
    assert_int_equal(table.match.forfeit, TTT_LOST_ON_TIME);
    assert_int_equal(ttt_match_winner(&table.match), 0);
    assert_refused("(;GM[1]SZ[19];B[pd])", "Go on a 19x19");
    assert_refused("(;GM[4]SZ[25])", "The board is 25x25");
    assert_refused("(;GM[2]SZ[8])", "another game");
    assert_refused("(;GM[4];B[hh]\n;W[hh])", "Line 2, move 2, 'hh': That square is taken");
    assert_refused("(;GM[4];B[hh];W[];B[ii])", "move 2, 'ii': It is White's turn");
    assert_refused("(;GM[4];B[hh]", "cut short");
    assert_refused("(;GM[4];B[hh", "cut short");
}

static void assert_start(const char *properties, const char *start, const char *moves) {
    char text[RECORD_TEXT_SIZE];
    ttt_table table = read_game(ttt_format(text, sizeof text, "(;GM[4]SZ[5:3]%s)", properties));
    assert_string_equal(record_position_text(&table.match.start).text, start);
    assert_int_equal(table.match.starter, 0);
    assert_moves(table, moves);
}

TEST(sgf_setup_stones_are_the_start_position) {
    assert_start("AB[aa:ca]AW[ab][bb];W[ec]", "xxx../oo.../..... o", "e3");
    assert_start("AB[aa]AW[bb]PL[W]", "x..../.o.../..... o", "");
    assert_start("AB[aa][cc]PL[B]", "x..../...../..x.. x", "");
    assert_start("AB[aa][cc]", "x..../...../..x.. o", "");
    assert_start("AW[aa][cc];W[bb];B[ba]", "o..../...../..o.. o", "b2 b1");
    assert_start(";W[aa]", "...../...../..... o", "a1");
    assert_start(";B[aa];W[ba];AB[ca]AE[aa];W[da]", ".ox../...../..... o", "d1");
    assert_games("(;GM[4];B[aa]\n;AW[bb];B[cc])", "c3", "Line 2: Stones are set up after play");
    assert_refused("(;GM[4]AB[aa:zz])", "'aa:zz': That square is not on the board");
    assert_refused("(;GM[4]AB[aa]AW[aa])", "'aa': That square is taken");
    assert_refused("(;GM[4]AB[a1])", "'a1': That is not a point");
    assert_refused("(;GM[4]AB[aa:ea]AW[ab:eb])", "Both sides");
}

TEST(in_renju_black_is_bound_even_if_white_moves_first) {
    ttt_table table = read_game("(;GM[5]AB[gh][ih][hg][hi];W[aa])");
    assert_int_equal(ttt_position_can_play(&table.match.position, 7 * 15 + 7), TTT_DOUBLE_THREE);
}

TEST(sgf_tt_is_a_pass_only_where_it_is_no_point) {
    assert_moves(read_game("(;GM[4]SZ[19];B[aa];W[tt])"), "a1");
    assert_moves(read_game("(;GM[4]SZ[20];B[aa];W[tt])"), "a1 t20");
}

TEST(sgf_is_written_with_all_that_it_can_hold) {
    static const char SGF[] = "(;FF[4]GM[4]CA[UTF-8]SZ[20:6]RU[Standard]\nPB[Z\\]oë\\\\]\n"
                              "RE[W+T]\nAB[aa][ba]\nAW[tf]\nPL[W]\n;W[cc];B[dd])\n";
    char text[RECORD_TEXT_SIZE];
    ttt_table table = read_game(SGF);
    assert_string_equal(table.seats[0].name, "Z]oë\\");
    assert_string_equal(write_sgf(&table, text), SGF);
}

TEST(sgf_names_its_encoding) {
    assert_string_equal(read_game("(;GM[4]PB[Zo\xeb])").seats[0].name, "Zoë");
    assert_string_equal(read_game("(;GM[4]CA[UTF-8]PB[Zo\xeb])").seats[0].name, "Zoë");
    assert_string_equal(read_game("(;GM[4]CA[unheard-of]PB[Zo\xeb])").seats[0].name, "Zoë");
    assert_string_equal(read_game("(;GM[4]CA[ISO-8859-1]PB[Zoë])").seats[0].name, "Zoë");
    assert_string_equal(read_game("(;GM[4]CA[gb2312]PB[\xba\xda])").seats[0].name, "黑");
    /* The second byte of this letter is a backslash in ASCII. */
    assert_string_equal(read_game("(;GM[4]CA[Shift_JIS]PB[\x95\x5c\\]])").seats[0].name, "表]");
}

static const char *nested(char *out, size_t depth) {
    static const char ROOT[] = "(;GM[4];B[hh]";
    size_t length = sizeof ROOT - 1;
    memcpy(out, ROOT, length);
    memset(out + length, '(', depth - 1);
    memset(out + length + depth - 1, ')', depth);
    out[length + 2 * depth - 1] = '\0';
    return out;
}

TEST(sgf_nests_only_so_deep) {
    char text[3 * SGF_MAX_DEPTH];
    assert_moves(read_game(nested(text, SGF_MAX_DEPTH)), "h8");
    assert_refused(nested(text, SGF_MAX_DEPTH + 1), "nested more than 1000 deep");
}

TEST(lists_read_however_they_are_written) {
    static const char *const LISTS[] = {"h8 i9 j7",
                                        "H8,I9;J7.",
                                        "h8i9j7",
                                        "1.h8 2.i9 3.j7",
                                        "1) h8 i9\n2) j7",
                                        "Moves: h8-i9-j7",
                                        "Game 1\nh8\n\ni9\nj7\n",
                                        "No,Black,White\n1,h8,i9\n2,j7",
                                        "\"h8\"\u00a0i9\tj7"};
    for (int i = 0; i < TTT_COUNT(LISTS); i++) assert_moves(read_game(LISTS[i]), "h8 i9 j7");
    assert_refused("hh8 i9\nj7", "Line 1, move 1, 'hh8'");
    assert_refused("h8 9 j7", "move 2, '9'");
    assert_refused("h8\nu1", "Line 2, move 2, 'u1': That square is not on the board");
    assert_refused("1 4 2 5 3 6", "move 6, '6': The game is over");
    assert_refused("Dear Ann,\nhello", "This is not a");
}

TEST(a_list_takes_the_board_given_or_the_one_it_fits) {
    assert_int_equal(read_game("1. 5 a1 2. c3").match.position.board.width, 3);
    assert_int_equal(read_game("b2 a4").match.position.board.width, 15);
    Records records;
    assert_true(records_parse(&records, "b2", 2, ttt_board_ultimate()));
    assert_int_equal(records.tables[0].match.position.board.kind, TTT_ULTIMATE);
    records_free(&records);
}

RUN_TESTS(CASE(piskvork_gives_moves_and_players_but_no_result), CASE(names_are_cut_and_told_apart),
          CASE(sgf_gives_its_main_line_and_result), CASE(sgf_setup_stones_are_the_start_position),
          CASE(in_renju_black_is_bound_even_if_white_moves_first),
          CASE(sgf_tt_is_a_pass_only_where_it_is_no_point),
          CASE(sgf_is_written_with_all_that_it_can_hold), CASE(sgf_names_its_encoding),
          CASE(sgf_nests_only_so_deep), CASE(lists_read_however_they_are_written),
          CASE(a_list_takes_the_board_given_or_the_one_it_fits))
