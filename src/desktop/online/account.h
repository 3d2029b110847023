/* Who the player is on a server: a guest, an account, or nobody. */
#ifndef TTT_ONLINE_ACCOUNT_H
#define TTT_ONLINE_ACCOUNT_H

#include "desktop/app/app.h"

/* Whether this is what a server calls a guest who gave no name. */
bool online_is_nameless(const char *name);

/* Makes the player a guest with the name that is typed, or gives a guest that name. */
void online_account_take_name(App *app);

/* Enter in the name or the password. */
void online_account_submit(App *app);

/* Says whether the message was about that. */
bool online_account_update(App *app, Message message);

/* Takes a server's word on who the player is, and remembers their token. */
void online_account_read(App *app, const json_t *body);

/* The server no longer takes the token. It stays stored, so the next visit says so too. */
void online_account_end(App *app);

/* A successful answer to signing up, signing in or naming. */
void online_account_receive(App *app, const RemoteNews *news);

#endif
