#include "desktop/ui/key.h"

/* Shift matters only with a letter: some layouts need it for a sign, such as +. */
static Held held_with(Key key) {
    if (!key.ctrl) return HELD_NONE;
    return key.shift && key.code >= 'a' && key.code <= 'z' ? HELD_CTRL_SHIFT : HELD_CTRL;
}

Message key_find(const Shortcut *table, Key key) {
    for (; table->code != KEY_NONE; table++)
        if (table->code == key.code && table->held == held_with(key)) return table->message;
    return (Message){0};
}
