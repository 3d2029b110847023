/* Keys that act without the focus. */
#ifndef TTT_INPUT_SHORTCUTS_H
#define TTT_INPUT_SHORTCUTS_H

#include "desktop/app/app.h"

/* A letter or a digit is its own lower-case character. */
enum {
    KEY_NONE,
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_TAB,
    KEY_ENTER,
    KEY_SPACE,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F2,
    KEY_F11,
    KEY_PAD_1,
    KEY_PAD_9 = KEY_PAD_1 + 8,
};

typedef struct {
    int code;
    bool ctrl, shift;
    bool repeat; /* sent again because it is held down */
} Key;

/* What a key means on the page that is open, or no message. */
Message shortcut_message(const App *app, Key key, bool in_field);

/* Whether marks fall, and there is a digit for each column. */
bool shortcut_digits_play_columns(ttt_board board);

/* What a key does in a text field. False if nothing. */
bool shortcut_edit(Key key, EditKind *kind);

#endif
