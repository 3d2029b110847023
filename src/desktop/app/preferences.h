/* Changing the settings, from their page or by a key. */
#ifndef TTT_APP_PREFERENCES_H
#define TTT_APP_PREFERENCES_H

#include "desktop/app/app.h"

/* Says whether the message was about a setting. */
bool preferences_update(App *app, Message message);

bool preferences_show_coordinates(const Settings *settings, ttt_board board);

#endif
