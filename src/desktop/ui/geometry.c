#include "desktop/ui/geometry.h"

#include <math.h>

#include "core/base.h"

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

Rect rect_union(Rect a, Rect b) {
    int left = ttt_min(a.x, b.x), top = ttt_min(a.y, b.y);
    return (Rect){left, top, ttt_max(a.x + a.w, b.x + b.w) - left,
                  ttt_max(a.y + a.h, b.y + b.h) - top};
}

Box rect_box(Rect rect) {
    return (Box){rect.x, rect.y, rect.w, rect.h};
}

/* The nudge keeps one edge, reached by two different sums, from rounding two ways. */
static int snap(double edge) {
    return (int)floor(edge + 0.5001);
}

Rect box_rect(Box box, double scale) {
    int left = snap(box.x * scale), top = snap(box.y * scale);
    return (Rect){left, top, snap((box.x + box.w) * scale) - left,
                  snap((box.y + box.h) * scale) - top};
}

Box box_cut_top(Box *box, double height) {
    box->y += height;
    box->h -= height;
    return (Box){box->x, box->y - height, box->w, height};
}

Box box_cut_bottom(Box *box, double height) {
    box->h -= height;
    return (Box){box->x, box->y + box->h, box->w, height};
}

Box box_cut_left(Box *box, double width) {
    box->x += width;
    box->w -= width;
    return (Box){box->x - width, box->y, width, box->h};
}

Box box_cut_right(Box *box, double width) {
    box->w -= width;
    return (Box){box->x + box->w, box->y, width, box->h};
}

Box box_take_row(Box *box, double height, double gap) {
    Box row = box_cut_top(box, height);
    box_cut_top(box, gap);
    return row;
}

Box box_inset(Box box, double across, double down) {
    return (Box){box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

Box box_centred(Box box, double width, double height) {
    return box_inset(box, (box.w - width) / 2, (box.h - height) / 2);
}

Box box_column(Box box, int index, int count, double gap) {
    double width = (box.w - gap * (count - 1)) / count;
    return (Box){box.x + index * (width + gap), box.y, width, box.h};
}

Box box_row(Box box, int index, int count, double gap) {
    double height = (box.h - gap * (count - 1)) / count;
    return (Box){box.x, box.y + index * (height + gap), box.w, height};
}
