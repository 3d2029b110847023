/* A server's lobby: its lists, and what becomes of a request when the player leaves. */
#include <string.h>

#include "support/far_side.h"
#include "support/test.h"

#define INVITATION "'open_seat':'PLAYER_O'," X_MAY("'cancel'")
#define LOST "'moves':[4,0,8],'winner':'PLAYER_O','ending':'resigned'," X_MAY("'rematch'")

TEST(a_finished_game_is_listed_with_its_result_and_leads_to_its_moves) {
    enter_lobby();
    click("finished");
    list_game(request_to("state=finished&limit=4"), LOST);
    assert_string_equal(label("row.0.result"), "You lost");
    assert_string_equal(label("row.0.details"), "You resigned");
    click("row.0");
    tell_game(1, LOST);
    click("review");
    click("previous");
    assert_string_equal(board_text(), "O...X....");
    assert_string_equal(label("move"), "Move 2 of 3: Bob played a1");
    click("back");
    click("back");
    assert_non_null(strstr(last_request.url, "state=finished&limit=4"));
}

TEST(a_game_whose_clock_waits_for_the_player_says_so) {
    enter_lobby();
    list_game(&last_request, "'mode':'competitive','seconds':2," X_MAY("'ready'"));
    assert_string_equal(label("row.0.result"), "Waiting for you");
}

static void tell_lobby(const char *latest_finished) {
    assert_non_null(strstr(open_stream.url, "/api/user/events"));
    int asked = requests_to("/user/games");
    answer_to(&open_stream, 200, "{}");
    assert_true(requests_to("/user/games") > asked);
    list_game(request_to("state=finished"), latest_finished);
}

TEST(the_lobby_hears_of_a_rematch_without_polling) {
    enter_lobby();
    assert_int_equal(controller_next_wake(&game), TTT_NEVER);
    tell_lobby(LOST ",'rematch_for':'PLAYER_X'");
    assert_string_equal(label("join-rematch"), "Rematch with Bob");
    tell_lobby(LOST ",'rematch_over':true");
    assert_false(is_shown("join-rematch"));
    tell_lobby(LOST ",'rematch_for':'PLAYER_X'");
    click("join-rematch");
    answer_to(request_to("/game/rematch/k"), 200, game_json(1, "'urlsafe_key':'next'"));
    assert_non_null(strstr(open_stream.url, "/game/events/next"));
}

TEST(a_page_past_the_end_turns_back_and_is_not_called_empty) {
    enter_lobby();
    answer(200,
           "{'items':[{'urlsafe_key':'k','board_type':'classic','moves':[]}],'next_offset':4}");
    click("page.next");
    assert_non_null(strstr(last_request.url, "offset=4"));
    answer(200, "{'items':[]}");
    assert_false(is_shown("empty"));
    assert_non_null(strstr(last_request.url, "offset=0"));
    answer(200, "{'items':[]}");
    assert_true(is_shown("empty"));
}

TEST(leaving_before_one_is_a_guest_makes_no_invitation) {
    connect_to("example.test");
    click("invite");
    click("back");
    answer(200, GUEST_ANN);
    assert_int_equal(requests_to("/api/invite"), 0);
}

TEST(leaving_before_one_is_a_guest_accepts_no_invitation) {
    connect_to("example.test/game/k");
    tell_game(1, INVITATION ",'user_id1':7");
    click("join");
    click("back");
    answer(200, GUEST_ANN);
    assert_int_equal(requests_to("/accept/"), 0);
}

TEST(an_invitation_that_comes_after_leaving_is_withdrawn) {
    enter_lobby();
    click("invite");
    click("rankings");
    click("back");
    answer_to(request_to("/api/invite"), 200, game_json(1, INVITATION));
    assert_string_equal(game.screen.name, "lobby");
    assert_int_equal(requests_to("/game/cancel/k"), 1);
}

TEST(an_invitation_whose_link_was_shown_stays_open_and_says_so) {
    enter_lobby();
    click("invite");
    answer(200, game_json(1, INVITATION));
    click("back");
    assert_string_equal(label("notice"),
                        "Your invitation stays open until it expires or you cancel it");
    assert_int_equal(requests_to("/game/cancel/"), 0);
}

TEST(a_rematch_that_comes_after_leaving_does_not_open) {
    sit_down();
    tell_game(3, LOST);
    click("rematch");
    click("back");
    answer_to(request_to("/game/rematch/k"), 200, game_json(1, "'urlsafe_key':'next'"));
    assert_string_equal(game.screen.name, "lobby");
}

RUN_TESTS(CASE(a_game_whose_clock_waits_for_the_player_says_so),
          CASE(a_finished_game_is_listed_with_its_result_and_leads_to_its_moves),
          CASE(the_lobby_hears_of_a_rematch_without_polling),
          CASE(a_page_past_the_end_turns_back_and_is_not_called_empty),
          CASE(leaving_before_one_is_a_guest_makes_no_invitation),
          CASE(leaving_before_one_is_a_guest_accepts_no_invitation),
          CASE(an_invitation_that_comes_after_leaving_is_withdrawn),
          CASE(an_invitation_whose_link_was_shown_stays_open_and_says_so),
          CASE(a_rematch_that_comes_after_leaving_does_not_open))
