/* Records as players really have them. Each is read rightly, or else something is said. */
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "reading.h"

#define PSQ "Piskvorky 15x15, 11:11, 0\n"
#define NATIVE "Tic-Tac-Toe record 1\nBoard: classic\nMoves: b2 a1\n"
#define SGF "(;GM[4];B[hh];W[ih])"
#define FIVE "h8 a1 i8 a3 j8 a5 k8 a7 l8"

static const char *file(const char *name) {
    static char text[RECORD_TEXT_SIZE];
    char path[64];
    load_file(ttt_format(path, sizeof path, "imports/%s", name), text);
    return text;
}

static void assert_ends(const char *text, int winner, ttt_forfeit how) {
    ttt_table table = read_game(text);
    assert_true(ttt_match_is_over(&table.match));
    assert_int_equal(ttt_match_winner(&table.match), winner);
    assert_int_equal(table.match.forfeit, how);
}

TEST(the_files_give_their_games) {
    static const char *const WON[] = {"result-after.txt", "playok.txt", "game.rif",
                                      "old-gomocup.rec"};
    for (int i = 0; i < TTT_COUNT(WON); i++) {
        assert_games(file(WON[i]), FIVE, NULL);
        assert_ends(file(WON[i]), 0, TTT_NO_FORFEIT);
    }
    assert_games(file("label-before-moves.txt"), "h8 i9 j7 g7 h9 h7", NULL);
    assert_games(file("two-lists.txt"), "h8 i9 j7 k7 | h7 i8 j9", NULL);
    assert_games(file("three-formats.txt"), "h8 i9 g8 | h8 i8 | b2 a1 c3", NULL);
    assert_games(file("gomocalc-link.txt"), "h8 i9 j7", NULL);
    assert_games(file("gm5.sgf"), "h8 i8 g7", NULL);
    assert_ends(file("agreed-draw.sgf"), TTT_NO_SEAT, TTT_AGREED_DRAW);
    assert_refused(file("columns.txt"), "Line 1, move 2, '3.': This number is out of order");
    assert_refused(file("cut-short.psq"), "Line 4, move 3, '10,1': The file is cut short");
}

TEST(a_title_never_hides_a_move) {
    assert_games("Game at 12:30: h8 i9\nj7", "h8 i9 j7", NULL);
    assert_games("Ann: 5 1 9\n3", "b2 a1 c3 c1", NULL);
    assert_games("Date: 26 12 2026\nRound: 3\nScore: 3 2\nh8", "h8", NULL);
    assert_games("Table B2\n1. h8 i9", "h8 i9", "Line 1: 'Table B2' was not read");
    assert_refused("I began with h8\ni9 j7", "Line 1: 'I began with h8' may be a title or moves");
    assert_refused("My game: h8\ni9 j7", "may be a title or moves");
    assert_refused("After h8 came this: i9 j7", "may be a title or moves");
    assert_refused("My game: 5 1\n9 3", "may be a title or moves");
    assert_refused("Black: h8 j7\nWhite: i9 g7", "Line 2, move 3, 'White:'");
}

TEST(a_remark_that_may_hold_moves_is_named) {
    assert_games("h8 i9\nand then came j7 too", "h8 i9", "Line 2: 'and then came j7");
    assert_games("h8 i9\nSchwarz gewinnt", "h8 i9", "Line 2: 'Schwarz gewinnt' was not read");
    assert_games("h8 i9 1-0\nThank you", "h8 i9", NULL);
    assert_games(NATIVE "Later: c3 b1", "b2 a1", "Line 4: 'Later: c3 b1'");
    assert_games(NATIVE "Also: " SGF, "b2 a1", "Line 4: 'Also: ");
    assert_games("c3 was bad\n" NATIVE "Or was it b1?", "b2 a1", "(and 1 more such note)");
    assert_games("1\n" SGF "\n2\n" SGF " (; bye", "h8 i8 | h8 i8", NULL);
    assert_games(SGF "\n8,8,0\n9,9,0", "h8 i8", "Line 2: '8,8,0'");
    assert_games("(;GM[4];B[hh]\n(;W[ih])\n(;W[hh]))", "h8 i8", "Line 3: A variation was left out");
}

TEST(numbers_must_count_the_moves) {
    assert_games("1. h8 i9 3. j7 k7 5. a1", "h8 i9 j7 k7 a1", NULL);
    assert_games("1. h8\n1... i9\n2. j7", "h8 i9 j7", NULL);
    assert_games("0. h8 1. i9 2. j7", "h8 i9 j7", NULL);
    assert_refused("1. h8 i9  3. j7 k7\n2. a1 a2  4. a3 a4", "Line 2, move 5, '2.': This number");
    assert_refused("1. h8 i9 2. j7 k7 5. a1", "out of order");
    assert_refused("4. h8 i9", "move 1, '4.': This number is out of order");
    assert_refused("5. 1 9", "out of order");
    assert_refused("1,h8,3,j7\n2,i9,4,g7", "move 2, '3'");
}

TEST(a_result_ends_the_game) {
    static const char *const FIRST[] = {
        "1-0", "1:0",         "1 – 0",         "Black wins.",   "(first player won)",
        "B+R", "Result: 1-0", "White resigns", "1-0 black wins"};
    for (int i = 0; i < TTT_COUNT(FIRST); i++) {
        char text[128];
        assert_ends(ttt_format(text, sizeof text, FIVE " %s", FIRST[i]), 0, TTT_NO_FORFEIT);
        assert_ends(ttt_format(text, sizeof text, "h8 i9\n%s\n", FIRST[i]), 0, TTT_RESIGNED);
    }
    assert_ends("h8 i9\nWhite wins on time", 1, TTT_LOST_ON_TIME);
    assert_ends("Result: 0-1\nh8 i9", 1, TTT_RESIGNED);
    assert_ends("h8 i9 ½-½", TTT_NO_SEAT, TTT_AGREED_DRAW);
    assert_ends("5 1 9 3 2 8 7 4 6 Draw", TTT_NO_SEAT, TTT_NO_FORFEIT);
    assert_ends("1 4 2 5 3\nX wins!", 0, TTT_NO_FORFEIT);
    assert_ends("(;GM[4]RE[B+];W[hh];B[ih])", 0, TTT_RESIGNED);
    assert_int_equal(read_game("h8 i9 *").match.forfeit, TTT_NO_FORFEIT);
    assert_games("h8 i9 1-0\nh7 i8\n0-1\nb2", "h8 i9 | h7 i8 | b2", NULL);
    assert_refused(FIVE " 0-1", "The result '0-1' does not agree");
    assert_refused("h8 i9\nAnn wins", "Line 2: The result 'Ann wins' does not say which side");
    assert_refused("h8 i9 1-0 j7", "move 3, 'j7': The game is over");
    assert_games("<game bresult='0'><move>" FIVE "</move></game>", FIVE, "does not agree");
}

TEST(any_two_formats_can_share_a_file) {
    static const struct {
        const char *text, *moves;
    } PARTS[] = {
        {NATIVE, "b2 a1"},
        {PSQ "8,8,0\n9,9,0\n", "h8 i9"},
        {PSQ "8,8,0\nann\nbob\n-1\n1,Freestyle\n", "h8"},
        {SGF, "h8 i8"},
        {"<game><move>h8 g7</move></game>", "h8 g7"},
        {"1. h7 i8 2. j9\n", "h7 i8 j9"},
        {"[Black \"Ann\"]\n\n1. h6 i6 0-1\n", "h6 i6"},
        {"https://www.gomocalc.com/#/b2c3\n", "b2 c3"},
    };
    for (int i = 0; i < TTT_COUNT(PARTS); i++)
        for (int j = 0; j < TTT_COUNT(PARTS); j++) {
            char text[512], games[64];
            assert_games(ttt_format(text, sizeof text, "%s%s", PARTS[i].text, PARTS[j].text),
                         ttt_format(games, sizeof games, "%s | %s", PARTS[i].moves, PARTS[j].moves),
                         NULL);
        }
    assert_games("Game 1\n1. h8 i9\nGame 2\n1. h7", "h8 i9 | h7", NULL);
    assert_games(PSQ "8,8,0\nh7 i8 j9", "h8 | h7 i8 j9", NULL);
    assert_games("ann\nbob\n8,8,0\ncat\ndan\n7,7,0\n" SGF, "h8 | g7 | h8 i8", NULL);
}

TEST(piskvork_is_cut_short_only_if_its_last_move_lacks_what_the_others_have) {
    assert_refused(PSQ "8,8,0\n1", "'1': The file is cut short");
    assert_refused(PSQ "8,8,0\n10,\n", "'10,': The file is cut short");
    assert_refused(PSQ "8,8,0\n10,1\n\n" SGF, "cut short");
    assert_refused("ann\nbob\n8,8,0\n10,1", "cut short");
    assert_games(PSQ "8,8\n9,9", "h8 i9", NULL);
    assert_games(PSQ "8,8,0\n0", "h8", NULL);
    assert_games("Monday\nEvening\n5,1,9", "b2 a1 c3", NULL);
    assert_string_equal(read_game(file("old-gomocup.rec")).seats[1].name, "two");
}

TEST(playok_follows_the_players_through_a_swap) {
    ttt_table table = read_game("[Black \"Ann\"]\n[White \"Bob\"]\n[Result \"1-0\"]\n"
                                "[GameType \"61,13\"]\n1. h8 a1 2. i8 black 3. a3 j8");
    assert_moves(table, "h8 a1 i8 a3 j8");
    assert_int_equal(table.match.position.board.width, 13);
    assert_string_equal(table.seats[0].name, "Bob");
    assert_string_equal(table.seats[ttt_match_winner(&table.match)].name, "Ann");
    assert_string_equal(read_game(file("playok.txt")).seats[0].name, "one");
    assert_refused("[GameType \"20\"]\n1. e4 e5", "Line 1: This record is of another game");
    assert_refused("1. h8 -- 2. i9", "move 2, '--'");
}

TEST(rif_gives_its_players_and_results) {
    ttt_table table = read_game("<?xml version='1.0'?>\n<database><players>"
                                "<player id='2' name='Zoë' surname='B &amp; C'/><player id='1'/>"
                                "</players><games><game black='1' white='2' bresult='0.5'>"
                                "<move>h8 i9</move><info>a1</info></game></games></database>");
    assert_moves(table, "h8 i9");
    assert_string_equal(table.seats[1].name, "Zoë B & C");
    assert_int_equal(table.match.forfeit, TTT_AGREED_DRAW);
    assert_refused("\n<game>\n<move>h8\nh8</move></game>", "Line 4, move 2, 'h8': That square is");
    assert_refused("<game><move>h8 i9", "cut short");
    assert_refused("<game>\n<move>h8</game>", "Line 2: The XML is faulty");
    assert_refused("<!DOCTYPE game [<!ENTITY a 'h8'>]>\n<game><move>&a;</move></game>", "faulty");
}

static void assert_winners(const char *text, const char *winners) {
    Records records;
    assert_true(records_parse(&records, text, strlen(text), (ttt_board){0}));
    assert_int_equal(records.count, strlen(winners));
    for (int i = 0; i < records.count; i++) {
        const ttt_match *match = &records.tables[i].match;
        assert_int_equal(ttt_match_is_over(match) ? "=bw"[ttt_match_winner(match) + 1] : '*',
                         winners[i]);
    }
    records_free(&records);
}

TEST(a_result_stays_with_its_own_game) {
    assert_winners("Black wins\n1. h8 i9\n\nWhite wins\n1. g7 g8\n\nDraw\n1. e5 e6", "bw=");
    assert_winners("1. h8 i9\nBlack wins\n\n1. g7 g8\nWhite wins\n\n1. e5 e6", "bw*");
    assert_winners("1-0\nh8 i9\n0-1\ng7 g8", "bw");
    assert_winners("Game 1\n1. h8\nGame 2\nResult: 0-1\n1. g7 g8", "*w");
    assert_games("Ann - Bob 1-0\nh8 i9", "h8 i9", "'Ann - Bob 1-0' was not read");
    assert_games(NATIVE "Result: 1-0", "b2 a1", "'Result: 1-0' was not read");
    assert_games(SGF "\n1-0", "h8 i8", "'1-0' was not read");
}

TEST(chats_and_notes_read_as_they_are_meant) {
    static const char *const LISTS[] = {"Ann\n12:01\nh8 i9 j7",
                                        "12:01 Ann: h8 i9 j7",
                                        "- h8\n- i9\n- j7",
                                        "h8 -> i9 → j7",
                                        "h8 i9! j7?",
                                        "h 8\ni 9 j7",
                                        "A 15 move game\nh8 i9 j7",
                                        "Look at gomocalc.com/#/h8i9j7"};
    for (int i = 0; i < TTT_COUNT(LISTS); i++) assert_games(LISTS[i], "h8 i9 j7", NULL);
    assert_games("Game 1: h8 i9\nGame 2: g7 g8\nGame 3\nf6 f7", "h8 i9 | g7 g8 | f6 f7", NULL);
    assert_games("1 b2 c3\n2 a3 a2", "b2 c3 a3 a2", NULL);
    assert_games("1 b2 2 c3", "a1 b2 b1 c3", NULL);
    assert_games("1\n1. 5 1\n2\n1. 2 3", "b2 a1 | b1 c1", "Line 1: '1' was not read");
    assert_games("D4\n1. h8 2. h9", "h8 h9", "'D4' was not read");
    assert_games("Ann: 5\n1 9", "a1 c3", "'Ann: 5' was not read");
    assert_games(SGF ";B[jg])", "h8 i8", "';B[jg])' was not read");
    assert_games(PSQ "8,8,0\nann\nbob\n-1\n5,1,9", "h8 | b2 a1 c3", NULL);
    assert_refused("ｈ８\ni9 j7", "may be a title or moves");
    assert_refused("look at this game h8 i9 j7", "may be a title or moves");
    assert_refused("1... i9 2. j7", "out of order");
    assert_refused("<game><moves>h8</moves></game>", "has no <move>");
}

static int moves_on_line(const char *line, char error[256]) {
    ttt_match match = ttt_match_new(ttt_board_gomoku(), 1);
    return record_read_line(line, &match, error, 256) ? match.position.count : -1;
}

TEST(a_line_takes_what_a_list_takes) {
    static const char *const LINES[] = {"h8i9j7", "1. h8 i9 2. j7 1-0", "My game: h8 i9 j7",
                                        "Moves: h8-i9-j7", "https://www.gomocalc.com/#/h8i9j7"};
    char error[256];
    for (int i = 0; i < TTT_COUNT(LINES); i++) assert_int_equal(moves_on_line(LINES[i], error), 3);
    assert_int_equal(moves_on_line("", error), 0);
    assert_int_equal(moves_on_line("After h8 came this: i9 j7", error), -1);
    assert_int_equal(moves_on_line("h8h8", error), -1);
    assert_string_equal(error, "move 2, 'h8': That square is taken");
}

RUN_TESTS(CASE(a_result_stays_with_its_own_game), CASE(chats_and_notes_read_as_they_are_meant),
          CASE(the_files_give_their_games), CASE(a_title_never_hides_a_move),
          CASE(a_remark_that_may_hold_moves_is_named), CASE(numbers_must_count_the_moves),
          CASE(a_result_ends_the_game), CASE(any_two_formats_can_share_a_file),
          CASE(piskvork_is_cut_short_only_if_its_last_move_lacks_what_the_others_have),
          CASE(playok_follows_the_players_through_a_swap), CASE(rif_gives_its_players_and_results),
          CASE(a_line_takes_what_a_list_takes))
