#include "desktop/app/shortcuts.h"

/* GAME_PAGES are those that show a game: in play, under review or in the list. */
enum { ANY_PAGE = -1, GAME_PAGES = -2 };

typedef struct {
    int page;
    int code;
    bool ctrl;
    Message message;
} Shortcut;

/* The first that matches is taken. */
static const Shortcut SHORTCUTS[] = {
    {PAGE_PLAY, 'z', true, {MSG_ACT, TTT_WITHDRAW}},
    {PAGE_PLAY, 'n', true, {MSG_ACT, TTT_START_OVER}},
    {PAGE_PLAY, KEY_ESCAPE, false, {MSG_FULLSCREEN, FULLSCREEN_LEAVE}},
    {PAGE_PLAY, 'n', false, {MSG_OPEN, PAGE_NEW_GAME}},
    {PAGE_PLAY, 'h', false, {MSG_HINT, 0}},
    {PAGE_PLAY, 'r', false, {MSG_OPEN, PAGE_REVIEW}},
    {PAGE_REVIEW, KEY_LEFT, false, {MSG_REVIEW_STEP, -1}},
    {PAGE_REVIEW, KEY_RIGHT, false, {MSG_REVIEW_STEP, 1}},
    {PAGE_REVIEW, KEY_HOME, false, {MSG_REVIEW_GO, 0}},
    {PAGE_REVIEW, KEY_END, false, {MSG_REVIEW_GO, TTT_MAX_CELLS}},
    {PAGE_HELP, KEY_F1, false, {MSG_BACK, 0}},
    {ANY_PAGE, KEY_F1, false, {MSG_OPEN, PAGE_HELP}},
    {ANY_PAGE, KEY_ESCAPE, false, {MSG_BACK, 0}},
    {ANY_PAGE, KEY_PAGE_UP, false, {MSG_SCROLL, -4}},
    {ANY_PAGE, KEY_PAGE_DOWN, false, {MSG_SCROLL, 4}},
    {GAME_PAGES, 'c', true, {MSG_COPY, 0}},
    {GAME_PAGES, 'v', true, {MSG_PASTE, 0}},
    {GAME_PAGES, 's', true, {MSG_OPEN, PAGE_SAVE_FILE}},
    {GAME_PAGES, 'o', true, {MSG_OPEN, PAGE_OPEN_FILE}},
    {PAGE_GAMES, KEY_DELETE, false, {MSG_OPEN, PAGE_CONFIRM}},
    {ANY_PAGE, KEY_F11, false, {MSG_FULLSCREEN, FULLSCREEN_TOGGLE}},
    {ANY_PAGE, KEY_F2, false, {MSG_TOGGLE_SPEECH, 0}},
    {ANY_PAGE, '+', true, {MSG_STEP_TEXT_SIZE, 1}},
    {ANY_PAGE, '-', true, {MSG_STEP_TEXT_SIZE, -1}},
    {ANY_PAGE, 'm', false, {MSG_MUTE, 0}},
    {ANY_PAGE, 'q', true, {MSG_QUIT, 0}},
};

/* The digits count from the top left; the keypad has its 1 at the bottom. */
static int cell_for(int code) {
    if (code >= '1' && code <= '9') return code - '1';
    if (code < KEY_PAD_1 || code > KEY_PAD_9) return TTT_NO_CELL;
    int index = code - KEY_PAD_1;
    return (2 - index / 3) * 3 + index % 3;
}

static bool applies_to(const Shortcut *shortcut, Page page) {
    if (shortcut->page == GAME_PAGES)
        return page == PAGE_PLAY || page == PAGE_REVIEW || page == PAGE_GAMES;
    return shortcut->page == ANY_PAGE || shortcut->page == (int)page;
}

Message shortcut_message(const App *app, Key key, bool in_field) {
    if (key.repeat && key.code != KEY_LEFT && key.code != KEY_RIGHT) return (Message){MSG_NONE, 0};
    if (in_field && key.code == KEY_ENTER) return (Message){MSG_SUBMIT, 0};
    bool online = app->place.page == PAGE_ONLINE_GAME;
    const ttt_table *table = online ? &app->online.game.table : &app->table;
    int cell =
        ttt_board_is_numbered(table->match.position.board) ? cell_for(key.code) : TTT_NO_CELL;
    if ((online || app->place.page == PAGE_PLAY) && !key.ctrl && cell != TTT_NO_CELL)
        return (Message){online ? MSG_ONLINE_PLACE : MSG_PLACE, cell};
    for (int i = 0; i < TTT_COUNT(SHORTCUTS); i++) {
        const Shortcut *shortcut = &SHORTCUTS[i];

        if (applies_to(shortcut, app->place.page) && shortcut->code == key.code &&
            shortcut->ctrl == key.ctrl)
            return shortcut->message;
    }
    return (Message){MSG_NONE, 0};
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
