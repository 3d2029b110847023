#include "desktop/view/draw_graph.h"

#include <math.h>

typedef struct {
    const GraphPoint *points;
    int first, count; /* the points before `first` are not known */
    Box box;
} Plot;

static double x_of(const Plot *plot, int index) {
    return plot->box.x + plot->box.w * index / ttt_max(1, plot->count - 1);
}

static double y_of(const Plot *plot, int index) {
    return plot->box.y + plot->box.h * (1 - plot->points[index].level / (double)UINT8_MAX);
}

/* Shades between the line and the middle, in the colour of the seat whose half it is. */
static void shade(const Canvas *canvas, const Plot *plot, int seat) {
    cairo_t *cr = canvas->cr;
    Box half = box_row(plot->box, seat, 2, 0);
    double middle = plot->box.y + plot->box.h / 2;
    cairo_save(cr);
    cairo_rectangle(cr, half.x, half.y, half.w, half.h);
    cairo_clip(cr);
    cairo_move_to(cr, x_of(plot, plot->first), middle);
    for (int i = plot->first; i < plot->count; i++) cairo_line_to(cr, x_of(plot, i), y_of(plot, i));
    cairo_line_to(cr, x_of(plot, plot->count - 1), middle);
    use_translucent(cr, canvas->theme->marks[seat], 0.35);
    cairo_fill(cr);
    cairo_restore(cr);
}

/* A hollow point is an estimate. */
static void draw_point(const Canvas *canvas, Vector at, double radius, int kind, Ink ink) {
    if (kind < POINT_ESTIMATED) return;
    fill_disc(canvas->cr, at.x, at.y, radius, canvas->theme->inks[ink]);
    if (kind == POINT_ESTIMATED)
        fill_disc(canvas->cr, at.x, at.y, radius * 0.6, canvas->theme->surface);
}

static void draw_points(const Canvas *canvas, const Plot *plot) {
    cairo_t *cr = canvas->cr;
    double radius = fmax(1.5, fmin(3 * canvas->unit, 0.42 * plot->box.w / plot->count));
    for (int i = plot->first; i < plot->count; i++) cairo_line_to(cr, x_of(plot, i), y_of(plot, i));
    stroke_path(cr, 1.2 * canvas->unit, canvas->theme->inks[INK_MUTED]);
    for (int i = plot->first; i < plot->count; i++)
        draw_point(canvas, (Vector){x_of(plot, i), y_of(plot, i)}, radius, plot->points[i].kind,
                   INK_TEXT);
    for (int i = plot->first; i < plot->count; i++)
        draw_point(canvas, (Vector){x_of(plot, i), y_of(plot, i)}, 4.6 * canvas->unit,
                   plot->points[i].fault, INK_ALERT);
}

bool draw_graph(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Plot plot = {widget->data, 0, (int)(widget->data_size / sizeof(GraphPoint)), figure->box};
    while (plot.first < plot.count && plot.points[plot.first].kind == POINT_UNKNOWN) plot.first++;
    Box box = figure->box;
    double unit = canvas->unit;
    fill_rounded(canvas->cr, box_centred(box, box.w, 1), 0, canvas->theme->track);
    if (widget->steps > 0) {
        Box cursor = {x_of(&plot, widget->look.level) - 1.5 * unit, box.y - 6 * unit, 3 * unit,
                      box.h + 12 * unit};
        fill_rounded(canvas->cr, cursor, 1.5 * unit, canvas->theme->inks[INK_MUTED]);
    }
    for (int seat = 0; seat < 2 && plot.first < plot.count; seat++) shade(canvas, &plot, seat);
    draw_points(canvas, &plot);
    if (figure->focused) canvas_focus_ring(canvas, box_inset(box, -3 * unit, -3 * unit), 4 * unit);
    return true;
}

bool draw_plot(const Canvas *canvas, const Figure *figure) {
    const Widget *widget = figure->widget;
    Plot plot = {widget->data, 0, (int)(widget->data_size / sizeof(GraphPoint)), figure->box};
    cairo_t *cr = canvas->cr;
    Colour colour = canvas->theme->marks[0];
    int last = plot.count - 1;
    for (int i = 0; i <= last; i++) cairo_line_to(cr, x_of(&plot, i), y_of(&plot, i));
    cairo_line_to(cr, x_of(&plot, last), plot.box.y + plot.box.h);
    cairo_line_to(cr, plot.box.x, plot.box.y + plot.box.h);
    use_translucent(cr, colour, 0.16);
    cairo_fill(cr);
    for (int i = 0; i <= last; i++) cairo_line_to(cr, x_of(&plot, i), y_of(&plot, i));
    stroke_path(cr, 2 * canvas->unit, colour);
    fill_disc(cr, x_of(&plot, last), y_of(&plot, last), 3.5 * canvas->unit, colour);
    return true;
}
