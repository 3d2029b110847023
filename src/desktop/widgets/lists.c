#include "desktop/widgets/lists.h"

#include <math.h>

#include "desktop/widgets/board_pictures.h"
#include "desktop/widgets/board_words.h"
#include "os/i18n.h"

Widget *add_row(Screen *screen, Box box, int row, const char *label, bool selected) {
    Widget *widget = add_button(screen, screen_format(screen, "row.%d", row), box, label,
                                TONE_PLAIN, (Message){MSG_SELECT, row});
    widget->look.flags = LOOK_ROW | (selected ? LOOK_CHOSEN : 0);
    if (row == 0 || selected) screen->home = widget->id;
    return widget;
}

void add_game_row(Screen *screen, Box box, int row, GameRow game) {
    add_row(screen, box, row, game.title, game.selected);
    box = box_inset(box, 8, fmin(6, box.h / 10));
    add_picture(screen, box_cut_left(&box, fmin(box.h, box.w / 9)), game.match, game.black_seat);
    box = box_centred(box, box.w - 20, fmin(42, box.h));
    Box side = box_cut_right(&box, fmin(200, box.w * 0.36));
    Look result = BODY, date = CAPTION, heading = BODY;
    result.align = date.align = ALIGN_RIGHT;
    result.weight = heading.weight = WEIGHT_BOLD;
    result.ink = seat_ink(game.seat);
    add_name(screen, "", box_row(box, 0, 2, 0), game.title, heading);
    add_name(screen, screen_format(screen, "row.%d.details", row), box_row(box, 1, 2, 0),
             game.details, CAPTION);
    add_name(screen, screen_format(screen, "row.%d.result", row), box_row(side, 0, 2, 0),
             game.result, result);
    add_text(screen, "", box_row(side, 1, 2, 0), game.date, date);
}

Box list_row(Box list, int row, int rows, double most) {
    list.h = fmin(list.h, rows * (most + SMALL_GAP) - SMALL_GAP);
    return box_row(list, row, rows, SMALL_GAP);
}

void add_if_empty(Screen *screen, const App *app, Box list, const char *text) {
    if (!app->list.loaded || app->list.listing.count > 0) return;
    Widget *paragraph =
        add_paragraph(screen, "empty", box_centred(list, fmin(list.w, 420), 80), text);
    paragraph->look.align = ALIGN_CENTRE;
    paragraph->look.ink = INK_MUTED;
}

void add_pager(Screen *screen, const App *app, Box box) {
    int page_index = app->place.page_index;
    bool more = app->list.loaded && app->list.listing.more;
    if (page_index == 0 && !more) return;
    Widget *pager = add_stepper(screen, "page", box,
                                screen_format(screen, _("Page %d"), page_index + 1), MSG_TURN);
    if (page_index == 0) pager[STEPPER_PREVIOUS].refusal = _("This is the first page");
    if (!more) pager[STEPPER_NEXT].refusal = _("This is the last page");
}

void add_board_filter(Screen *screen, const App *app, Box box) {
    ttt_board board = app->list.board;
    add_stepper(screen, "board", box,
                ttt_board_is_valid(board) ? board_title(screen, board) : _("All boards"),
                MSG_STEP_BOARD);
}
