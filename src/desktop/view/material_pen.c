/* Pen on a sheet of ruled, squared or dotted paper. */
#include <math.h>

#include "desktop/view/sketch_board.h"

/* About how far apart the printed lines are, in layout units. */
enum { RULING = 24 };

static Tool tool(const Theme *theme) {
    if (theme->finish == PAPER_RULED) return (Tool){{0.02, 0.5, 11}, 0.026, 0.014}; /* ballpoint */
    if (theme->finish == PAPER_SQUARED) return (Tool){{0.011, 0.15, 52}, 0.045, 0.018}; /* felt */
    return (Tool){{0.024, 0.62, 23}, 0.072, 0.024}; /* a brush pen */
}

static Brush brush(const Theme *theme, Colour colour, double width) {
    return (Brush){
        .colour = colour, .width = width, .grain = theme->finish == PAPER_RULED ? 0.16 : 0};
}

/* The print along one axis: `count` lines across the sheet, from `start`. */
typedef struct {
    double start, step;
    int count;
} Ruling;

/* The board is drawn along the printed lines, as anyone would. */
static Ruling ruling_of(const Canvas *canvas, const Layout *layout, double first, double edge,
                        double length) {
    int cells = layout_is_grouped(layout) ? layout->group : 1;
    double pitch = cells * (layout->side + layout->gap) + layout->group_gap;
    double wanted = fmin(RULING * canvas->unit, fmax(layout->slab.w / 14, 6));
    if (canvas->theme->finish != PAPER_RULED) wanted *= 0.75;
    /* Small cells are the paper's own squares. */
    if (canvas->theme->finish == PAPER_SQUARED && pitch < 3 * wanted &&
        !layout_is_grouped(layout) && board_is_crowded(layout->columns, layout->rows))
        wanted = fmax(wanted, pitch);
    double step =
        pitch < wanted / 2 ? pitch * round(wanted / pitch) : pitch / round(pitch / wanted);
    double start =
        edge + 2 + fmod(first - (layout->gap + layout->group_gap) / 2 - edge - 2 + step, step);
    return (Ruling){start, step, (int)((edge + length - 3 - start) / step) + 1};
}

static double line_at(Ruling ruling, int index) {
    return floor(ruling.start + index * ruling.step);
}

static void print_lines(cairo_t *cr, Box sheet, Ruling across, Ruling down, double width) {
    for (int i = 0; i < down.count; i++)
        cairo_rectangle(cr, sheet.x, line_at(down, i), sheet.w, width);
    for (int i = 0; i < across.count; i++)
        cairo_rectangle(cr, line_at(across, i), sheet.y, width, sheet.h);
    cairo_fill(cr);
}

static void print_dots(cairo_t *cr, Ruling across, Ruling down, double width) {
    for (int row = 0; row < down.count; row++) {
        for (int i = 0; i < across.count; i++)
            cairo_rectangle(cr, line_at(across, i), line_at(down, row), width, width);
        cairo_fill(cr);
    }
}

static void print_margin(const Canvas *canvas, const Layout *layout, double width) {
    bool roomy = !board_is_crowded(layout->columns, layout->rows);
    double x = floor(layout->first.x + (roomy ? layout->side * 0.1 : -layout->rim / 2));
    cairo_rectangle(canvas->cr, x, layout->slab.y, width, layout->slab.h);
    use_colour(canvas->cr, 0xf0a3a3);
    cairo_fill(canvas->cr);
}

/* It is paler under the thin lines of small boards. */
static void use_print(const Canvas *canvas, const Layout *layout, Colour colour) {
    use_colour(canvas->cr, colour_mix(colour, canvas->theme->board.ground,
                                      layout_is_grouped(layout) ? 0.45 : 0));
}

static void print_sheet(const Canvas *canvas, const Layout *layout) {
    cairo_t *cr = canvas->cr;
    Box sheet = layout->slab;
    Ruling across = ruling_of(canvas, layout, layout->first.x, sheet.x, sheet.w);
    Ruling down = ruling_of(canvas, layout, layout->first.y, sheet.y, sheet.h);
    double width = fmax(1, floor(canvas->unit));
    if (canvas->theme->finish == PAPER_DOTTED) {
        use_print(canvas, layout, 0xe3b4c2);
        print_dots(cr, across, down, down.step > 12 ? width + 1 : width);
    } else if (canvas->theme->finish == PAPER_SQUARED) {
        use_print(canvas, layout, 0xc6e4ec);
        print_lines(cr, sheet, across, down, width);
    } else {
        use_print(canvas, layout, 0xc9d8ee);
        print_lines(cr, sheet, (Ruling){0}, down, width);
        print_margin(canvas, layout, width);
    }
}

static void board(const Canvas *canvas, const Layout *layout) {
    double radius = layout->rim * (canvas->theme->finish == PAPER_DOTTED ? 2 : 0.3);
    paint_slab_shadow(canvas, layout, radius);
    fill_rounded(canvas->cr, layout->slab, radius, canvas->theme->board.ground);
    print_sheet(canvas, layout);
    paint_sketched_grid(&PEN_ART, canvas, layout, true);
}

/* A star in one stroke, or a small ring. */
static void speck(cairo_t *cr, int form) {
    for (int i = 0; form && i < 5; i++)
        cairo_line_to(cr, 1.3 * sin(FULL_TURN * 0.4 * i), 1.3 * cos(FULL_TURN * 0.4 * i));
    if (form == 0) trace_arc(cr, 0, 0, 0.55, 1);
    cairo_close_path(cr);
    cairo_set_line_width(cr, 0.28);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_stroke(cr);
}

static void mark(const Canvas *canvas, const Mark *drawn) {
    paint_sketched_mark(&PEN_ART, canvas, drawn);
}

const Art PEN_ART = {board, mark, tool, brush, speck};
