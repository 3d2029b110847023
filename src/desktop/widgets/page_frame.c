#include "desktop/widgets/page_frame.h"

#include <math.h>

#include "desktop/app/navigation.h"
#include "desktop/online/seat.h"
#include "os/i18n.h"

enum { WIDEST_PAGE = 1240, WIDEST_STACK = 800, SIDE_WIDTH = 282, LEAST_SIDE_WIDTH = 250 };
enum { LEAST_WIDE_HEIGHT = 340, TOOL_GAP = 8, LINK_PADDING = 2, AWAITED_WIDTH = 110 };

enum { OVERHANG = 52, ROOM_TO_OVERHANG = 900 };

Box content_area(const Screen *screen) {
    double width = fmin(screen->area.w, screen->wide ? WIDEST_PAGE : WIDEST_STACK) - 2 * MARGIN;
    return box_centred(screen->area, width, screen->area.h);
}

bool is_short(const Screen *screen) {
    return screen->window.h / screen->scale < 480;
}

Box take_side(Box *area) {
    Box side = box_cut_right(area, fmax(LEAST_SIDE_WIDTH, fmin(SIDE_WIDTH, area->w * 0.34)));
    box_cut_right(area, MARGIN);
    return side;
}

double navigation_overhang(const Screen *screen) {
    return content_area(screen).w >= ROOM_TO_OVERHANG ? OVERHANG : 0;
}

static Box take_navigation(const Screen *screen, Box *header) {
    Box row = take_side(header), more = box_cut_right(header, navigation_overhang(screen));
    return (Box){row.x - more.w, row.y, row.w + more.w, row.h};
}

/* The part of the game that a page belongs to. */
static Page section_of(const App *app) {
    static const Page SECTIONS[] = {PAGE_HELP,  PAGE_SETTINGS, PAGE_NEW_GAME,
                                    PAGE_LEARN, PAGE_GAMES,    PAGE_ONLINE};
    for (int i = 0; i < TTT_COUNT(SECTIONS); i++)
        if (app->place.page == SECTIONS[i]) return SECTIONS[i];
    for (int i = 0; i < TTT_COUNT(SECTIONS); i++)
        if (navigation_has_open(app, SECTIONS[i])) return SECTIONS[i];
    return PAGE_PLAY;
}

static void mark_if_current(Widget *link, const App *app, Page section) {
    if (section_of(app) == section) link->look.tone = TONE_PLAIN;
}

static int link_length(const char *label) {
    return ttt_text_columns(label) + LINK_PADDING;
}

/* An online game lies under the page in sight, and waits for the player. */
static bool is_awaited(const App *app) {
    const Online *online = &app->online;
    return app->place.page != PAGE_ONLINE_GAME && navigation_has_open(app, PAGE_ONLINE_GAME) &&
           online->game.known && online->game.pending.cell == TTT_NO_CELL &&
           (online_may(online, ACTION_MOVE) || online_may(online, ACTION_READY));
}

void add_navigation(Screen *screen, const App *app, Box row) {
    bool awaited = is_awaited(app);
    const struct {
        const char *id, *label;
        Page section;
        Message message;
    } links[] = {
        {"new-game", _("Play"), PAGE_NEW_GAME, {MSG_GO, PAGE_NEW_GAME}},
        {"learn", _("Learn"), PAGE_LEARN, {MSG_GO, PAGE_LEARN}},
        {"online", awaited ? _("Your move") : _("Online"), PAGE_ONLINE, {MSG_GO_ONLINE, 0}},
        {"games", _("History"), PAGE_GAMES, {MSG_GO, PAGE_GAMES}},
    };
    Box help = box_cut_right(&row, row.h - 2), settings = box_cut_right(&row, row.h - 2);
    /* Each link has room in step with its length, so that all are of one size of type. */
    int total = 0;
    for (int i = 0; i < TTT_COUNT(links); i++) total += link_length(links[i].label);
    double unit = row.w / total;
    for (int i = 0; i < TTT_COUNT(links); i++) {
        Widget *link =
            add_button(screen, links[i].id, box_cut_left(&row, unit * link_length(links[i].label)),
                       links[i].label, TONE_FLAT, links[i].message);
        mark_if_current(link, app, links[i].section);
        if (awaited && links[i].section == PAGE_ONLINE) link->look.tone = TONE_GREEN;
    }
    mark_if_current(add_icon_button(screen, "settings", settings, _("Settings"), ICON_SETTINGS,
                                    (Message){MSG_OPEN, PAGE_SETTINGS}),
                    app, PAGE_SETTINGS);
    mark_if_current(
        add_icon_button(screen, "help", help, _("Help"), ICON_HELP, (Message){MSG_OPEN, PAGE_HELP}),
        app, PAGE_HELP);
}

static Box take_header(const Screen *screen, Box *area) {
    Box header = box_cut_top(area, is_short(screen) ? 46 : 62);
    return box_centred(header, header.w, NAVIGATION_HEIGHT);
}

Box add_page_header_with_room(Screen *screen, const char *title, double width, Box *room) {
    scroll_make_room(screen, screen->wide ? LEAST_WIDE_HEIGHT : STACKED_HEIGHT);
    Box area = content_area(screen), header = take_header(screen, &area);
    box_cut_bottom(&area, is_short(screen) ? TOOL_GAP : MARGIN);
    if (screen->wide)
        take_navigation(screen, &header);
    else
        box_cut_right(&header, AWAITED_WIDTH);
    add_button(screen, "back", box_cut_left(&header, 44), _("Back"), TONE_PLAIN,
               (Message){MSG_BACK, 0})
        ->look.icon = ICON_BACK;
    box_cut_left(&header, 14);
    *room = box_cut_right(&header, width);
    add_name(screen, "title", header, title, TITLE);
    screen->home = "back";
    return area;
}

Box add_page_header(Screen *screen, const char *title) {
    return add_page_header_with_room(screen, title, 0, &(Box){0});
}

void add_header_navigation(Screen *screen, const App *app) {
    Box area = content_area(screen), header = take_header(screen, &area);
    if (screen->wide)
        add_navigation(screen, app, take_navigation(screen, &header));
    else if (is_awaited(app))
        add_button(screen, "online", box_cut_right(&header, AWAITED_WIDTH), _("Your move"),
                   TONE_GREEN, (Message){MSG_GO_ONLINE, 0});
}

Tools take_tools(const Screen *screen, Box *area, int halves) {
    Tools tools = {.columns = screen->wide ? 2 : 4};
    tools.rows = (halves + tools.columns - 1) / tools.columns;
    double height = tools.rows * (TOOL_HEIGHT + TOOL_GAP) - TOOL_GAP;
    if (screen->wide) {
        tools.spare = take_side(area);
        tools.room = box_take_row(&tools.spare, fmin(height, area->h), MARGIN);
    } else {
        tools.room = box_cut_bottom(area, height);
        box_cut_bottom(area, GAP);
    }
    return tools;
}

Box next_tool(Tools *tools, int size) {
    Box row = box_row(tools->room, tools->used / tools->columns, tools->rows, TOOL_GAP);
    Box box = box_column(row, tools->used % tools->columns, tools->columns, TOOL_GAP);
    box.w = size * (box.w + TOOL_GAP) - TOOL_GAP;
    tools->used += size;
    return box;
}
