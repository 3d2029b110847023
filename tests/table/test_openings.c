/* Even starts and Swap2, at a table and in the codec. */
#include <string.h>

#include "core/codec.h"
#include "support/pictures.h"
#include "support/test.h"
#include "table/table.h"

static ttt_table table_with(const char *board, ttt_opening opening, int computer) {
    ttt_setup setup = ttt_setup_usual(board_named(board));
    setup.opening = opening;
    if (computer != TTT_NO_SEAT) setup.seats[computer].computer = true;
    ttt_table table = ttt_table_new(&setup, 1);
    ttt_table_new_game(&table, &setup, 0);
    return table;
}

/* Whatever an action leaves must come back from its code. */
static ttt_refusal act(ttt_table *table, ttt_verb verb, int value) {
    ttt_refusal refusal = ttt_table_apply(table, (ttt_action){verb, value}, 0);
    ttt_play_code code;
    ttt_match read = ttt_match_new(table->match.start.board, 1);
    ttt_play_encode(&table->match, &code);
    assert_true(ttt_play_decode(code.bytes, code.size, &read) &&
                ttt_match_same_moves(&read, &table->match));
    assert_int_equal(read.opening, table->match.opening);
    assert_int_equal(read.swapping, table->match.swapping);
    assert_int_equal(read.swapped, table->match.swapped);
    return refusal;
}

static void place(ttt_table *table, int seat, int stones) {
    for (; stones > 0; stones--) {
        int cell = 2 * table->match.position.marks;
        assert_int_equal(ttt_match_turn(&table->match), seat);
        if (ttt_table_awaits_computer(table))
            assert_true(ttt_table_reply(table, table->match.revision, cell, 0));
        else
            assert_int_equal(act(table, TTT_PLACE, cell), TTT_ALLOWED);
    }
}

TEST(an_even_start_has_four_stones_that_cannot_be_withdrawn_and_varies) {
    static const char *const BOARDS[] = {"gomoku", "standard", "renju", "9,9,5", "20,9,5,exact"};
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        ttt_table table = table_with(BOARDS[i], TTT_EVEN_START, TTT_NO_SEAT);
        int changes = 0;
        for (int game = 0; game < 200; game++) {
            ttt_position start = table.match.start;
            assert_int_equal(start.marks, TTT_EVEN_STONES);
            assert_int_equal(start.turn, TTT_FIRST);
            assert_int_equal(act(&table, TTT_WITHDRAW, 0), TTT_NO_MOVES);
            assert_int_equal(act(&table, TTT_SWITCH_STARTER, 0), TTT_ALLOWED);
            assert_true(ttt_position_equal(&start, &table.match.start));
            assert_int_equal(act(&table, game % 2 ? TTT_START_OVER : TTT_SWITCH_MODE, 0),
                             TTT_ALLOWED);
            if (table.match.mode != TTT_PEACEFUL)
                assert_int_equal(act(&table, TTT_SWITCH_MODE, 0), TTT_ALLOWED);
            changes += !ttt_position_equal(&start, &table.match.start);
        }
        assert_true(changes > 190);
    }
}

TEST(other_boards_begin_empty_whatever_is_asked) {
    static const char *const BOARDS[] = {"classic", "8,15,5", "15,15,6", "15,15,5,gravity",
                                         "15,15,5,misere"};
    for (int i = 0; i < 2 * TTT_COUNT(BOARDS); i++) {
        ttt_match match =
            table_with(BOARDS[i / 2], i % 2 ? TTT_SWAP2 : TTT_EVEN_START, TTT_NO_SEAT).match;
        assert_true(match.opening == TTT_EMPTY_BOARD && !match.swapping && match.start.marks == 0);
    }
}

TEST(each_way_through_swap2_gives_the_chooser_the_side_that_they_took) {
    for (int way = 0; way < 4; way++) {
        ttt_table table = table_with("gomoku", TTT_SWAP2, TTT_NO_SEAT);
        ttt_side side = way % 2 ? TTT_FIRST : TTT_SECOND;
        assert_int_equal(act(&table, TTT_TAKE_SIDE, side), TTT_NOT_YOUR_TURN);
        place(&table, 0, 3);
        if (way >= 2) place(&table, 1, 2);
        if (way >= 2) assert_int_equal(act(&table, TTT_PLACE, 99), TTT_SIDES_NOT_TAKEN);
        assert_int_equal(ttt_table_can_hint(&table), TTT_SIDES_NOT_TAKEN);
        assert_int_equal(act(&table, TTT_TAKE_SIDE, side), TTT_ALLOWED);
        assert_int_equal(ttt_match_seat_of(&table.match, side), way < 2);
        assert_int_equal(ttt_match_chooser(&table.match, table.match.start.marks), way < 2);
        assert_int_equal(table.match.position.turn, TTT_SECOND);
        assert_int_equal(act(&table, TTT_WITHDRAW, 0), TTT_NO_MOVES);
        assert_int_equal(act(&table, TTT_TAKE_SIDE, side), TTT_NOT_YOUR_TURN);
        assert_int_equal(act(&table, TTT_START_OVER, 0), TTT_ALLOWED);
        assert_true(table.match.swapping && table.match.position.marks == 0);
    }
}

TEST(in_a_series_the_players_take_turns_to_place_and_a_game_counts_from_its_first_move) {
    ttt_table table = table_with("gomoku", TTT_SWAP2, TTT_NO_SEAT);
    ttt_table_play_series(&table, 5);
    place(&table, 0, 1);
    assert_int_equal(act(&table, TTT_RESIGN, 0), TTT_ALLOWED);
    assert_false(ttt_match_has_result(&table.match));
    for (int game = 0; game < 4; game++) {
        assert_int_equal(act(&table, TTT_START_OVER, 0), TTT_ALLOWED);
        place(&table, game % 2, 3);
        assert_int_equal(act(&table, TTT_TAKE_SIDE, game == 2 ? TTT_SECOND : TTT_FIRST),
                         TTT_ALLOWED);
        assert_int_equal(act(&table, TTT_PLACE, 99), TTT_ALLOWED);
        assert_int_equal(act(&table, TTT_RESIGN, 0), TTT_ALLOWED);
    }
    assert_int_equal(ttt_table_tally(&table).wins[1], 4);
}

TEST(a_withdrawal_in_swap2_goes_back_to_a_stone_of_the_person) {
    ttt_table table = table_with("gomoku", TTT_SWAP2, 1);
    place(&table, 0, 3);
    assert_int_equal(act(&table, TTT_TAKE_SIDE, TTT_FIRST), TTT_NOT_YOUR_TURN);
    place(&table, 1, 2);
    assert_int_equal(act(&table, TTT_WITHDRAW, 0), TTT_ALLOWED);
    assert_int_equal(table.match.position.marks, 2);
    table = table_with("gomoku", TTT_SWAP2, 0);
    place(&table, 0, 3);
    assert_int_equal(act(&table, TTT_WITHDRAW, 0), TTT_NO_MOVES);
}

TEST(a_code_with_an_impossible_opening_is_refused) {
    static const uint8_t CODES[][8] = {{1, 0xfe}, {2, 0xfe, 4}, {2, 0xfe, 1}, {3, 0xfe, 2, 0}};
    for (int i = 0; i < TTT_COUNT(CODES); i++) {
        ttt_match match = ttt_match_new(ttt_board_gomoku(), 1);
        assert_false(ttt_play_decode(CODES[i] + 1, CODES[i][0], &match));
    }
    ttt_match gomoku = ttt_match_new(ttt_board_gomoku(), 1),
              classic = ttt_match_new(ttt_board_classic(), 1);
    assert_false(ttt_play_decode((uint8_t[]){0xfe, 0, 1, 2, 3, 4, 5, 6}, 8, &gomoku));
    assert_false(ttt_play_decode((uint8_t[]){0xfe, 0}, 2, &classic));
}

TEST(no_even_start_is_another_one_turned_or_mirrored) {
    enum { STARTS = 16, IMAGES = 8, DRAWS = 4000 };
    static const char *const BOARDS[] = {"gomoku", "renju"};
    for (int i = 0; i < TTT_COUNT(BOARDS); i++) {
        static int met[DRAWS][TTT_EVEN_STONES];
        ttt_random random = {1};
        int kinds = 0;
        for (int draw = 0; draw < DRAWS; draw++) {
            ttt_even_start(board_named(BOARDS[i]), &random, met[kinds]);
            int earlier = 0;
            while (memcmp(met[earlier], met[kinds], sizeof *met) != 0) earlier++;
            kinds += earlier == kinds;
        }
        assert_int_equal(kinds, STARTS * IMAGES);
    }
}

RUN_TESTS(CASE(an_even_start_has_four_stones_that_cannot_be_withdrawn_and_varies),
          CASE(other_boards_begin_empty_whatever_is_asked),
          CASE(each_way_through_swap2_gives_the_chooser_the_side_that_they_took),
          CASE(in_a_series_the_players_take_turns_to_place_and_a_game_counts_from_its_first_move),
          CASE(a_withdrawal_in_swap2_goes_back_to_a_stone_of_the_person),
          CASE(a_code_with_an_impossible_opening_is_refused),
          CASE(no_even_start_is_another_one_turned_or_mirrored))
