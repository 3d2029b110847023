/* Even starts and Swap2 in the window. */
#include <string.h>

#include "support/player.h"
#include "support/test.h"

static void start_gomoku(const char *opening, bool computer) {
    open_game();
    press_key('n');
    click("change");
    assert_false(is_shown(opening));
    click("change");
    click("board.gomoku");
    click(computer ? "seat.1.computer" : "seat.1.person");
    click("change");
    click(opening);
    click("start");
}

TEST(an_even_start_comes_again_with_the_next_game) {
    start_gomoku("opening.even", false);
    const ttt_match *match = &game.app.table.match;
    assert_int_equal(match->position.marks, 4);
    assert_non_null(strstr(label("summary"), "neither side is ahead"));
    click_squares("a1 a2");
    click("start-over");
    assert_int_equal(match->position.marks, 4);
}

TEST(two_people_play_swap2_with_two_more_stones) {
    start_gomoku("opening.swap2", false);
    click_squares("h8 h9");
    assert_false(is_shown("take-first"));
    click_squares("k11");
    assert_string_equal(label("status"), "Player 2 to move");
    assert_true(is_shown("take-first"));
    click_squares("a1 a3 a5");
    assert_string_equal(label("notice"), "A side must be picked first");
    click("take-second");
    assert_string_equal(label("status"), "Player 1 to move");
    assert_string_equal(label("summary"), "Player 1 swaps, so the stones change hands.");
    assert_int_equal(game.app.table.match.starter, 1);
    assert_int_equal(game.app.table.match.start.marks, 5);
}

TEST(the_computer_takes_the_side_that_a_person_made_too_strong) {
    start_gomoku("opening.swap2", true);
    click_squares("h8 a1 i8");
    let_it_think();
    assert_int_equal(game.app.table.match.starter, 1);
    assert_string_equal(label("status"), "Your move");
    assert_non_null(strstr(label("summary"), "Medium swaps"));
}

TEST(a_link_offers_an_even_start_but_not_swap2) {
    open_game();
    press_key('n');
    click("board.renju");
    click("change");
    click("opening.swap2");
    click("friend");
    assert_false(is_enabled("opening.swap2"));
    click("use-server");
    assert_string_equal(label("board"), "Renju · Even start");
    click("board.prev");
    assert_string_equal(label("board"), "Renju");
    click("board.prev");
    assert_string_equal(label("board"), "Standard · Even start");
}

RUN_TESTS(CASE(an_even_start_comes_again_with_the_next_game),
          CASE(two_people_play_swap2_with_two_more_stones),
          CASE(the_computer_takes_the_side_that_a_person_made_too_strong),
          CASE(a_link_offers_an_even_start_but_not_swap2))
