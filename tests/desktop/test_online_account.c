/* Who the player is on a server, and whose seat they get. */
#include <string.h>

#include "support/far_side.h"
#include "support/test.h"

static void send_credentials(const char *button, const char *password) {
    retype("name", "Ann");
    retype("password", password);
    click(button);
}

TEST(a_guest_is_warned_before_signing_out_even_by_a_double_click) {
    enter_lobby();
    click("sign-out");
    wait_ms(150);
    click("sign-out");
    assert_int_equal(game.app.online.me.id, 1);
    assert_non_null(strstr(label("notice"), "Press again"));
    wait_ms(1000);
    click("sign-out");
    assert_int_equal(game.app.online.me.id, 0);
}

TEST(a_token_goes_only_to_the_server_that_gave_it) {
    sit_down();
    assert_string_equal(last_request.token, "secret");
    controller_paste(&game, "https://other.test/game/k");
    run_disk_tasks();
    assert_string_equal(last_request.url, "https://other.test/api/server");
    assert_string_equal(last_request.token, "");
    press_key(KEY_ESCAPE);
    controller_paste(&game, "https://example.test/game/k");
    run_disk_tasks();
    assert_string_equal(last_request.token, "secret");
}

TEST(a_password_is_never_shown) {
    connect_to("example.test");
    retype("password", "pässword");
    assert_string_equal(label("password"), "••••••••");
    close_store();
}

TEST(signing_up_signs_in_and_forgets_the_password) {
    connect_to("example.test");
    click("sign-up");
    assert_string_equal(label("notice"), "Type a name and a password, or play as a guest");
    send_credentials("sign-up", "a \"long\" b");
    refuse(request_to("/api/user"), "name-taken");
    assert_string_equal(label("notice"), "The name Ann is taken");
    click("sign-up");
    answer(200, "{}");
    assert_string_equal(request_to("/api/login")->body,
                        "{\"user_name\":\"Ann\",\"password\":\"a \\\"long\\\" b\"}");
    answer(200, USER_ANN);
    assert_string_equal(label("me"), "Signed in as Ann");
    assert_string_equal(game.app.online.password.text, "");
}

TEST(only_a_new_password_needs_eight_characters) {
    connect_to("example.test");
    send_credentials("sign-up", "äöüäöüä");
    assert_string_equal(label("notice"), "A new password needs at least eight characters");
    assert_int_equal(requests_to("/api/user"), 0);
    click("sign-in");
    refuse(request_to("/api/login"), "wrong-name-or-password");
    send_credentials("sign-up", "äöüäöüäö");
    assert_int_equal(requests_to("/api/user"), 1);
}

TEST(a_guest_signs_up_and_in_with_their_token) {
    static const char *const BUTTONS[] = {"sign-up", "sign-in"};
    for (int i = 0; i < TTT_COUNT(BUTTONS); i++) {
        enter_lobby();
        click("account");
        send_credentials(BUTTONS[i], "correct horse");
        assert_non_null(strstr(last_request.body, "correct horse"));
        assert_string_equal(last_request.token, "secret");
    }
}

TEST(a_guest_gives_a_name_later) {
    enter_lobby();
    click("account");
    type_text("Zed");
    press_key(KEY_ENTER);
    assert_string_equal(request_to("/api/user/name")->body, "{\"user_name\":\"Zed\"}");
    answer(200, "{'user_id':1,'user_name':'Zed','guest':true}");
    assert_string_equal(label("me"), "Playing as Zed (guest)");
    assert_string_equal(open_stream.token, "secret");
}

TEST(a_signed_out_player_signs_in_and_comes_back_to_their_game) {
    connect_to("example.test/game/k");
    tell_game(1, "");
    assert_false(is_enabled("cell.4"));
    assert_string_equal(label("question"), "If this is your game, sign in to play.");
    click("sign-in");
    send_credentials("sign-in", "pass");
    answer(200, USER_ANN);
    assert_true(is_enabled("cell.4"));
    assert_string_equal(open_stream.token, "secret");
}

TEST(a_game_between_guests_offers_no_sign_in) {
    connect_to("example.test/game/k");
    tell_game(1, "'guests':['PLAYER_X','PLAYER_O']");
    assert_string_equal(label("subtitle"), "Watching Ann against Bob");
    assert_false(is_shown("sign-in"));
}

TEST(the_seat_without_a_password_is_taken_only_by_choice) {
    connect_to("example.test/game/k");
    tell_game(1, "'protected':['PLAYER_X'],'moves':[4],'actions':{'PLAYER_O':['move','resign']}");
    assert_false(is_enabled("cell.0") || is_shown("resign"));
    assert_true(is_enabled("sign-in"));
    assert_string_equal(label("play-as"), "Play as Bob");
    click("play-as");
    click("cell.0");
    assert_non_null(strstr(last_request.body, "\"player\":\"PLAYER_O\""));
}

TEST(between_users_without_passwords_a_visitor_acts_for_whoever_is_due) {
    connect_to("example.test/game/k");
    tell_game(1, "'protected':[],'moves':[4,0],'takeback':{'player':'PLAYER_X','move_number':1},"
                 "'actions':{'PLAYER_X':['move'],'PLAYER_O':['takeback-answer']}");
    click("allow");
    assert_non_null(strstr(last_request.body, "\"player\":\"PLAYER_O\""));
}

TEST(an_ended_sign_in_says_so_until_it_is_renewed) {
    sit_down();
    click("cell.4");
    refuse(&last_request, "sign-in-ended");
    assert_string_equal(board_text(), ".........");
    assert_string_equal(open_stream.token, "");
    wait_ms(60000);
    assert_string_equal(label("question"), "Your sign-in has ended. Sign in again");
    click("back");
    assert_string_equal(label("who"), "Your sign-in has ended");
    for (int visit = 0; visit < 2; visit++) {
        click("back");
        click("connect");
        assert_string_equal(last_request.token, "secret");
        refuse(&last_request, "sign-in-ended");
        assert_string_equal(label("who"), "Your sign-in has ended");
    }
    send_credentials("sign-in", "pass");
    answer(200, USER_ANN);
    assert_string_equal(label("me"), "Signed in as Ann");
}

TEST(a_late_refusal_of_the_old_token_does_not_end_the_new_sign_in) {
    enter_lobby();
    RemoteRequest old_stream = open_stream;
    click("account");
    send_credentials("sign-in", "pass");
    answer(200, "{'token':'new','user_id':5,'user_name':'Ann'}");
    refuse(&old_stream, "sign-in-ended");
    assert_string_equal(label("me"), "Signed in as Ann");
}

RUN_TESTS(CASE(a_guest_is_warned_before_signing_out_even_by_a_double_click),
          CASE(a_token_goes_only_to_the_server_that_gave_it), CASE(a_password_is_never_shown),
          CASE(signing_up_signs_in_and_forgets_the_password),
          CASE(only_a_new_password_needs_eight_characters),
          CASE(a_guest_signs_up_and_in_with_their_token), CASE(a_guest_gives_a_name_later),
          CASE(a_signed_out_player_signs_in_and_comes_back_to_their_game),
          CASE(a_game_between_guests_offers_no_sign_in),
          CASE(the_seat_without_a_password_is_taken_only_by_choice),
          CASE(between_users_without_passwords_a_visitor_acts_for_whoever_is_due),
          CASE(an_ended_sign_in_says_so_until_it_is_renewed),
          CASE(a_late_refusal_of_the_old_token_does_not_end_the_new_sign_in))
