/* What the controller's files share among themselves. */
#ifndef TTT_INPUT_INTERNAL_H
#define TTT_INPUT_INTERNAL_H

#include "desktop/input/controller.h"

/* Follows any change of the app. */
void controller_rebuild(Controller *controller);

/* Scrolls until the widget with the focus is in sight. */
void controller_show_focus(Controller *controller);

/* Tells the app which cell is being considered, and says whether that is news. */
bool controller_follow_attention(Controller *controller);

/* Moves the page if the message is for that, and returns what the app should be told. */
Message controller_scroll(Controller *controller, Message message);

#endif
