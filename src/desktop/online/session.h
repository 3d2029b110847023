/* Reaching a server or hosting one, and passing each message and answer to its part. */
#ifndef TTT_ONLINE_SESSION_H
#define TTT_ONLINE_SESSION_H

#include "desktop/app/app.h"

/* The `leave` and `field` of every online page. */
void online_leave_page(App *app, Page page);
Field *online_field(App *app, void *state, int index);

enum { FIELD_ADDRESS, FIELD_ONLINE_NAME, FIELD_PASSWORD, FIELD_CODE };

/* Starts this computer's own server, and goes on to an invitation there. */
void online_host(App *app);

/* Goes to a server, and to the game there if the link names one. */
void online_go(App *app, const Link *link);

/* Says whether the message was one that the online pages share. */
bool online_update(App *app, Message message);

void online_follow_disk(App *app, const DiskResult *result);
void online_receive(App *app, const RemoteNews *news);

/* Makes the player a guest first, if they are nobody yet. */
void online_pursue(App *app, Intent intent);

/* Opens or ends the stream of events, to suit the page that is open. */
void online_keep_watch(App *app);

#endif
