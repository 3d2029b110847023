/* The notices and sounds for what the other player has done. */
#ifndef TTT_ONLINE_NEWS_H
#define TTT_ONLINE_NEWS_H

#include "desktop/app/app.h"

/* Call it before `told` replaces what was known of the open game. */
void online_tell_news(App *app, const RemoteGame *told);

#endif
