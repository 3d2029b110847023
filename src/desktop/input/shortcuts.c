#include "desktop/input/shortcuts.h"

static const Shortcut EVERYWHERE[] = {
    {KEY_F1, HELD_NONE, {MSG_OPEN, PAGE_HELP}},
    {KEY_ESCAPE, HELD_NONE, {MSG_BACK, 0}},
    {KEY_PAGE_UP, HELD_NONE, {MSG_SCROLL, -4}},
    {KEY_PAGE_DOWN, HELD_NONE, {MSG_SCROLL, 4}},
    {KEY_F11, HELD_NONE, {MSG_FULLSCREEN, FULLSCREEN_TOGGLE}},
    {KEY_F2, HELD_NONE, {MSG_TOGGLE_SPEECH, 0}},
    {'+', HELD_CTRL, {MSG_STEP_TEXT_SIZE, 1}},
    {'-', HELD_CTRL, {MSG_STEP_TEXT_SIZE, -1}},
    {'m', HELD_NONE, {MSG_MUTE, 0}},
    {'q', HELD_CTRL, {MSG_QUIT, 0}},
    {0},
};

static const Shortcut FOR_RECORDS[] = {
    {'c', HELD_CTRL, {MSG_COPY, 0}},
    {'v', HELD_CTRL, {MSG_PASTE, 0}},
    {'s', HELD_CTRL, {MSG_OPEN, PAGE_SAVE_FILE}},
    {'o', HELD_CTRL, {MSG_OPEN, PAGE_OPEN_FILE}},
    {0},
};

Message shortcut_message(const App *app, Key key, bool in_field) {
    if (key.repeat && key.code != KEY_LEFT && key.code != KEY_RIGHT) return (Message){MSG_NONE, 0};
    if (in_field && key.code == KEY_ENTER) return (Message){MSG_SUBMIT, 0};
    const PageType *page = app_page(app)->type;
    Message message = page->keys ? page->keys(app, key) : (Message){MSG_NONE, 0};
    if (!message.kind && page->has_records) message = key_find(FOR_RECORDS, key);
    return message.kind ? message : key_find(EVERYWHERE, key);
}

bool shortcut_edit(Key key, EditKind *kind) {
    switch (key.code) {
    case KEY_BACKSPACE: *kind = EDIT_BACKSPACE; return true;
    case KEY_DELETE: *kind = EDIT_DELETE; return true;
    case KEY_LEFT: *kind = EDIT_LEFT; return true;
    case KEY_RIGHT: *kind = EDIT_RIGHT; return true;
    case KEY_HOME: *kind = EDIT_HOME; return true;
    case KEY_END: *kind = EDIT_END; return true;
    case 'a': *kind = EDIT_SELECT_ALL; return key.ctrl;
    default: return false;
    }
}
