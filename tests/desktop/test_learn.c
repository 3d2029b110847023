/* The ladder, the puzzles and the lessons, as a player meets them. */
#include <stdio.h>
#include <string.h>

#include "core/format.h"
#include "support/player.h"
#include "support/scratch.h"
#include "support/test.h"

static const char *folder;

static void open_fresh(void) {
    folder = scratch_folder();
    open_stored_game(folder);
    wait_ms(1);
}

static void reopen(void) {
    open_stored_game(folder);
    wait_ms(1);
}

static void start_against(const char *level) {
    char id[WIDGET_ID_SIZE];
    click("new-game");
    click("seat.1.computer");
    click(ttt_format(id, sizeof id, "seat.1.%s", level));
    click("start");
}

/* The player's moves and the computer's, by their cells. */
static void play_out(const char *cells) {
    for (; *cells; cells++) {
        if (ttt_table_awaits_computer(&game.app.table)) {
            game.app.turn.reply = *cells - '0';
            wait_ms(1000);
        } else {
            click_cells((char[]){*cells, '\0'});
        }
    }
}

static int number_in(const char *id) {
    int number = 0;
    assert_int_equal(sscanf(label(id), "%*[^0-9]%d", &number), 1);
    return number;
}

TEST(a_win_shows_its_gain_and_leads_up_the_ladder) {
    open_fresh();
    start_against("random");
    assert_string_equal(label("character"), "This chick pecks wherever she likes.");
    play_out("03142");
    assert_non_null(strstr(label("rating"), " (+"));
    int rating = number_in("rating");
    assert_string_equal(label("next-opponent"), "Play Frog");
    click("next-opponent");
    assert_string_equal(label("subtitle"), "Classic · against Frog");
    reopen();
    click("new-game");
    assert_true(is_shown("seat.1.random.beaten") && !is_shown("seat.1.frog.beaten"));
    assert_int_equal(number_in("rating"), rating);
    click("rating");
    assert_true(is_shown("rating.plot"));
    assert_int_equal(number_in("rating"), rating);
    close_store();
}

TEST(a_game_with_a_withdrawal_is_not_rated) {
    open_fresh();
    start_against("easy");
    play_out("03142");
    click("withdraw");
    click_cells("2");
    assert_string_equal(label("rating"), "Not rated");
    click("new-game");
    assert_false(is_shown("rating") || is_shown("seat.1.easy.beaten"));
    close_store();
}

TEST(a_narrow_game_shows_fewer_rungs) {
    open_fresh();
    click("new-game");
    assert_true(is_shown("seat.1.frog") && !is_shown("seat.1.fox"));
    click("board.gomoku");
    click("seat.1.fox");
    click("board.classic");
    assert_string_equal(label("start"), "Play Fox");
    assert_true(is_shown("seat.1.fox"));
    close_store();
}

TEST(the_first_game_of_a_kind_offers_its_lesson_once_to_each_player) {
    open_fresh();
    assert_true(is_shown("lesson"));
    reopen();
    click_cells("4");
    assert_true(is_shown("lesson"));
    click("start-over");
    assert_false(is_shown("lesson"));
    reopen();
    assert_false(is_shown("lesson"));
    seat_people("Ann", "Bob");
    click("lesson");
    assert_string_equal(label("title"), "Forks");
    click("back");
    assert_false(is_shown("lesson"));
    click("new-game");
    click("board.ultimate");
    click("start");
    assert_true(is_shown("lesson"));
    close_store();
}

static void move(const char *square_name) {
    click_squares(square_name);
    let_it_think();
    wait_ms(1000);
}

TEST(a_lesson_refutes_a_wrong_move_and_goes_on_where_it_was_left) {
    open_fresh();
    click("learn");
    click("lesson.classic");
    assert_false(is_shown("next"));
    move("a2");
    click("next");
    move("a3");
    assert_string_equal(label("status"), "Not that one");
    assert_string_equal(label("number.7"), "1");
    click("try-again");
    move("b3");
    assert_string_equal(label("status"), "Solved!");
    reopen();
    click("learn");
    assert_string_equal(label("lesson.classic.steps"), "2/4");
    click("lesson.classic");
    assert_string_equal(label("status"), "Step 3 of 4");
    close_store();
}

TEST(where_marks_vanish_a_refutation_is_played_out_and_then_taken_back_whole) {
    open_fresh();
    click("learn");
    click("lesson.vanishing");
    follow_the_answer(false);
    click("next");
    const ttt_position *position = &game.pages.puzzle.table.match.position;
    int count = position->count;
    move("c3");
    assert_int_equal(position->result, TTT_SECOND_WINS);
    assert_false(is_shown("number.3"));
    assert_non_null(strstr(label("summary"), "Their oldest mark"));
    click("try-again");
    assert_int_equal(position->count, count);
    follow_the_answer(true);
    close_store();
}

TEST(every_lesson_can_be_finished_by_following_its_answers) {
    open_fresh();
    click("learn");
    for (int lesson = 0; lesson < TTT_LESSONS; lesson++) {
        char id[WIDGET_ID_SIZE];
        click(ttt_format(id, sizeof id, "lesson.%s", ttt_lessons[lesson].game));
        for (int step = 0; step < ttt_lesson_length(lesson); step++) {
            follow_the_answer(true);
            click("next");
        }
        assert_true(
            is_shown(ttt_format(id, sizeof id, "lesson.%s.done", ttt_lessons[lesson].game)));
    }
    close_store();
}

TEST(only_the_first_try_at_a_puzzle_moves_the_rating) {
    open_fresh();
    click("learn");
    click("puzzles");
    int rating = number_in("rating"), first = game.pages.puzzle.attempt.puzzle.number;
    follow_the_answer(false);
    assert_true(number_in("rating") > rating);
    click("next");
    assert_int_not_equal(game.pages.puzzle.attempt.puzzle.number, first);
    rating = number_in("rating");
    follow_the_answer(true);
    assert_true(number_in("rating") < rating);
    rating = number_in("rating");
    reopen();
    click("learn");
    assert_int_equal(number_in("puzzles.note"), 1);
    click("puzzles");
    assert_int_equal(number_in("rating"), rating);
    click("game.next");
    assert_string_equal(label("game"), "Vanishing");
    assert_int_equal(number_in("rating"), 500);
    close_store();
}

TEST(a_verdict_that_comes_after_the_puzzle_was_skipped_is_dropped) {
    open_fresh();
    click("learn");
    click("puzzles");
    controller_send(&game, (Message){MSG_PLACE, game.pages.puzzle.attempt.puzzle.answers[0]},
                    game.app.now);
    Answer late = think();
    click("next");
    controller_answer(&game, &late);
    assert_int_equal(game.pages.puzzle.attempt.phase, TTT_ASKING);
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
    close_store();
}

TEST(the_daily_puzzle_counts_once_and_for_the_chosen_player) {
    open_fresh();
    seat_people("Ann", "Bob");
    click("learn");
    for (int time = 0; time < 2; time++) {
        click("daily");
        follow_the_answer(false);
        click("back");
        assert_string_equal(label("streak"), "1 day running");
    }
    click("learner");
    click("row.1");
    assert_string_equal(label("streak"), "A new one every day");
    reopen();
    click("learn");
    assert_string_equal(label("learner"), "Bob");
    close_store();
}

TEST(a_mistake_comes_back_until_it_is_solved_at_the_first_try) {
    open_fresh();
    click_cells("031485");
    click("learn");
    let_it_think();
    assert_int_equal(number_in("mistakes.note"), 1);
    click("mistakes");
    assert_string_equal(label("question"), "You played c3 here, and missed a win.");
    move("a3");
    click("try-again");
    move("c1");
    click("next");
    assert_non_null(strstr(label("empty"), "will come back"));
    reopen();
    click("learn");
    click("mistakes");
    move("c1");
    click("next");
    assert_non_null(strstr(label("empty"), "Nothing to retry"));
    click("next");
    assert_int_equal(job_wanted(&game.app).key.kind, JOB_NONE);
    close_store();
}

TEST(play_offers_the_next_rung_of_each_game_until_one_is_picked) {
    open_fresh();
    click("new-game");
    assert_string_equal(label("start"), "Play Frog");
    click("start");
    play_out("03142");
    click("next-opponent");
    click("new-game");
    assert_string_equal(label("start"), "Play Mouse");
    click("board.gomoku");
    assert_string_equal(label("start"), "Play Frog");
    click("seat.1.person");
    click("start");
    click("new-game");
    click("seat.1.computer");
    click("board.classic");
    assert_string_equal(label("start"), "Play Mouse");
    click("seat.1.hard");
    click("board.ultimate");
    assert_string_equal(label("start"), "Play Hard");
}

TEST(learn_asks_who_is_learning_only_once_someone_has_a_name) {
    open_fresh();
    click_cells("03142");
    click("learn");
    assert_false(is_shown("learner"));
    click("back");
    seat_people("", "Bob");
    click_cells("03142");
    click("learn");
    assert_string_equal(label("learner"), "You");
}

RUN_TESTS(CASE(a_win_shows_its_gain_and_leads_up_the_ladder),
          CASE(a_game_with_a_withdrawal_is_not_rated), CASE(a_narrow_game_shows_fewer_rungs),
          CASE(the_first_game_of_a_kind_offers_its_lesson_once_to_each_player),
          CASE(a_lesson_refutes_a_wrong_move_and_goes_on_where_it_was_left),
          CASE(where_marks_vanish_a_refutation_is_played_out_and_then_taken_back_whole),
          CASE(every_lesson_can_be_finished_by_following_its_answers),
          CASE(only_the_first_try_at_a_puzzle_moves_the_rating),
          CASE(a_verdict_that_comes_after_the_puzzle_was_skipped_is_dropped),
          CASE(the_daily_puzzle_counts_once_and_for_the_chosen_player),
          CASE(a_mistake_comes_back_until_it_is_solved_at_the_first_try),
          CASE(play_offers_the_next_rung_of_each_game_until_one_is_picked),
          CASE(learn_asks_who_is_learning_only_once_someone_has_a_name))
