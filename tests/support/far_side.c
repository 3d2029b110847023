#include "support/far_side.h"

#include <string.h>

#include "core/format.h"
#include "support/scratch.h"
#include "support/test.h"

enum { JSON_SIZE = 2048 };

void answer_to(const RemoteRequest *request, int status, const char *json) {
    char text[JSON_SIZE];
    for (char *quote = ttt_copy(text, sizeof text, json); (quote = strchr(quote, '\''));)
        *quote = '"';
    RemoteNews news = {.purpose = request->purpose,
                       .serial = request->serial,
                       .status = status,
                       .body = json_loads(text, 0, NULL),
                       .error = "Refused"};
    assert_non_null(news.body);
    controller_hear(&game, &news);
    json_decref(news.body);
    run_disk_tasks();
}

void answer(int status, const char *json) {
    answer_to(&last_request, status, json);
}

void refuse(const RemoteRequest *request, const char *key) {
    char json[JSON_SIZE];
    assert_int_not_equal(error_with_key(key), ERR_NONE);
    answer_to(request, error_status(error_with_key(key)),
              ttt_format(json, sizeof json, "{'error':{'key':'%s','args':{'name':'Ann'}}}", key));
}

void connect_to(const char *address) {
    close_store();
    open_stored_game(scratch_folder());
    click("online");
    retype("address", address);
    click("connect");
    answer(200, "{}");
}

void enter_lobby(void) {
    connect_to("example.test");
    click("guest");
    answer(200, GUEST_ANN);
}

void sit_down(void) {
    enter_lobby();
    click("invite");
    answer(200, game_json(1, "'open_seat':'PLAYER_O'," X_MAY("'cancel'")));
    assert_string_equal(label("link"), "https://example.test/game/k");
    tell_game(2, "");
}

const char *game_json(int revision, const char *members) {
    static char json[JSON_SIZE];
    return ttt_format(json, sizeof json,
                      "{'urlsafe_key':'k','board_type':'classic','moves':[],'revision':%d,"
                      "'user_id1':1,'user_id2':2,'user_name1':'Ann','user_name2':'Bob',"
                      "'protected':['PLAYER_X','PLAYER_O'],%s%s%s}",
                      revision, X_MAY("'move','resign'"), *members ? "," : "", members);
}

void tell_game(int revision, const char *members) {
    assert_non_null(strstr(open_stream.url, "/game/events/k"));
    answer_to(&open_stream, 200, game_json(revision, members));
}

void list_game(const RemoteRequest *request, const char *members) {
    char json[JSON_SIZE];
    answer_to(request, 200, ttt_format(json, sizeof json, "{'items':[%s]}", game_json(1, members)));
}
