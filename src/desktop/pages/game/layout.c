#include "desktop/pages/game/layout.h"

#include <math.h>
#include <string.h>

#include "desktop/pages/game/card.h"
#include "desktop/pages/game/header.h"
#include "desktop/pages/game/moves.h"
#include "desktop/pages/game/opponent.h"
#include "desktop/widgets/page_frame.h"
#include "os/i18n.h"

enum {
    HEADER_HEIGHT = 46,
    TIMER_SIDE = 64,
    ROW_HEIGHT = 38,
    ONE_ROW_WIDTH = 700, /* what the six buttons need to stand side by side */
    WIDEST_BUTTON = 150,
    FULL_ROW = 7, /* so many buttons leave no room for that of the themes */
};

static void add_theme_button(Screen *screen, int theme, Box box) {
    Widget *stepper =
        add_stepper(screen, "theme", box,
                    screen_format(screen, _("Theme %d/%d"), theme + 1, THEME_COUNT), MSG_THEME);
    stepper->look.size = TEXT_SMALL;
    stepper->look.flags |= LOOK_WRAPS;
    for (int i = 0; i < STEPPER_PARTS; i++) stepper[i].tip = _(PALETTES[theme].name);
}

/* Each button keeps its width when its label changes, so the widths go by the ids. */
static double share_by_id(const char *id) {
    return strcmp(id, "randomize") == 0 || strcmp(id, "theme") == 0 ? 1.22
           : strcmp(id, "start-over") == 0                          ? 0.85
                                                                    : 1;
}

static Box take_button(Box *row, double pitch) {
    Box box = box_cut_left(row, pitch);
    box.w -= SMALL_GAP;
    return box;
}

/* Adds the buttons from `first` up to `end`. The one after the view's own is for themes. */
static void add_button_row(Screen *screen, const App *app, const Buttons *list, int first, int end,
                           Box row) {
    double shares[MOST_BUTTONS + 1] = {0}, total = 0;
    for (int i = first; i < end; i++)
        total += shares[i] = share_by_id(i < list->count ? list->buttons[i].id : "theme");
    double unit = (row.w + SMALL_GAP) / total;
    if (screen->wide) unit = fmin(unit, WIDEST_BUTTON);
    for (int i = first; i < ttt_min(end, list->count); i++)
        add_listed_button(screen, &list->buttons[i], take_button(&row, unit * shares[i]))
            ->look.size = TEXT_SMALL;
    /* It keeps its place while an online game's buttons come and go. */
    if (end > list->count)
        add_theme_button(screen, app->settings.theme,
                         box_cut_right(&row, unit * shares[list->count] - SMALL_GAP));
}

static void add_buttons(Screen *screen, const App *app, const Buttons *list, Box block, int rows) {
    int count = list->count + (list->count < FULL_ROW), columns = (count + rows - 1) / rows;
    for (int i = 0; i < rows; i++)
        add_button_row(screen, app, list, i * columns, ttt_min(count, (i + 1) * columns),
                       box_row(block, i, rows, SMALL_GAP));
}

static double switches_width(const App *app) {
    return (1 + app->offers_quit) * NAVIGATION_HEIGHT;
}

static void add_switches(Screen *screen, const App *app, Box row) {
    bool muted = app->settings.muted;
    add_icon_button(screen, "mute", box_cut_left(&row, NAVIGATION_HEIGHT),
                    muted ? _("Sound is off") : _("Sound is on"), muted ? ICON_MUTED : ICON_SOUND,
                    (Message){MSG_MUTE, 0});
    if (app->offers_quit)
        add_icon_button(screen, "quit", row, _("Quit"), ICON_QUIT, (Message){MSG_QUIT, 0});
}

static void add_centre(Screen *screen, const App *app, const GameView *view, Box room) {
    if (view->add_centre)
        view->add_centre(screen, app, room);
    else if (view->board.table)
        add_board(screen, &view->board, room);
}

/* The timer is larger where the board leaves it room. */
static void add_header(Screen *screen, const App *app, const GameView *view, Box header,
                       Box board) {
    if (view->timed) {
        ttt_board shape = view->board.position.board;
        double spare = (board.w - board.h * shape.width / shape.height) / 2 - (board.w - header.w);
        bool roomy = spare > TIMER_SIDE + GAP;
        double side = roomy ? TIMER_SIDE : header.h;
        Box corner = box_cut_right(&header, side);
        add_clock(screen, view, app->now, (Box){corner.x, corner.y, side, side});
    }
    add_status(screen, view, header);
}

static Box add_side_panel(Screen *screen, const App *app, const GameView *view, Box side) {
    bool sparing = is_short(screen);
    double gap = sparing ? SMALL_GAP : GAP;
    Box top = box_take_row(&side, sparing ? NAVIGATION_HEIGHT : HEADER_HEIGHT, sparing ? 4 : 6);
    Box tally = view->has_tally ? box_take_row(&side, sparing ? 48 : 70, gap) : (Box){0};
    if (view->has_animal && !view->card.is_result)
        add_opponent_panel(screen, view->board.table, &side);
    Box words = view->card.heading ? add_card(screen, view, &side) : side;
    if (view->has_tally) add_tally(screen, view, tally);
    if (view->has_tally) add_moves(screen, &view->board, side);
    top.x -= navigation_overhang(screen);
    top.w += navigation_overhang(screen);
    add_navigation(screen, app, box_centred(top, top.w, NAVIGATION_HEIGHT));
    return side.h >= 3 * LINE_HEIGHT ? side : words;
}

/* This and add_stacked return where a notice would cover no control. */
static Box add_wide(Screen *screen, const App *app, const GameView *view) {
    bool sparing = is_short(screen);
    Box area = content_area(screen);
    box_cut_top(&area, sparing ? 4 : 8);
    box_cut_bottom(&area, sparing ? 6 : 12);
    Box foot = box_cut_bottom(&area, ROW_HEIGHT),
        switches = box_cut_right(&foot, switches_width(app));
    box_cut_bottom(&area, sparing ? SMALL_GAP : GAP);
    Box side = take_side(&area),
        header = box_take_row(&area, sparing ? 42 : HEADER_HEIGHT, sparing ? 2 : 6);
    foot.w = area.w >= ONE_ROW_WIDTH ? area.w : foot.w - SMALL_GAP;
    box_cut_right(&header, navigation_overhang(screen));
    add_header(screen, app, view, header, area);
    add_centre(screen, app, view, area);
    add_buttons(screen, app, &view->row, foot, 1);
    Box notice = add_side_panel(screen, app, view, side);
    add_switches(screen, app, switches);
    return notice;
}

static Box add_stacked(Screen *screen, const App *app, const GameView *view) {
    int rows = content_area(screen).w >= ONE_ROW_WIDTH ? 1 : 2;
    double buttons_height = rows * (ROW_HEIGHT + SMALL_GAP);
    double strip_height = card_strip_height(view, content_area(screen).w);
    double below = buttons_height + strip_height + NAVIGATION_HEIGHT + 3 * SMALL_GAP;
    /* With large text the page scrolls, and the whole board is in sight at its top. */
    scroll_make_room(screen, fmin(STACKED_HEIGHT, screen->area.h + below));
    Box area = content_area(screen);
    box_cut_top(&area, 8);
    Box header = box_take_row(&area, HEADER_HEIGHT, 8), foot = box_cut_bottom(&area, below);
    box_cut_top(&foot, SMALL_GAP + 2);
    Box buttons = box_take_row(&foot, buttons_height - SMALL_GAP, SMALL_GAP);
    Box strip = box_take_row(&foot, strip_height, 4), bar = box_cut_top(&foot, NAVIGATION_HEIGHT);
    Box switches = box_cut_right(&bar, switches_width(app));
    if (view->timed) add_clock(screen, view, app->now, box_cut_right(&header, header.h));
    box_cut_right(&header, view->timed ? SMALL_GAP : 0);
    Box tally = box_cut_right(&header, view->has_tally ? fmin(230, header.w * 0.44) : 0);
    add_status(screen, view, header);
    add_centre(screen, app, view, area);
    add_buttons(screen, app, &view->row, buttons, rows);
    Box notice = view->card.heading ? add_card_strip(screen, view, strip) : strip;
    if (view->has_tally) add_tally(screen, view, tally);
    add_navigation(screen, app, bar);
    add_switches(screen, app, switches);
    return notice;
}

/* A notice that is too long for its room is left for the foot of the window. */
static void add_notice(Screen *screen, const Notice *notice, Box room) {
    const Widget *cells = screen_find(screen, "cell.0");
    if (cells && notice->cell >= 0 && notice->cell < ttt_board_cells(screen->board)) {
        Widget *callout = screen_add(screen, WIDGET_NOTICE, "notice", room, notice->text);
        callout->rect = cells[notice->cell].rect;
        callout->look.flags = LOOK_CALLOUT;
    } else if (scroll_range(screen) == 0 &&
               lines_of(notice->text, room.w - 24) * 18 + GAP <= room.h) {
        screen_add(screen, WIDGET_NOTICE, "notice", room, notice->text);
    }
}

void add_game(Screen *screen, const App *app, const GameView *view) {
    Box notice = (screen->wide ? add_wide : add_stacked)(screen, app, view);
    if (app->notice.text[0]) add_notice(screen, &app->notice, notice);
}
