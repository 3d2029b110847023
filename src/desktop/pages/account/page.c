#include "desktop/pages/account/page.h"

#include <math.h>

#include "desktop/online/account.h"
#include "desktop/online/session.h"
#include "desktop/widgets/online.h"
#include "desktop/widgets/page_frame.h"
#include "desktop/widgets/sign_in.h"

static bool enter(App *app, void *state, Page page, Subject subject) {
    (void)state, (void)page, (void)subject;
    Online *online = &app->online;
    if (online->me.guest && !online_is_nameless(online->me.name))
        field_set(&online->name, online->me.name);
    online->name.selected = true;
    return true;
}

static void update(App *app, void *state, Message message) {
    (void)state;
    if (message.kind == MSG_SUBMIT && !app->online.busy) online_account_submit(app);
}

static void build(Screen *screen, const App *app, const void *state) {
    (void)state;
    Box area = add_page_header(screen, server_title(&app->online));
    area.w = fmin(area.w, 640);
    add_sign_in(screen, app, &area);
    screen->home = "name";
}

const PageType ACCOUNT_PAGE = {.enter = enter,
                               .leave = online_leave_page,
                               .update = update,
                               .build = build,
                               .field = online_field};
