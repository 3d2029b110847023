/* Rectangles. A screen is laid out in boxes and ends up as rects. */
#ifndef TTT_UI_GEOMETRY_H
#define TTT_UI_GEOMETRY_H

#include <stdbool.h>

typedef struct {
    int x, y;
} Point;

typedef struct {
    int w, h;
} Size;

/* Whole pointer coordinates. */
typedef struct {
    int x, y, w, h;
} Rect;

/* Any unit, with fractions. */
typedef struct {
    double x, y, w, h;
} Box;

bool rect_contains(Rect rect, Point point);
Point rect_centre(Rect rect);
Rect rect_union(Rect a, Rect b);
Box rect_box(Rect rect);

/* Edges are rounded, not sizes, so boxes that do not overlap give rects that do not. */
Rect box_rect(Box box, double scale);

/* Each takes a strip off one side of `box` and returns the strip. */
Box box_cut_top(Box *box, double height);
Box box_cut_bottom(Box *box, double height);
Box box_cut_left(Box *box, double width);
Box box_cut_right(Box *box, double width);

/* Takes a strip off the top, and a gap below it. */
Box box_take_row(Box *box, double height, double gap);

Box box_inset(Box box, double across, double down);
Box box_centred(Box box, double width, double height);

/* One of `count` equal parts with gaps between them. */
Box box_column(Box box, int index, int count, double gap);
Box box_row(Box box, int index, int count, double gap);

#endif
