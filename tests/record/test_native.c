#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "reading.h"

#define CLASSIC "Tic-Tac-Toe record 1\nBoard: classic\n"

/* People have files like this one, so it must never be edited to suit the reader. */
TEST(version_1_opens) {
    char text[RECORD_TEXT_SIZE];
    load_sample(0, text);
    ttt_table table = read_game(text);
    assert_string_equal(ttt_board_name(table.match.position.board).text, "4,4,3");
    assert_string_equal(table.seats[0].name, "Zoë");
    assert_string_equal(table.seats[0].mark, "★");
    assert_true(!table.seats[0].computer && table.seats[1].computer);
    assert_int_equal(table.seats[1].level, TTT_HARD);
    assert_int_equal(table.match.starter, 1);
    assert_int_equal(table.match.mode, TTT_COMPETITIVE);
    assert_int_equal(table.match.move_ms, 5000);
    assert_int_equal(table.notes, TTT_HINTED | TTT_WITHDREW | TTT_IMPORTED);
    assert_int_equal(table.match.forfeit, TTT_RESIGNED);
    assert_int_equal(ttt_match_winner(&table.match), 1);
    assert_moves(table, "b2 a1 c3");
}

TEST(version_2_opens_and_is_written_only_for_an_agreed_draw) {
    char text[RECORD_TEXT_SIZE], written[RECORD_TEXT_SIZE];
    load_file("version-2.ttt", text);
    ttt_table table = read_game(text);
    assert_moves(table, "h8 i8 g7 i9");
    assert_true(ttt_match_is_over(&table.match));
    assert_int_equal(ttt_match_winner(&table.match), TTT_NO_SEAT);
    assert_string_equal(record_write(&table, written), text);
    table.match.forfeit = TTT_RESIGNED;
    assert_non_null(strstr(record_write(&table, written), "record 1\n"));
}

static void seat_anyone(ttt_seat *seat, ttt_random *random, int index) {
    static const char *const NAMES[TTT_SEATS][5] = {
        {"", "Moves: a1", "Tic-Tac-Toe record 2", "(;GM[4]CA[GB2312])", "> `a\u00a0 b`"},
        {"", "Piskvorky 15x15", "\"美咲\", %s; \\", "hard",
         "0123456789012345678901234567890👩‍👩‍👧"}};
    static const char *const MARKS[TTT_SEATS][3] = {{"X", ":", "🇳🇴"}, {"O", ">", "é"}};
    ttt_copy(seat->mark, TTT_MARK_SIZE, MARKS[index][ttt_random_below(random, 3)]);
    seat->computer = ttt_random_below(random, 4) == 0;
    seat->level = (ttt_level)ttt_random_below(random, TTT_LEVELS);
    if (!seat->computer)
        assert_int_equal(ttt_name_clean(NAMES[index][ttt_random_below(random, 5)], seat->name), 0);
}

static ttt_table any_game(ttt_random *random) {
    ttt_board boards[] = {ttt_board_classic(),
                          ttt_board_gomoku(),
                          ttt_board_ultimate(),
                          {.width = 3, .height = 15, .k = 6}};
    ttt_setup setup = ttt_setup_usual(boards[ttt_random_below(random, TTT_COUNT(boards))]);
    for (int i = 0; i < TTT_SEATS; i++) seat_anyone(&setup.seats[i], random, i);
    setup.move_ms = 50 * (1 + ttt_random_below(random, 2000));
    ttt_table table = ttt_table_new(&setup, 0);
    ttt_match *match = &table.match;
    match->starter = ttt_random_below(random, TTT_SEATS);
    table.notes = ttt_random_below(random, TTT_IMPORTED);
    int left = ttt_random_below(random, ttt_board_cells(setup.board) + 1), legal[TTT_MAX_CELLS];
    while (left-- && !ttt_match_is_over(match)) {
        int cell = legal[ttt_random_below(random, ttt_position_legal(&match->position, legal))];
        assert_int_equal(ttt_match_apply(match, (ttt_action){TTT_PLACE, cell}, 0), TTT_ALLOWED);
    }
    if (!ttt_match_is_over(match)) match->forfeit = (ttt_forfeit)ttt_random_below(random, 4);
    match->forfeiter = ttt_random_below(random, TTT_SEATS);
    if (ttt_match_is_over(match)) match->mode = (ttt_mode)ttt_random_below(random, 2);
    return table;
}

TEST(any_game_reads_back_the_same) {
    ttt_random random = {1};
    for (int i = 0; i < 1500; i++) {
        char text[RECORD_TEXT_SIZE];
        ttt_table table = any_game(&random), read = read_game(record_write(&table, text));
        assert_same_game(&table, &read);
    }
}

TEST(a_record_survives_a_chat_and_an_editor) {
    assert_moves(
        read_game("Look:\n```\n" CLASSIC "Event: 1 2\nMoves: b2\na1\nRound 2: 3\n```\nWell?"),
        "b2 a1");
    assert_moves(read_game("> Tic-Tac-Toe record 1\n> Board: classic\n> Moves: 5\n> 1\n"), "b2 a1");
    assert_string_equal(read_game(CLASSIC "mark1 : x\nMoves:").seats[1].mark, "O");
    assert_int_equal(read_game(CLASSIC "Mode: competitive\nMoves: 5").match.mode, TTT_PEACEFUL);
}

TEST(a_name_that_fills_its_bytes_reads_back_whole) {
    static const char ACCENT[] = "\u0301";
    for (size_t size = TTT_NAME_SIZE - 6; size < TTT_NAME_SIZE; size++) {
        ttt_table table = read_game(CLASSIC "Moves: b2");
        char *name = ttt_copy(table.seats[0].name, TTT_NAME_SIZE, size % 2 ? "q" : "qq");
        for (size_t at = strlen(name); at < size; at += strlen(ACCENT))
            ttt_copy(name + at, TTT_NAME_SIZE - at, ACCENT);
        char text[RECORD_TEXT_SIZE];
        assert_string_equal(read_game(record_write(&table, text)).seats[0].name, name);
    }
}

TEST(faults_are_named) {
    assert_refused("Tic-Tac-Toe record 3\nGrid: hex", "version 3, and needs a newer");
    assert_refused("Board: ultimate\nMoves: e5", "lacks its first line");
    assert_refused(CLASSIC, "no 'Moves:' line");
    assert_refused(CLASSIC "Moves: b2\n\na1 b2", "Line 5, move 3, 'b2': That square is taken");
    assert_refused(CLASSIC "Moves: b2\noops\na1", "Line 4, move 2, 'oops'");
    assert_refused(CLASSIC "Moves: b2\na1 :)", "Line 4, move 3, ':)'");
    assert_refused(CLASSIC "Moves: 1 4 2 5 3\nResigned: 1", "already ended");
    assert_refused(CLASSIC "Board: gomoku\nMoves:", "Line 3: 'Board' is given twice");
    assert_refused(CLASSIC "Starter: 3\nMoves:", "it takes 1 or 2");
    assert_refused(CLASSIC "Seconds: 0\nMoves:", "'Seconds' cannot be '0'");
    assert_refused(CLASSIC "Computer 1: \x1b[2J\nMoves:", "cannot be '?[2J'");
    assert_refused(CLASSIC "Mark 1: X\nMark 2: x\nMoves:", "different marks");
    assert_refused("Tic-Tac-Toe record 1\nBoard: 19,19,5\nMoves:", "sides of 3 to 15");
}

RUN_TESTS(CASE(version_1_opens), CASE(version_2_opens_and_is_written_only_for_an_agreed_draw),
          CASE(any_game_reads_back_the_same), CASE(a_record_survives_a_chat_and_an_editor),
          CASE(a_name_that_fills_its_bytes_reads_back_whole), CASE(faults_are_named))
