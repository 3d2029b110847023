/* Keys, and tables of what they do without the focus. */
#ifndef TTT_UI_KEY_H
#define TTT_UI_KEY_H

#include "desktop/ui/widget.h"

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

typedef enum { HELD_NONE, HELD_CTRL, HELD_CTRL_SHIFT } Held;

typedef struct {
    int code;
    Held held;
    Message message;
} Shortcut;

/* The message of the first that matches, or none. A table ends with KEY_NONE. */
Message key_find(const Shortcut *table, Key key);

#endif
