#include "desktop/online/account.h"

#include <string.h>

#include "core/format.h"
#include "desktop/app/navigation.h"
#include "desktop/online/request.h"
#include "os/i18n.h"
#include "protocol/game.h"

enum { SHORTEST_NEW_PASSWORD = 8 };

bool online_is_nameless(const char *name) {
    return strcmp(name, GUEST_NAME) == 0;
}

static void remember_token(App *app) {
    DiskTask *task = app_disk_task(app, DISK_KEEP_TOKEN);
    ttt_copy(task->text, sizeof task->text, app->online.link.server);
    ttt_copy(task->token, sizeof task->token, app->online.me.token);
    task->hosting = app->online.hosting;
}

void online_account_take_name(App *app) {
    const char *typed = app->online.name.text + strspn(app->online.name.text, " ");
    if (!app->online.me.id)
        online_await(app, FOR_SIGNING_IN, "POST", "guest", json_pack("{s:s}", "user_name", typed));
    else if (typed[0])
        online_await(app, FOR_NAMING, "PUT", "user/name", json_pack("{s:s}", "user_name", typed));
    else
        app_notify(app, "%s", _("Type a name first"));
}

/* A guest's token goes along, which is how their games follow them. */
static void send_credentials(App *app, Purpose purpose) {
    const char *name = app->online.name.text, *password = app->online.password.text;
    if (!name[0] || !password[0])
        app_notify(app, "%s", _("Type a name and a password, or play as a guest"));
    else if (purpose == FOR_SIGNING_UP && ttt_text_characters(password) < SHORTEST_NEW_PASSWORD)
        app_notify(app, "%s", _("A new password needs at least eight characters"));
    else
        online_await(app, purpose, "POST", purpose == FOR_SIGNING_UP ? "user" : "login",
                     json_pack("{s:s, s:s}", "user_name", name, "password", password));
}

void online_account_submit(App *app) {
    if (app->online.password.text[0])
        send_credentials(app, FOR_SIGNING_IN);
    else
        online_account_take_name(app);
}

static void sign_out(App *app) {
    Online *online = &app->online;
    /* A guest has no password to come back with. */
    if (online->me.guest &&
        app_warned(app, MSG_SIGN_OUT,
                   _("A guest who signs out loses their games here. Press again to go on")))
        return;
    online_request(app, FOR_NOTHING, SEND_ONCE, "POST", "logout", json_object());
    online->me = (Identity){0};
    online->serial++;
    remember_token(app);
    navigation_refresh(app);
}

bool online_account_update(App *app, Message message) {
    switch (message.kind) {
    case MSG_GUEST: online_account_take_name(app); break;
    case MSG_SIGN_IN: send_credentials(app, FOR_SIGNING_IN); break;
    case MSG_SIGN_UP: send_credentials(app, FOR_SIGNING_UP); break;
    case MSG_SIGN_OUT: sign_out(app); break;
    default: return false;
    }
    return true;
}

void online_account_read(App *app, const json_t *body) {
    Identity *me = &app->online.me;
    if (json_object_get(body, "token")) remote_text(body, "token", me->token, sizeof me->token);
    remote_text(body, "user_name", me->name, sizeof me->name);
    me->id = me->token[0] ? remote_integer(body, "user_id") : 0;
    me->guest = json_is_true(json_object_get(body, "guest"));
    me->ended = false;
    remember_token(app);
}

void online_account_end(App *app) {
    app->online.me = (Identity){.ended = true};
    navigation_refresh(app);
}

void online_account_receive(App *app, const RemoteNews *news) {
    Online *online = &app->online;
    if (news->purpose == FOR_SIGNING_UP) {
        send_credentials(app, FOR_SIGNING_IN);
        return;
    }
    online_account_read(app, news->body);
    online->serial++;
    field_set(&online->name, "");
    field_set(&online->password, "");
    if (app->place.page == PAGE_ACCOUNT)
        navigation_back(app);
    else
        navigation_refresh(app);
}
