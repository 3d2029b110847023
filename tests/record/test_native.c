#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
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

static int version_written(const char *board) {
    char text[RECORD_TEXT_SIZE];
    ttt_table table =
        read_game(ttt_format(text, sizeof text, "Tic-Tac-Toe record 3\nBoard: %s\nMoves:", board));
    return record_write(&table, text)[strlen("Tic-Tac-Toe record ")] - '0';
}

TEST(version_3_opens_and_is_written_only_for_what_is_new_in_it) {
    char text[RECORD_TEXT_SIZE], written[RECORD_TEXT_SIZE];
    load_file("version-3.ttt", text);
    ttt_table table = read_game(text);
    assert_string_equal(record_position_text(&table.match.position).text, "..../o.../xx../xox. o");
    assert_int_equal(ttt_match_turn(&table.match), 0);
    assert_string_equal(record_write(&table, written), text);
    assert_int_equal(version_written("ultimate"), 1);
    assert_int_equal(version_written("15,15,6"), 1);
    assert_int_equal(version_written("3,16,3"), 3);
    assert_int_equal(version_written("vanishing"), 3);
    assert_int_equal(version_written("classic\nStart position: .../.../... o"), 3);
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

static ttt_board any_board(ttt_random *random) {
    static const ttt_board OTHERS[] = {{3, 15, 6, TTT_IN_A_ROW}, {20, 20, 5, TTT_EXACT}};
    const ttt_named_game *games[TTT_MOST_GAMES];
    int count = ttt_named_games(games), index = ttt_random_below(random, count + TTT_COUNT(OTHERS));
    return index < count ? games[index]->board : OTHERS[index - count];
}

/* Marks in the bottom row suit every game that takes a position. */
static void set_up_anyhow(ttt_match *match, ttt_random *random) {
    ttt_board board = match->position.board;
    uint8_t cells[TTT_MAX_CELLS] = {0};
    for (int i = 1; i <= board.width; i++)
        cells[ttt_board_cells(board) - i] = (uint8_t)ttt_random_below(random, 3);
    ttt_position start;
    if (!ttt_position_set_up(&start, board, cells, TTT_FIRST + ttt_random_below(random, 2)))
        ttt_match_start_from(match, &start);
}

static ttt_table any_game(ttt_random *random) {
    ttt_setup setup = ttt_setup_usual(any_board(random));
    for (int i = 0; i < TTT_SEATS; i++) seat_anyone(&setup.seats[i], random, i);
    setup.move_ms = 50 * (1 + ttt_random_below(random, 2000));
    ttt_table table = ttt_table_new(&setup, 0);
    ttt_match *match = &table.match;
    match->starter = ttt_random_below(random, TTT_SEATS);
    if (ttt_random_below(random, 3) == 0) set_up_anyhow(match, random);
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

TEST(a_game_that_fits_sgf_reads_back_with_its_moves_names_and_result) {
    ttt_random random = {2};
    int fitted = 0;
    for (int i = 0; i < 600; i++) {
        char text[RECORD_TEXT_SIZE];
        ttt_table table = any_game(&random);
        if (!record_fits_sgf(&table)) continue;
        fitted++;
        ttt_table read = read_game(write_sgf(&table, text));
        assert_true(ttt_match_same_moves(&table.match, &read.match));
        assert_int_equal(ttt_match_result(&read.match), ttt_match_result(&table.match));
        assert_int_equal(read.match.forfeit, table.match.forfeit);
        const ttt_seat *black = &table.seats[table.match.starter];
        if (!black->computer) assert_string_equal(read.seats[0].name, black->name);
    }
    assert_in_range(fitted, 100, 500);
}

TEST(the_longest_records_fit) {
    ttt_setup setup = ttt_setup_usual((ttt_board){TTT_MAX_SIDE, TTT_MAX_SIDE, 5, TTT_EXACT});
    ttt_table table = ttt_table_new(&setup, 0);
    for (int seat = 0; seat < TTT_SEATS; seat++) {
        memset(table.seats[seat].name, ']', TTT_NAME_SIZE - 1);
        memset(table.seats[seat].mark, 'm', TTT_MARK_SIZE - 1);
    }
    table.match.start.turn = TTT_SECOND;
    table.match.position.count = TTT_MAX_MOVES;
    for (int i = 0; i < TTT_MAX_MOVES; i++) table.match.moves[i] = TTT_MAX_CELLS - 1;
    char text[RECORD_TEXT_SIZE];
    assert_in_range(strlen(record_write(&table, text)), 3000, RECORD_TEXT_SIZE - 256);
    assert_in_range(strlen(write_sgf(&table, text)), 4000, RECORD_TEXT_SIZE - 256);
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

TEST(version_4_opens_and_is_written_only_for_the_levels_that_are_new_in_it) {
    char text[RECORD_TEXT_SIZE], written[RECORD_TEXT_SIZE];
    load_file("version-4.ttt", text);
    ttt_table table = read_game(text);
    assert_int_equal(ttt_rung_of(table.seats[1].level), 6);
    assert_string_equal(record_write(&table, written), text);
    table.seats[1].level = TTT_HARD;
    assert_non_null(strstr(record_write(&table, written), "record 1\n"));
}

TEST(faults_are_named) {
    assert_refused("Tic-Tac-Toe record 5\nGrid: hex", "version 5, and needs a newer");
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
    assert_refused("Tic-Tac-Toe record 1\nBoard: 21,21,5\nMoves:", "Sides are from 3 to 20");
    assert_refused(CLASSIC "Start position: x../.../...\nMoves:", "Line 3: After the position");
    assert_refused(CLASSIC "Start position: x../.../... o b2\nMoves:", "but no moves");
}

RUN_TESTS(CASE(version_1_opens), CASE(version_2_opens_and_is_written_only_for_an_agreed_draw),
          CASE(version_3_opens_and_is_written_only_for_what_is_new_in_it),
          CASE(version_4_opens_and_is_written_only_for_the_levels_that_are_new_in_it),
          CASE(any_game_reads_back_the_same),
          CASE(a_game_that_fits_sgf_reads_back_with_its_moves_names_and_result),
          CASE(the_longest_records_fit), CASE(a_record_survives_a_chat_and_an_editor),
          CASE(a_name_that_fills_its_bytes_reads_back_whole), CASE(faults_are_named))
