/* Reaching a server or hosting one, and passing each message and answer to its part. */
#ifndef TTT_ONLINE_SESSION_H
#define TTT_ONLINE_SESSION_H

#include "desktop/app/app.h"

/* Whether the server that the player has gone to is the one that this window hosts. */
bool online_is_own_server(const Online *online);

/* Before the Online page opens. */
void online_prepare(App *app);

/* After any page has opened. */
void online_follow_page(App *app, Page left);

/* Goes to a server, and to the game there if the link names one. */
void online_go(App *app, const Link *link);

/* Other pages' messages are ignored. */
void online_update(App *app, Message message);

/* Enter in a text field. */
void online_submit(App *app);

void online_follow_disk(App *app, const DiskResult *outcome);
void online_receive(App *app, const RemoteNews *news);

/* Makes the player a guest first, if they are nobody yet. */
void online_pursue(App *app, Intent intent);

/* Opens or ends the stream of events, to suit the page that is open. */
void online_keep_watch(App *app);

#endif
