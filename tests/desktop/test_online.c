/* An online game's page, against a server whose words and timing the test chooses. */
#include <string.h>

#include "core/format.h"
#include "support/far_side.h"
#include "support/test.h"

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
    tell_game(3, "'moves':[4],'takebacks':2," X_MAY("'takeback'"));
    click("take-back");
    assert_non_null(strstr(last_request.body, "\"move_number\":1,\"takebacks\":2"));
    tell_game(4,
              "'moves':[4,0],'takebacks':3,'takeback':{'player':'PLAYER_O','move_number':2}," X_MAY(
                  "'takeback-answer'"));
    click("allow");
    assert_non_null(strstr(last_request.body, "\"move_number\":2,\"takebacks\":3"));
}

TEST(each_outcome_of_a_take_back_is_told) {
    static const char *const OUTCOMES[][2] = {
        {"'moves':[],'takebacks':1", "Your move was taken back"},
        {"'moves':[4]", "The take-back was declined. Your move stands"},
        {"'moves':[4,0]", "Play has gone on, so nothing is taken back"}};
    for (int i = 0; i < TTT_COUNT(OUTCOMES); i++) {
        sit_down();
        tell_game(3, "'moves':[4],'takeback':{'player':'PLAYER_X','move_number':1}");
        assert_false(is_shown("notice"));
        tell_game(4, OUTCOMES[i][0]);
        assert_string_equal(label("notice"), OUTCOMES[i][1]);
    }
}

TEST(a_button_is_there_exactly_while_its_action_is_listed) {
    static const char *const BUTTONS[][2] = {
        {X_MAY("'takeback'"), "take-back"}, {X_MAY("'cancel'"), "cancel"},
        {X_MAY("'resign'"), "resign"},      {X_MAY("'claim'"), "claim"},
        {X_MAY("'rematch'"), "rematch"},    {X_MAY("'takeback-answer'"), "allow"}};
    sit_down();
    for (int listed = 0; listed < TTT_COUNT(BUTTONS); listed++) {
        tell_game(3, BUTTONS[listed][0]); /* a claim falls due within one revision */
        assert_false(is_enabled("cell.4"));
        for (int i = 0; i < TTT_COUNT(BUTTONS); i++)
            assert_int_equal(is_shown(BUTTONS[i][1]), i == listed);
    }
}

TEST(help_explains_the_board_that_is_played_online) {
    sit_down();
    tell_game(3, "'board_type':'ultimate'");
    press_key(KEY_F1);
    assert_non_null(strstr(label("rules"), "small board"));
}

static void assert_asks(const char *button, const char *route) {
    assert_int_equal(requests_to(route), 0);
    click(button);
    assert_non_null(strstr(request_to(route)->body, "\"player\":\"PLAYER_X\""));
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
    tell_game(3, "'moves':[4]," X_MAY("'claim','resign','cancel'"));
    assert_asks("claim", "/game/claim/k");
    click("resign");
    assert_asks("resign.yes", "/game/resign/k");
    click("cancel");
    assert_asks("cancel.yes", "/game/cancel/k");
    tell_game(4, "'moves':[4],'winner':'PLAYER_O','ending':'resigned'," X_MAY("'rematch'"));
    assert_asks("rematch", "/game/rematch/k");
}

TEST(a_question_goes_when_its_action_does) {
    sit_down();
    tell_game(3, X_MAY("'cancel'"));
    click("cancel");
    tell_game(4, "'moves':[4,0]");
    assert_false(is_shown("cancel.yes"));
    assert_string_equal(label("question"), "");
}

TEST(older_word_does_not_undo_newer) {
    sit_down();
    tell_game(4, "'moves':[4,0]");
    tell_game(3, "'moves':[4]");
    assert_string_equal(board_text(), "O...X....");
}

TEST(nameless_guests_are_told_why_they_won_or_lost) {
    static const char *const ENDINGS[][2] = {
        {"'ending':'time','winner':'PLAYER_O'", "You ran out of time"},
        {"'ending':'time','winner':'PLAYER_X'", "Guest ran out of time"},
        {"'ending':'claimed','winner':'PLAYER_O'", "You stayed away too long"},
        {"'ending':'claimed','winner':'PLAYER_X'", "Guest did not come back"},
        {"'ending':'resigned','winner':'PLAYER_X'", "Guest resigned"}};
    char members[256];
    sit_down();
    for (int i = 0; i < TTT_COUNT(ENDINGS); i++) {
        tell_game(
            3, ttt_format(
                   members, sizeof members,
                   "'user_name1':'Guest','user_name2':'Guest','guests':['PLAYER_X','PLAYER_O'],%s",
                   ENDINGS[i][0]));
        assert_string_equal(label("subtitle"), ENDINGS[i][1]);
    }
}

TEST(a_guest_is_marked_beside_an_account_of_the_same_name) {
    connect_to("example.test/game/k");
    tell_game(1, "'user_name2':'Ann','guests':['PLAYER_O']");
    assert_string_equal(label("subtitle"), "Watching Ann against Ann (guest)");
}

TEST(a_rematch_is_announced_only_while_it_waits_for_this_side) {
    sit_down();
    tell_game(3, "'winner':'PLAYER_O','rematch':'r','rematch_for':'PLAYER_X'");
    assert_string_equal(label("question"), "A rematch is waiting for you.");
    tell_game(4, "'winner':'PLAYER_O','rematch':'r','rematch_for':'PLAYER_O'");
    assert_string_equal(label("question"), "");
    tell_game(5, "'winner':'PLAYER_O','rematch':'r','rematch_over':true");
    assert_string_equal(label("question"), "");
}

TEST(an_older_server_is_named_in_place_of_a_dead_board) {
    connect_to("example.test/game/k");
    tell_game(1, "'actions':null");
    assert_string_equal(label("status"), "This server is older");
    assert_false(is_shown("cell.0"));
    click("copy-link");
    assert_string_equal(game.app.effects.copy, "https://example.test/game/k");
}

TEST(an_invitation_says_when_it_expires_and_if_it_works_only_here) {
    static const char *const SERVERS[] = {"example.test", "127.0.0.1:8765", "localhost:8765"};
    for (int i = 0; i < TTT_COUNT(SERVERS); i++) {
        connect_to(SERVERS[i]);
        click("invite");
        answer(200, GUEST_ANN);
        answer(200, game_json(1, "'open_seat':'PLAYER_O','expires_at':1813060800"));
        assert_non_null(strstr(label("expiry"), "Jun 2027"));
        assert_int_equal(is_shown("reach"), i > 0);
    }
}

TEST(a_double_click_presses_nothing_that_the_server_has_put_there) {
    connect_to("example.test/game/k");
    tell_game(1, "'open_seat':'PLAYER_O'");
    Point join = rect_centre(widget("join")->rect);
    click_at(join, 1000);
    answer(200, GUEST_ANN);
    answer(200, game_json(2, ""));
    assert_true(widget_is_usable(screen_hit(&game.screen, join)));
    click_at(join, 1150);
    assert_string_equal(board_text(), ".........");
}

RUN_TESTS(CASE(a_move_shows_at_once_and_goes_with_its_turn),
          CASE(take_backs_name_the_turn_that_they_are_for),
          CASE(each_outcome_of_a_take_back_is_told),
          CASE(a_button_is_there_exactly_while_its_action_is_listed),
          CASE(help_explains_the_board_that_is_played_online),
          CASE(a_double_click_on_resign_does_not_answer_its_question),
          CASE(each_way_to_end_a_game_has_its_route), CASE(a_question_goes_when_its_action_does),
          CASE(older_word_does_not_undo_newer), CASE(nameless_guests_are_told_why_they_won_or_lost),
          CASE(a_guest_is_marked_beside_an_account_of_the_same_name),
          CASE(a_rematch_is_announced_only_while_it_waits_for_this_side),
          CASE(an_older_server_is_named_in_place_of_a_dead_board),
          CASE(an_invitation_says_when_it_expires_and_if_it_works_only_here),
          CASE(a_double_click_presses_nothing_that_the_server_has_put_there))
