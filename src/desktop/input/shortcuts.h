/* Keys that act without the focus. */
#ifndef TTT_INPUT_SHORTCUTS_H
#define TTT_INPUT_SHORTCUTS_H

#include "desktop/app/app.h"

/* What a key means on the page that is open, or no message. */
Message shortcut_message(const App *app, Key key, bool in_field);

/* What a key does in a text field. False if nothing. */
bool shortcut_edit(Key key, EditKind *kind);

#endif
