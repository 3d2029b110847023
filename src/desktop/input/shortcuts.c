#include "desktop/input/shortcuts.h"

#include "desktop/widgets/board_grid.h"

/* GAME_PAGES are those that show a game: in play, under review or in the list. */
enum { ANY_PAGE = -1, GAME_PAGES = -2 };

typedef enum { PLAIN, CTRL, CTRL_SHIFT } Held;

typedef struct {
    int page;
    int code;
    Held held;
    Message message;
} Shortcut;

/* The first that matches is taken. */
static const Shortcut SHORTCUTS[] = {
    {PAGE_PLAY, 'z', CTRL, {MSG_ACT, TTT_WITHDRAW}},
    {PAGE_PLAY, 'z', CTRL_SHIFT, {MSG_REDO, 0}},
    {PAGE_PLAY, 'y', CTRL, {MSG_REDO, 0}},
    {PAGE_PLAY, 'n', CTRL, {MSG_ACT, TTT_START_OVER}},
    {PAGE_PLAY, KEY_ESCAPE, PLAIN, {MSG_FULLSCREEN, FULLSCREEN_LEAVE}},
    {PAGE_PLAY, 'n', PLAIN, {MSG_OPEN, PAGE_NEW_GAME}},
    {PAGE_PLAY, 'h', PLAIN, {MSG_HINT, 0}},
    {PAGE_PLAY, 'r', PLAIN, {MSG_OPEN, PAGE_REVIEW}},
    {PAGE_REVIEW, KEY_LEFT, PLAIN, {MSG_REVIEW_STEP, -1}},
    {PAGE_REVIEW, KEY_RIGHT, PLAIN, {MSG_REVIEW_STEP, 1}},
    {PAGE_REVIEW, KEY_HOME, PLAIN, {MSG_REVIEW_GO, 0}},
    {PAGE_REVIEW, KEY_END, PLAIN, {MSG_REVIEW_GO, TTT_MAX_MOVES}},
    {PAGE_HELP, KEY_F1, PLAIN, {MSG_BACK, 0}},
    {ANY_PAGE, KEY_F1, PLAIN, {MSG_OPEN, PAGE_HELP}},
    {ANY_PAGE, KEY_ESCAPE, PLAIN, {MSG_BACK, 0}},
    {ANY_PAGE, KEY_PAGE_UP, PLAIN, {MSG_SCROLL, -4}},
    {ANY_PAGE, KEY_PAGE_DOWN, PLAIN, {MSG_SCROLL, 4}},
    {GAME_PAGES, 'c', CTRL, {MSG_COPY, 0}},
    {GAME_PAGES, 'v', CTRL, {MSG_PASTE, 0}},
    {GAME_PAGES, 's', CTRL, {MSG_OPEN, PAGE_SAVE_FILE}},
    {GAME_PAGES, 'o', CTRL, {MSG_OPEN, PAGE_OPEN_FILE}},
    {PAGE_GAMES, KEY_DELETE, PLAIN, {MSG_OPEN, PAGE_CONFIRM}},
    {ANY_PAGE, KEY_F11, PLAIN, {MSG_FULLSCREEN, FULLSCREEN_TOGGLE}},
    {ANY_PAGE, KEY_F2, PLAIN, {MSG_TOGGLE_SPEECH, 0}},
    {ANY_PAGE, '+', CTRL, {MSG_STEP_TEXT_SIZE, 1}},
    {ANY_PAGE, '-', CTRL, {MSG_STEP_TEXT_SIZE, -1}},
    {ANY_PAGE, 'm', PLAIN, {MSG_MUTE, 0}},
    {ANY_PAGE, 'q', CTRL, {MSG_QUIT, 0}},
};

/* From 0, for the keys 1 to 9 of either kind; otherwise -1. */
static int digit_index(int code) {
    if (code >= '1' && code <= '9') return code - '1';
    return code >= KEY_PAD_1 && code <= KEY_PAD_9 ? code - KEY_PAD_1 : -1;
}

bool shortcut_digits_play_columns(ttt_board board) {
    return ttt_board_marks_fall(board) && board.width <= 9;
}

/* The digits count from a1. The keypad goes by where a square is seen, with its 1 at the bottom. */
static int cell_for(const ttt_position *position, const Settings *settings, int code) {
    ttt_board board = position->board;
    int index = digit_index(code);
    if (index < 0) return TTT_NO_CELL;
    if (shortcut_digits_play_columns(board))
        return index < board.width ? ttt_position_landing(position, index) : TTT_NO_CELL;
    if (!ttt_board_is_numbered(board)) return TTT_NO_CELL;
    bool flipped = grid_is_flipped(board, settings->rows_from_bottom);
    return grid_cell_seen(board, code >= KEY_PAD_1 && !flipped, index);
}

static bool applies_to(const Shortcut *shortcut, Page page) {
    if (shortcut->page == GAME_PAGES)
        return page == PAGE_PLAY || page == PAGE_REVIEW || page == PAGE_GAMES;
    return shortcut->page == ANY_PAGE || shortcut->page == (int)page;
}

/* Shift matters only with a letter: some layouts need it for a sign, such as +. */
static Held held_with(Key key) {
    if (!key.ctrl) return PLAIN;
    return key.shift && key.code >= 'a' && key.code <= 'z' ? CTRL_SHIFT : CTRL;
}

Message shortcut_message(const App *app, Key key, bool in_field) {
    if (key.repeat && key.code != KEY_LEFT && key.code != KEY_RIGHT) return (Message){MSG_NONE, 0};
    if (in_field && key.code == KEY_ENTER) return (Message){MSG_SUBMIT, 0};
    bool online = app->place.page == PAGE_ONLINE_GAME;
    const ttt_table *table = online ? &app->online.game.table : &app->table;
    int cell = cell_for(&table->match.position, &app->settings, key.code);
    if ((online || app->place.page == PAGE_PLAY) && !key.ctrl && cell != TTT_NO_CELL)
        return (Message){online ? MSG_ONLINE_PLACE : MSG_PLACE, cell};
    for (int i = 0; i < TTT_COUNT(SHORTCUTS); i++) {
        const Shortcut *shortcut = &SHORTCUTS[i];
        if (applies_to(shortcut, app->place.page) && shortcut->code == key.code &&
            shortcut->held == held_with(key))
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
