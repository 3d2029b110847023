#include <string.h>

#include "core/format.h"
#include "support/test.h"
#include "table/board_text.h"

static char text[TTT_BOARD_TEXT_SIZE];

static ttt_table table_after(ttt_board board, const char *first_mark, const int *cells, int count) {
    ttt_setup setup = ttt_setup_usual(board);
    ttt_copy(setup.seats[0].mark, TTT_MARK_SIZE, first_mark);
    ttt_table table = ttt_table_new(&setup, 1);
    for (int i = 0; i < count; i++)
        assert_int_equal(ttt_table_apply(&table, (ttt_action){TTT_PLACE, cells[i]}, 0),
                         TTT_ALLOWED);
    return table;
}

TEST(the_large_and_compact_styles) {
    ttt_table table = table_after(ttt_board_classic(), "O", (int[]){0, 4}, 2);
    assert_string_equal(ttt_board_text(&table, TTT_STYLE_COMPACT, false, text),
                        "O|2|3\n4|X|6\n7|8|9\n");
    assert_non_null(strstr(ttt_board_text(&table, TTT_STYLE_LARGE, false, text),
                           "+-------+-------+-------+\n"
                           "|       |       |       |\n"
                           "|   4   |   X   |   6   |\n"
                           "|       |       |       |\n"
                           "+-------+-------+-------+\n"));
}

TEST(a_wide_mark_widens_every_column) {
    ttt_table table =
        table_after((ttt_board){.width = 4, .height = 3, .k = 3}, "語", (int[]){0, 5}, 2);
    assert_string_equal(ttt_board_text(&table, TTT_STYLE_PLAIN, false, text), "   a  b  c  d\n"
                                                                              " 1 語 .  .  .\n"
                                                                              " 2 .  X  .  .\n"
                                                                              " 3 .  .  .  .\n");
}

TEST(the_longest_text_fits) {
    ttt_table table = table_after(ttt_board_gomoku(), "O", NULL, 0);
    for (int seat = 0; seat < TTT_SEATS; seat++)
        memset(table.seats[seat].mark, 'a', TTT_MARK_SIZE - 1);
    memset(table.match.position.cells, TTT_FIRST, TTT_MAX_CELLS);
    assert_in_range(strlen(ttt_board_text(&table, TTT_STYLE_PLAIN, true, text)), 9000,
                    TTT_BOARD_TEXT_SIZE - 1000);
}

RUN_TESTS(CASE(the_large_and_compact_styles), CASE(a_wide_mark_widens_every_column),
          CASE(the_longest_text_fits))
