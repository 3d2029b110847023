#include "support/far_side.h"

#include <string.h>

#include "core/format.h"
#include "support/scratch.h"
#include "support/test.h"

static void deliver(int purpose, uint32_t serial, int status, const char *json) {
    char text[2048];
    for (char *quote = ttt_copy(text, sizeof text, json); (quote = strchr(quote, '\''));)
        *quote = '"';
    RemoteNews news = {.purpose = purpose,
                       .serial = serial,
                       .status = status,
                       .body = json_loads(text, 0, NULL),
                       .error = "Refused"};
    assert_non_null(news.body);
    controller_hear(&game, &news);
    json_decref(news.body);
    run_errands();
}

void answer(int status, const char *json) {
    deliver(last_request.purpose, last_request.serial, status, json);
}

void connect_to(const char *address) {
    close_store();
    open_stored_game(scratch_folder());
    click("online");
    retype("address", address);
    click("connect");
    answer(200, "{}");
}

void tell_game(int revision, const char *members) {
    char json[2048];
    deliver(FOR_EVENTS, game.app.online.serial, 200,
            ttt_format(json, sizeof json,
                       "{'urlsafe_key':'k','board_type':'classic','moves':[],'user_id1':1,'user_"
                       "id2':2,'user_name1':'Ann','user_name2':'Bob','protected':['PLAYER_X','"
                       "PLAYER_O'],'revision':%d%s%s}",
                       revision, *members ? "," : "", members));
}
