/* What lies around a page's own content: margins, title, navigation and tools. */
#ifndef TTT_WIDGETS_PAGE_FRAME_H
#define TTT_WIDGETS_PAGE_FRAME_H

#include "desktop/widgets/widgets.h"

/* In layout units. */
enum {
    MARGIN = 16,
    NAVIGATION_HEIGHT = 34,
    STACKED_HEIGHT = 600, /* what a page needs when the window is not wide */
    NOTICE_ROOM = 40,     /* what a page leaves at its foot for a notice to cover nothing */
};

/* The part of the window that pages keep to. */
Box content_area(const Screen *screen);

/* Whether the window shows so little height, as with large text, that a page must be sparing. */
bool is_short(const Screen *screen);

/* Takes the side panel, and a gap, off the right of `area`. */
Box take_side(Box *area);

/* How far the navigation reaches to the left of the side panel. */
double navigation_overhang(const Screen *screen);

/* Play, Learn, Online, History, Settings and Help. */
void add_navigation(Screen *screen, const App *app, Box row);

/* Adds Back and a title, and returns the room below them. */
Box add_page_header(Screen *screen, const char *title);

/* The same, leaving `room` of some width after the title. */
Box add_page_header_with_room(Screen *screen, const char *title, double width, Box *room);

/* In a wide window, adds the navigation to that header. It comes last, and so it does for Tab. */
void add_header_navigation(Screen *screen, const App *app);

/* Room for a page's buttons: two columns in the side panel, or else four below the content. */
typedef struct {
    Box room;
    Box spare; /* the rest of the side panel, below them */
    int columns, rows, used;
} Tools;

enum { HALF_TOOL = 1, WHOLE_TOOL = 2 };

/* `halves` is the sum of the sizes that next_tool will be asked for. */
Tools take_tools(const Screen *screen, Box *area, int halves);
Box next_tool(Tools *tools, int size);

#endif
