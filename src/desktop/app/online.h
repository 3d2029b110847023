/* Reaching a server: connecting, hosting, signing in, inviting and its lists. */
#ifndef TTT_APP_ONLINE_H
#define TTT_APP_ONLINE_H

#include "desktop/app/app.h"

/* Before the Online page opens. */
void online_prepare(App *app);

/* Goes to a server, and to the game there if the link names one. */
void online_go(App *app, const Link *link);

/* Other pages' messages are ignored. */
void online_update(App *app, Message message);

/* Enter in a text field. */
void online_submit(App *app);

/* Asks for what the open page lists. */
void online_ask(App *app);

void online_follow_errand(App *app, const Outcome *outcome);
void online_receive(App *app, const RemoteNews *news);

/* Makes the player a guest first, if they are nobody yet. */
void online_pursue(App *app, Intent intent);

/* Takes `body` over, which may be NULL. `path` follows /api/. */
RemoteRequest *online_request(App *app, Purpose purpose, Manner manner, const char *method,
                              const char *path, json_t *body);

#endif
