/* Being present for a server's clock, its warning, and moves that meet an outage. */
#include <string.h>

#include "desktop/input/narration.h"
#include "desktop/online/clock.h"
#include "support/far_side.h"
#include "support/test.h"

#define TIMED "'mode':'competitive','seconds':2,"
#define WAITING TIMED "'waiting_for':['PLAYER_X','PLAYER_O']," X_MAY("'ready'")
#define WARNING TIMED "'starts_in_ms':3000,'time_left_ms':5000"
#define RUNNING TIMED "'time_left_ms':2000"

static void hide(bool hidden) {
    controller_send(&game, (Message){MSG_HIDDEN, hidden}, game.app.now);
}

TEST(every_request_for_ready_is_answered_at_once) {
    sit_down();
    for (int asked = 1; asked <= 3; asked++) {
        tell_game(3, WAITING);
        assert_int_equal(requests_to("/game/ready/k"), asked);
    }
    tell_game(4, TIMED "'waiting_for':['PLAYER_O']," X_MAY(""));
    assert_int_equal(requests_to("/game/ready/k"), 3);
    assert_string_equal(label("status"), "Waiting for Bob");
}

TEST(a_lost_ready_is_sent_again_only_while_the_player_looks) {
    sit_down();
    tell_game(3, WAITING);
    assert_int_equal(last_request.manner, SEND_ONCE);
    answer(0, "{}");
    wait_ms((int)(online_clock_next_wake(&game.app) - game.app.now));
    assert_int_equal(requests_to("/ready/"), 2);
    answer(0, "{}");
    hide(true);
    wait_ms(5000);
    assert_int_equal(requests_to("/ready/"), 2);
}

TEST(a_hidden_window_is_not_ready_until_it_is_back) {
    sit_down();
    hide(true);
    tell_game(3, WAITING);
    assert_string_equal(open_stream.url, "");
    assert_int_equal(requests_to("/ready/"), 0);
    hide(false);
    assert_string_equal(open_stream.token, "secret");
    tell_game(3, WAITING);
    assert_int_equal(requests_to("/ready/"), 1);
}

TEST(another_page_closes_the_stream_unless_the_clock_already_runs) {
    static const char *const STATES[] = {WAITING, WARNING, RUNNING};
    for (int i = 0; i < TTT_COUNT(STATES); i++) {
        sit_down();
        tell_game(3, STATES[i]);
        press_key(KEY_F1);
        assert_int_equal(open_stream.url[0] != '\0', i == 2);
    }
}

TEST(the_warning_counts_down_aloud_and_the_clock_then_has_all_its_time) {
    static const char *const SPOKEN[] = {"Get ready…\n3\nYour move", "2", "1", "Your move"};
    static Narration said;
    static Speech speech;
    sit_down();
    tell_game(3, WARNING);
    for (int second = 0; second < TTT_COUNT(SPOKEN); second++) {
        if (second > 0) wait_ms(1000);
        narration_follow(&said, &game.screen, &game.interaction, &speech);
        assert_string_equal(speech.news, SPOKEN[second]);
        assert_int_equal(is_shown("countdown"), second < 3);
        assert_true(is_enabled("cell.4"));
    }
    assert_string_equal(label("timer"), "2.0");
}

TEST(only_the_server_says_that_time_is_out) {
    sit_down();
    tell_game(3, RUNNING);
    wait_ms(2100);
    assert_string_equal(label("timer"), "0.0");
    assert_string_equal(label("status"), "Your move");
    click("cell.4");
    assert_non_null(strstr(last_request.body, "\"position\":4"));
    assert_string_equal(board_text(), "....X....");
    tell_game(4, TIMED "'ending':'time','winner':'PLAYER_O'," X_MAY(""));
    assert_string_equal(label("status"), "Bob wins on time");
    assert_string_equal(board_text(), ".........");
}

static void move_into_an_outage(void) {
    sit_down();
    tell_game(3, RUNNING);
    answer_to(&open_stream, 0, "{}");
    click("cell.4");
}

static void assert_kept_and_sent_after_the_restart(void) {
    tell_game(4, WAITING);
    assert_string_equal(board_text(), "....X....");
    assert_int_equal(requests_to("/api/game/k"), 1);
    tell_game(5, WARNING);
    assert_int_equal(requests_to("/api/game/k"), 2);
    assert_non_null(strstr(last_request.body, "\"position\":4,\"move_number\":1"));
}

TEST(a_move_that_is_refused_as_not_ready_is_kept_and_sent_again) {
    move_into_an_outage();
    refuse(&last_request, "not-ready");
    assert_false(is_shown("notice"));
    assert_kept_and_sent_after_the_restart();
}

TEST(so_is_a_move_that_was_never_delivered) {
    move_into_an_outage();
    answer(0, "{}");
    assert_kept_and_sent_after_the_restart();
}

TEST(a_kept_move_is_not_sent_into_another_turn) {
    move_into_an_outage();
    tell_game(4, WARNING ",'moves':[0,1]");
    assert_int_equal(requests_to("/api/game/k"), 1);
    assert_string_equal(board_text(), "XO.......");
}

TEST(a_game_that_waits_never_wakes_the_window) {
    sit_down();
    tell_game(3, WAITING);
    wait_ms(1000);
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
}

RUN_TESTS(CASE(every_request_for_ready_is_answered_at_once),
          CASE(a_lost_ready_is_sent_again_only_while_the_player_looks),
          CASE(a_hidden_window_is_not_ready_until_it_is_back),
          CASE(another_page_closes_the_stream_unless_the_clock_already_runs),
          CASE(the_warning_counts_down_aloud_and_the_clock_then_has_all_its_time),
          CASE(only_the_server_says_that_time_is_out),
          CASE(a_move_that_is_refused_as_not_ready_is_kept_and_sent_again),
          CASE(so_is_a_move_that_was_never_delivered),
          CASE(a_kept_move_is_not_sent_into_another_turn),
          CASE(a_game_that_waits_never_wakes_the_window))
