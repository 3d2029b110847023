/* The online pages, against a server whose words and timing the test chooses. */
#include <string.h>

#include "support/far_side.h"
#include "support/test.h"

static void sit_down(void) {
    connect_to("example.test");
    click("guest");
    answer(200, "{'token':'secret','user_id':1,'user_name':'Ann','guest':true}");
    click("invite");
    answer(200, "{'urlsafe_key':'k','board_type':'classic','moves':[],'user_id1':1,'open_seat':'"
                "PLAYER_O'}");
    assert_string_equal(label("link"), "https://example.test/game/k");
    tell_game(2, "");
}

TEST(a_move_shows_at_once_and_goes_with_its_turn) {
    sit_down();
    click_cells("40");
    assert_string_equal(board_text(), "....X....");
    assert_int_equal(last_request.manner, SEND_PATIENTLY);
    assert_non_null(strstr(last_request.body, "\"position\":4,\"move_number\":1,\"takebacks\":0"));
    tell_game(3, "");
    assert_string_equal(board_text(), "....X....");
    answer(409, "{}");
    assert_string_equal(board_text(), ".........");
}

TEST(take_backs_name_the_turn_that_they_are_for) {
    sit_down();
    tell_game(3, "'moves':[4],'takebacks':2");
    click("take-back");
    assert_non_null(strstr(last_request.body, "\"move_number\":1,\"takebacks\":2"));
    tell_game(4, "'moves':[4,0],'takebacks':3,'takeback':{'player':'PLAYER_O','move_number':2}");
    click("allow");
    assert_non_null(strstr(last_request.body, "\"move_number\":2,\"takebacks\":3"));
}

TEST(help_explains_the_board_that_is_played_online) {
    sit_down();
    tell_game(3, "'board_type':'ultimate'");
    press_key(KEY_F1);
    assert_non_null(strstr(label("rules"), "small board"));
}

static void assert_asks(const char *button, const char *route) {
    click(button);
    assert_non_null(strstr(last_request.url, route));
}

TEST(a_double_click_on_resign_does_not_answer_its_question) {
    sit_down();
    tell_game(3, "'moves':[4]");
    Rect resign = widget("resign")->rect;
    for (int x = resign.x; x < resign.x + resign.w; x += 10) {
        Point point = {x, rect_centre(resign).y};
        click_at(point, game.app.now + 1000);
        click_at(point, game.app.now + 150);
        assert_null(strstr(last_request.url, "resign"));
        click("resign.no");
    }
}

TEST(each_way_to_end_a_game_has_its_route) {
    sit_down();
    tell_game(3, "'moves':[4],'claimable_at':1");
    assert_asks("claim", "/game/claim/k");
    click("resign");
    assert_null(strstr(last_request.url, "resign")); /* it asks first */
    assert_asks("resign.yes", "/game/resign/k");
    tell_game(4, "'moves':[4],'winner':'PLAYER_O','ending':'resigned'");
    assert_asks("rematch", "/game/rematch/k");
    click("copy-link");
    assert_string_equal(game.app.effects.copy, "https://example.test/game/k");
}

TEST(older_word_does_not_undo_newer) {
    sit_down();
    tell_game(4, "'moves':[4,0]");
    tell_game(3, "'moves':[4]");
    assert_string_equal(board_text(), "O...X....");
}

TEST(only_the_server_ends_a_game_on_time) {
    sit_down();
    tell_game(3, "'mode':'competitive','seconds':2,'waiting_for':['PLAYER_X']");
    assert_non_null(strstr(last_request.url, "/game/ready/k"));
    tell_game(4, "'mode':'competitive','seconds':2,'time_left_ms':2000");
    wait_ms(2100);
    assert_string_equal(label("timer"), "0.0");
    assert_string_equal(label("status"), "Your move");
    assert_false(is_enabled("cell.4"));
    tell_game(5, "'mode':'competitive','ending':'time','winner':'PLAYER_O'");
    assert_string_equal(label("status"), "Bob wins on time");
}

TEST(a_host_gets_a_moment_before_the_clock_starts) {
    sit_down();
    tell_game(3, "'mode':'competitive','open_seat':'PLAYER_O'");
    tell_game(4, "'mode':'competitive','waiting_for':['PLAYER_X','PLAYER_O']");
    assert_string_equal(label("status"), "Get ready…");
    assert_null(strstr(last_request.url, "/ready/"));
    wait_ms((int)(app_next_wake(&game.app) - game.app.now));
    assert_non_null(strstr(last_request.url, "/ready/"));
}

TEST(a_guest_is_warned_before_signing_out_even_by_a_double_click) {
    sit_down();
    click("back");
    click("sign-out");
    wait_ms(150);
    click("sign-out");
    assert_int_equal(game.app.online.me.id, 1);
    assert_non_null(strstr(label("notice"), "Press again"));
    wait_ms(1000);
    click("sign-out");
    assert_int_equal(game.app.online.me.id, 0);
}

TEST(a_visitor_to_a_full_game_watches) {
    connect_to("example.test/game/k");
    tell_game(1, "");
    assert_string_equal(label("subtitle"), "Watching Ann against Bob");
    assert_false(is_enabled("cell.4"));
}

TEST(a_token_goes_only_to_the_server_that_gave_it) {
    sit_down();
    assert_string_equal(last_request.token, "secret");
    controller_paste(&game, "https://other.test/game/k");
    run_errands();
    assert_string_equal(last_request.url, "https://other.test/api/server");
    assert_string_equal(last_request.token, "");
    press_key(KEY_ESCAPE);
    controller_paste(&game, "https://example.test/game/k");
    run_errands();
    assert_string_equal(last_request.token, "secret");
}

TEST(a_password_is_never_shown) {
    connect_to("example.test");
    retype("password", "pässword");
    assert_string_equal(label("password"), "••••••••");
    close_store();
}

TEST(a_double_click_presses_nothing_that_the_server_has_put_there) {
    connect_to("example.test/game/k");
    tell_game(1, "'open_seat':'PLAYER_O'");
    Point join = rect_centre(widget("join")->rect);
    click_at(join, 1000);
    answer(200, "{'token':'secret','user_id':1,'user_name':'Ann','guest':true}");
    tell_game(2, "");
    assert_true(widget_is_usable(screen_hit(&game.screen, join)));
    click_at(join, 1150);
    assert_string_equal(board_text(), ".........");
}

TEST(signing_up_signs_in_and_forgets_the_password) {
    connect_to("example.test");
    click("sign-up");
    assert_string_equal(label("notice"), "Type a name and a password, or play as a guest");
    retype("name", "Ann");
    retype("password", "a \"b\"");
    assert_asks("sign-up", "/api/user");
    answer(409, "{}");
    assert_string_equal(label("notice"), "Refused");
    click("sign-up");
    answer(200, "{}");
    assert_string_equal(last_request.url, "https://example.test/api/login");
    assert_string_equal(last_request.body, "{\"user_name\":\"Ann\",\"password\":\"a \\\"b\\\"\"}");
    answer(200, "{'token':'secret','user_id':1,'user_name':'Ann'}");
    assert_string_equal(label("me"), "Signed in as Ann");
    assert_string_equal(game.app.online.password.text, "");
}

RUN_TESTS(CASE(signing_up_signs_in_and_forgets_the_password),
          CASE(a_double_click_presses_nothing_that_the_server_has_put_there),
          CASE(a_double_click_on_resign_does_not_answer_its_question),
          CASE(a_host_gets_a_moment_before_the_clock_starts),
          CASE(a_guest_is_warned_before_signing_out_even_by_a_double_click),
          CASE(a_move_shows_at_once_and_goes_with_its_turn),
          CASE(take_backs_name_the_turn_that_they_are_for),
          CASE(help_explains_the_board_that_is_played_online),
          CASE(each_way_to_end_a_game_has_its_route), CASE(older_word_does_not_undo_newer),
          CASE(only_the_server_ends_a_game_on_time), CASE(a_visitor_to_a_full_game_watches),
          CASE(a_token_goes_only_to_the_server_that_gave_it), CASE(a_password_is_never_shown))
