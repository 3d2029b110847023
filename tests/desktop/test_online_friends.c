/* Codes, series, draws, presence and reactions, against a server whose words the test chooses. */
#include <string.h>

#include "core/format.h"
#include "desktop/online/actions.h"
#include "support/far_side.h"
#include "support/scratch.h"
#include "support/test.h"

static void type_address_and_code(const char *address, const char *code) {
    close_store();
    open_stored_game(scratch_folder());
    click("online");
    retype("address", address);
    retype("code", code);
    click("connect");
}

TEST(a_code_is_taken_from_its_field_or_from_a_link) {
    static const char *const TYPED[][2] = {{"example.test", " k7m-PX3 "},
                                           {"example.test/join/k7mpx3.", " "}};
    for (int i = 0; i < TTT_COUNT(TYPED); i++) {
        type_address_and_code(TYPED[i][0], TYPED[i][1]);
        answer(200, "{}");
        assert_string_equal(last_request.url, "https://example.test/api/join/K7MPX3");
        answer(200, game_json(1, ""));
        assert_non_null(strstr(open_stream.url, "/game/events/k?"));
    }
}

TEST(a_wrong_code_is_told_where_it_can_be_mended) {
    type_address_and_code("example.test", "K7MPX3");
    answer(200, "{}");
    refuse(&last_request, "no-code");
    assert_string_equal(label("notice"), "No game is waiting under that code");
    assert_string_equal(label("code"), "K7MPX3");
    type_address_and_code("K7MPX3", " ");
    assert_string_equal(label("notice"), "A code needs the address of its server too");
}

TEST(a_bare_address_opens_the_game_that_waits_there) {
    connect_to("192.168.1.5:8765");
    answer_to(request_to("/api/server"), 200, "{'invitation':'k'}");
    tell_game(1, "'open_seat':'PLAYER_O','user_id1':7");
    assert_string_equal(label("status"), "Ann invites you");
}

TEST(an_invitation_asks_for_its_series_and_shows_its_code) {
    enter_lobby();
    click("series.next");
    click("series.next");
    click("invite");
    assert_non_null(strstr(last_request.body, "\"best_of\":5"));
    answer(200, game_json(1, "'open_seat':'PLAYER_O','code':'K7MPX3'"));
    assert_string_equal(label("code"), "K7M PX3");
}

TEST(the_tally_and_the_end_of_a_series_are_the_servers) {
    sit_down();
    tell_game(
        3, "'winner':'PLAYER_X','ending':'time','series':{'best_of':3,'wins1':1,'draws':4}," X_MAY(
               "'rematch'"));
    assert_string_equal(label("tally.1"), "1");
    assert_string_equal(label("tally.draws"), "4");
    assert_string_equal(label("rematch"), "Next game");
    tell_game(4, "'winner':'PLAYER_X','ending':'time','series':{'best_of':3,'wins1':2}," X_MAY(
                     "'rematch'"));
    assert_string_equal(label("result"), "You win the series!");
    assert_string_equal(label("rematch"), "Play again");
}

TEST(a_draw_is_offered_declined_and_agreed) {
    sit_down();
    tell_game(3, X_MAY("'move','draw'"));
    click("draw");
    assert_null(strstr(request_to("/game/draw/k")->body, "accept"));
    tell_game(4, "'draw_offer':'PLAYER_X'");
    assert_string_equal(label("question"), "You offered a draw.");
    tell_game(5, "");
    assert_string_equal(label("notice"), "The draw was declined");
    tell_game(6, "'draw_offer':'PLAYER_O'," X_MAY("'draw'"));
    assert_string_equal(label("question"), "Bob offers a draw.");
    click("draw.yes");
    assert_non_null(strstr(last_request.body, "\"accept\":true"));
    tell_game(7, "'moves':[4,0],'ending':'draw'");
    assert_string_equal(label("status"), "Draw");
    assert_string_equal(label("how"), "A draw was agreed");
}

TEST(presence_stands_from_one_event_to_the_next) {
    sit_down();
    assert_false(is_shown("presence"));
    tell_game(2, "'present':['PLAYER_X']");
    assert_string_equal(label("subtitle"), "Bob is away");
    tell_game(2, "'present':['PLAYER_O']");
    assert_true(online_is_my_turn(&game.app.online));
    click_cells("4");
    assert_false(online_is_my_turn(&game.app.online));
    answer(200, game_json(3, "'moves':[4]"));
    assert_string_equal(label("presence"), "Here");
}

TEST(someone_between_two_games_is_not_called_away) {
    sit_down();
    tell_game(2, "'present':['PLAYER_X'],'is_rematch':true,'offered_to':'PLAYER_O'");
    assert_string_equal(label("subtitle"), "Bob has not joined yet");
    assert_false(is_shown("presence"));
    tell_game(3, "'present':['PLAYER_X'],'winner':'PLAYER_X','ending':'time','rematch':'n',"
                 "'rematch_for':'PLAYER_X','series':{'best_of':3,'wins1':1}," X_MAY("'rematch'"));
    assert_string_equal(label("question"), "The next game is waiting for you.");
    assert_false(is_shown("presence"));
}

static void hear_reaction(int revision, int at) {
    char members[128];
    controller_send(&game, (Message){MSG_DISMISS, 0}, game.app.now);
    tell_game(
        revision,
        ttt_format(
            members, sizeof members,
            "'may_react':true,'reactions':[{'player':'PLAYER_O','reaction':'oops','at_ms':%d}]",
            at));
}

TEST(a_reaction_is_shown_once_unless_they_are_muted) {
    sit_down();
    hear_reaction(3, 1000);
    assert_string_equal(label("notice"), "Bob: Oops!");
    hear_reaction(4, 1000);
    assert_false(is_shown("notice"));
    click("say");
    click("say.mute");
    click("say.thanks");
    assert_non_null(strstr(request_to("/game/react/k")->body, "\"reaction\":\"thanks\""));
    hear_reaction(5, 3000);
    assert_false(is_shown("notice"));
    close_store();
}

RUN_TESTS(CASE(a_code_is_taken_from_its_field_or_from_a_link),
          CASE(a_wrong_code_is_told_where_it_can_be_mended),
          CASE(a_bare_address_opens_the_game_that_waits_there),
          CASE(an_invitation_asks_for_its_series_and_shows_its_code),
          CASE(the_tally_and_the_end_of_a_series_are_the_servers),
          CASE(a_draw_is_offered_declined_and_agreed),
          CASE(presence_stands_from_one_event_to_the_next),
          CASE(someone_between_two_games_is_not_called_away),
          CASE(a_reaction_is_shown_once_unless_they_are_muted))
