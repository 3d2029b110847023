/* The end of a game, series, and what the players are called. */
#include <string.h>

#include "os/i18n.h"
#include "support/far_side.h"
#include "support/scratch.h"
#include "support/test.h"

#define STARTER_WINS "03142"
#define DRAW "402635718"
#define ANN_WON "'moves':[0,3,1,4,2],'winner':'PLAYER_X'," X_MAY("'rematch'")

static FlourishKind flourish(void) {
    Flourish shown;
    memcpy(&shown, first_of_kind(WIDGET_FLOURISH)->data, sizeof shown);
    return shown.kind;
}

/* Each move is the first free square. */
static void lose_to_the_computer(void) {
    for (; !ttt_match_is_over(&game.app.table.match); let_it_think())
        click_cells((char[]){(char)('0' + strcspn(board_text(), ".")), '\0'});
}

static void assert_result(const char *who, const char *how) {
    assert_string_equal(label("result"), who);
    assert_string_equal(label("how"), how);
}

TEST(a_win_a_draw_and_a_loss_each_end_in_their_own_way) {
    open_game();
    click_cells(STARTER_WINS);
    assert_result("O beat X!", "3 in a row, on move 5");
    assert_int_equal(flourish(), FLOURISH_BURST);
    click("play-again");
    assert_null(first_of_kind(WIDGET_FLOURISH));
    click_cells(DRAW);
    assert_result("Nobody wins", "No move is left");
    assert_int_equal(flourish(), FLOURISH_RING);
    open_table("classic", TTT_BEST);
    lose_to_the_computer();
    assert_result("Best won this time", "3 in a row, on move 6");
    assert_int_equal(flourish(), FLOURISH_DRIZZLE);
}

TEST(a_finished_game_does_not_celebrate_again_when_it_is_reopened) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    click_cells(STARTER_WINS);
    open_stored_game(folder);
    assert_string_equal(label("result"), "O beat X!");
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
    close_store();
}

static void assert_says_at(const char *name, const char *text) {
    assert_non_null(screen_callout(&game.screen));
    assert_string_equal(label("notice"), text);
    assert_memory_equal(&widget("notice")->rect, &square(name)->rect, sizeof(Rect));
}

TEST(a_refused_click_is_answered_at_its_square) {
    open_game();
    click_squares("a1 a1");
    assert_says_at("a1", "That square is taken");
    click_squares("a2 b1 b2 c1 c3");
    assert_says_at("c3", "The game is over. Press Play again");
    sit_down();
    tell_game(3, "'moves':[4,0]");
    click_squares("a1");
    assert_says_at("a1", "That square is taken");
    close_store();
}

TEST(a_line_that_is_too_long_says_why_it_did_not_win) {
    open_table("7,7,3,exact", PERSON);
    click_squares("a1 a7 b1 c7 d1 e7 c1");
    assert_says_at("c1", "That line is too long to win");
}

static void start_series(void) {
    click("new-game");
    click("seat.1.person");
    click("best-of.3");
    click("start");
}

TEST(a_series_alternates_its_starter_and_outlasts_a_restart) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    click_cells(STARTER_WINS);
    start_series();
    assert_string_equal(label("tally.0"), "0");
    click_cells(STARTER_WINS);
    click("play-again");
    assert_string_equal(label("status"), "X to move");
    open_stored_game(folder);
    assert_string_equal(label("subtitle"), "Classic · Best of 3");
    click_cells(DRAW);
    click("play-again");
    click_cells(STARTER_WINS);
    assert_string_equal(label("result"), "O wins the series!");
    click("play-again");
    assert_string_equal(label("tally.0"), "0");
    assert_string_equal(label("subtitle"), "Classic · Best of 3");
    close_store();
}

TEST(withdrawing_the_last_move_of_a_series_reopens_it) {
    open_game();
    start_series();
    click_cells(STARTER_WINS);
    click("play-again");
    click_cells("031485");
    assert_string_equal(label("result"), "O wins the series!");
    click("withdraw");
    assert_string_equal(label("tally.0"), "1");
    click_cells("62");
    assert_string_equal(label("result"), "X beat O!");
}

TEST(a_series_goes_on_when_a_game_is_played_from_its_review) {
    open_game();
    start_series();
    click_cells(STARTER_WINS);
    assert_string_equal(label("play-again"), "Next game");
    click("review");
    click("previous");
    click("play-on");
    assert_string_equal(label("subtitle"), "Classic · Best of 3");
}

TEST(a_game_with_no_move_is_not_called_a_victory) {
    open_game();
    click("mode");
    wait_ms(2000);
    assert_result("O ran out of time", "No move, so not counted");
    assert_null(first_of_kind(WIDGET_FLOURISH));
}

static void assert_names(const char *id, const char *name) {
    if (!strstr(label(id), name)) fail_msg("%s says '%s', not %s", id, label(id), name);
}

TEST(a_player_has_one_name_on_every_page_in_every_language) {
    for (int language = LANGUAGES - 1; language >= LANGUAGE_ENGLISH; language--) {
        i18n_choose(language);
        const char *best = _("Best"), *you = _("You");
        open_stored_game(scratch_folder());
        click("new-game");
        click("seat.1.best");
        assert_names("start", best);
        click("start");
        lose_to_the_computer();
        assert_names("status", best);
        assert_names("result", best);
        assert_string_equal(label("tally.0.name"), you);
        assert_string_equal(label("tally.1.name"), best);
        click("review");
        assert_names("move", best);
        click("games");
        assert_names("row.0", you);
        assert_names("row.0", best);
        assert_names("row.0.result", best);
        click("rankings");
        assert_string_equal(label("row.0"), you);
    }
    close_store();
}

TEST(an_online_game_is_kept_once_under_history) {
    sit_down();
    tell_game(3, ANN_WON);
    tell_game(4, ANN_WON);
    assert_result("You beat Bob!", "3 in a row, on move 5");
    assert_string_equal(label("tally.1.name"), "Ann");
    click("games");
    assert_string_equal(label("row.0"), "Ann against Bob");
    assert_string_equal(label("row.0.details"), "Classic · 5 moves · online");
    assert_false(is_shown("row.1"));
    click("review");
    assert_string_equal(label("move"), "Move 5 of 5: Ann played c1");
    close_store();
}

TEST(a_game_that_was_only_watched_is_not_kept) {
    connect_to("example.test/game/k");
    tell_game(1, ANN_WON);
    assert_string_equal(label("result"), "Ann beat Bob!");
    click("games");
    assert_true(is_shown("empty"));
    close_store();
}

TEST(an_online_game_that_ends_while_the_lobby_is_open_is_kept) {
    sit_down();
    click("back");
    list_game(request_to("state=finished"), ANN_WON);
    click("games");
    assert_string_equal(label("row.0.result"), "Ann won");
    close_store();
}

RUN_TESTS(CASE(a_win_a_draw_and_a_loss_each_end_in_their_own_way),
          CASE(a_finished_game_does_not_celebrate_again_when_it_is_reopened),
          CASE(a_refused_click_is_answered_at_its_square),
          CASE(a_line_that_is_too_long_says_why_it_did_not_win),
          CASE(a_series_alternates_its_starter_and_outlasts_a_restart),
          CASE(withdrawing_the_last_move_of_a_series_reopens_it),
          CASE(a_player_has_one_name_on_every_page_in_every_language),
          CASE(an_online_game_is_kept_once_under_history),
          CASE(a_game_that_was_only_watched_is_not_kept),
          CASE(an_online_game_that_ends_while_the_lobby_is_open_is_kept),
          CASE(a_series_goes_on_when_a_game_is_played_from_its_review),
          CASE(a_game_with_no_move_is_not_called_a_victory))
