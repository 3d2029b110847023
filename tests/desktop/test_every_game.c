/* What must work in each game of the table. */
#include <string.h>

#include "core/format.h"
#include "core/notation.h"
#include "core/variant.h"
#include "support/far_side.h"
#include "support/scratch.h"
#include "support/test.h"

static const ttt_match *const match = &game.app.table.match;

static void for_each_game(void (*check)(const ttt_named_game *named)) {
    const ttt_named_game *games[TTT_MOST_GAMES];
    for (int i = 0, count = ttt_named_games(games); i < count; i++) check(games[i]);
    close_store();
}

static void choose(const ttt_named_game *named) {
    char id[WIDGET_ID_SIZE];
    click("new-game");
    click(ttt_format(id, sizeof id, "board.%s", named->name));
    assert_string_equal(label(id), named->title);
}

static void check_card(const ttt_named_game *named) {
    open_table("5,5,4", PERSON);
    choose(named);
    click("start");
    assert_true(ttt_board_equal(match->position.board, named->board));
    assert_non_null(strstr(label("subtitle"), named->title));
    assert_string_equal(label("summary"), named->summary);
    click("new-game");
    assert_string_equal(label(game.screen.home), named->title);
}

TEST(its_card_starts_it_and_is_chosen_the_next_time) {
    for_each_game(check_card);
}

static void check_three_clicks(const ttt_named_game *named) {
    open_game();
    click_cells("03142");
    choose(named);
    click("start");
    assert_true(ttt_board_equal(match->position.board, named->board));
    assert_string_equal(label("status"), "Your move");
    assert_string_equal(label("tally.1.name"), "Medium");
}

TEST(it_is_three_clicks_to_play_the_computer) {
    for_each_game(check_three_clicks);
}

static void check_buttons(const ttt_named_game *named) {
    ttt_random random = {1};
    open_table(named->name, PERSON);
    click("switch-starter");
    assert_string_equal(label("status"), "X to move");
    play_at_random(&random, TTT_MAX_MOVES);
    ttt_position end = match->position;
    int winner = ttt_match_winner(match);
    assert_string_equal(label("status"), winner == TTT_NO_SEAT ? "Draw"
                                         : winner              ? "X wins"
                                                               : "O wins");
    click("withdraw");
    assert_int_equal(match->position.count, end.count - 1);
    press_ctrl('y');
    assert_true(ttt_position_equal(&match->position, &end));
    click("theme");
    click("randomize");
    click("start-over");
    assert_true(ttt_match_is_blank(match) && game.app.table.randomize);
    assert_int_equal(game.app.settings.theme, 1);
    click("mode");
    click(game.screen.home);
    wait_ms(match->move_ms);
    assert_int_equal(match->position.count, 1);
    assert_non_null(strstr(label("status"), "wins on time"));
}

TEST(the_six_buttons_and_both_modes_work) {
    for_each_game(check_buttons);
}

static void check_hint(const ttt_named_game *named) {
    open_table(named->name, TTT_EASY);
    press_key(KEY_TAB);
    press_key(KEY_ENTER);
    let_it_think();
    assert_int_equal(match->position.count, 2);
    press_key('h');
    let_it_think();
    int hint = game.app.turn.hint.move;
    assert_true(widget("cell.0")[hint].look.flags & LOOK_SUGGESTED);
    press_key(KEY_ENTER);
    assert_int_equal(match->position.last, hint);
}

TEST(the_computer_answers_and_enter_plays_a_hint) {
    for_each_game(check_hint);
}

static void check_review(const ttt_named_game *named) {
    ttt_random random = {2};
    open_table(named->name, PERSON);
    play_at_random(&random, TTT_MAX_MOVES);
    ttt_position earlier = ttt_match_position_at(match, match->position.count - 1);
    click("review");
    let_it_think();
    assert_false(is_shown("progress"));
    press_key(KEY_END);
    click("previous");
    click("play-on");
    assert_true(ttt_position_equal(&match->position, &earlier));
}

TEST(it_is_reviewed_and_played_on) {
    for_each_game(check_review);
}

static void check_resuming(const ttt_named_game *named) {
    const char *folder = scratch_folder();
    open_stored_game(folder);
    choose(named);
    click("seat.1.person");
    click("start");
    click_squares(named->sample);
    open_stored_game(folder);
    ttt_position sample = ttt_position_after(named->board, named->sample);
    assert_true(sample.count > 0 && ttt_position_equal(&match->position, &sample));
    click("games");
    click("board.next");
    assert_string_equal(label("board"), named->title);
    assert_non_null(strstr(label("row.0.details"), named->title));
}

TEST(it_is_resumed_and_listed_under_its_title) {
    for_each_game(check_resuming);
}

static void check_help(const ttt_named_game *named) {
    const char *legend = ttt_variant_of(named->board.kind)->legend;
    open_table(named->name, PERSON);
    click("help");
    assert_string_equal(label("game"), named->title);
    assert_non_null(strstr(label("rules"), ttt_rules_text(named->board)));
    if (legend) assert_non_null(strstr(label("rules"), legend));
    const Picture *picture = widget("picture")->data;
    int marks = 0;
    for (int cell = 0; cell < picture->width * picture->height; cell++)
        marks += picture->marks[cell] > 0;
    assert_int_equal(marks, ttt_position_after(named->board, named->sample).marks);
}

TEST(help_gives_its_rules_and_the_whole_of_its_sample) {
    for_each_game(check_help);
}

static void check_invitation(const ttt_named_game *named) {
    char wanted[64];
    enter_lobby();
    for (int steps = 0; strcmp(label("board"), named->title) != 0; steps++) {
        assert_in_range(steps, 0, MOST_PRESETS);
        click("board.next");
    }
    click("invite");
    ttt_format(wanted, sizeof wanted, "\"board_type\":\"%s\"", named->name);
    assert_non_null(strstr(last_request.body, wanted));
}

TEST(a_friend_can_be_invited_to_it) {
    for_each_game(check_invitation);
}

TEST(a_board_that_only_one_end_knows_is_explained) {
    sit_down();
    tell_game(3, "'board_type':'hexagons'");
    assert_string_equal(game.screen.name, "lobby");
    assert_non_null(strstr(label("notice"), "cannot play “hexagons”"));
    list_game(request_to("user/games?limit"), "'board_type':'9,9,5,torus'");
    assert_non_null(strstr(label("notice"), "cannot play “9,9,5,torus”"));
    click("invite");
    refuse(&last_request, "bad-board");
    assert_string_equal(label("notice"), "This server is older, and does not know that board");
    close_store();
}

RUN_TESTS(CASE(it_is_three_clicks_to_play_the_computer),
          CASE(its_card_starts_it_and_is_chosen_the_next_time),
          CASE(the_six_buttons_and_both_modes_work),
          CASE(the_computer_answers_and_enter_plays_a_hint), CASE(it_is_reviewed_and_played_on),
          CASE(it_is_resumed_and_listed_under_its_title),
          CASE(help_gives_its_rules_and_the_whole_of_its_sample),
          CASE(a_friend_can_be_invited_to_it), CASE(a_board_that_only_one_end_knows_is_explained))
