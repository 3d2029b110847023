/* A wooden board, with black and white stones on its crossings. Where marks fall, it has pits. */
#include <math.h>

#include "desktop/view/raster.h"
#include "desktop/view/stone.h"

/* The grain is one strip of light and dark, which each row or column of pixels reads at an offset.
 */
enum { GRAIN_STEPS = 4096, STEPS_A_PIXEL = 2 };

typedef struct {
    double size;  /* of the board */
    bool upright; /* the grain runs down it */
    double wave;  /* how far the grain wanders, as a share of the size */
    float strength;
    float grain[GRAIN_STEPS];
    uint32_t shades[SHADES];
} Timber;

/* Each year's ring darkens slowly and ends sharply, among finer fibres. */
static void grow_grain(Timber *timber, double ring_width) {
    for (int i = 0; i < GRAIN_STEPS; i++) {
        double at = (double)i / STEPS_A_PIXEL, years = at / ring_width;
        years += 1.6 * noise_along(years / 2.3, 1);
        double age = years - (int)years, ring = age * age * age * saturate((1 - age) * 7);
        double depth = 0.5 + noise_at((int)years, 2);
        timber->grain[i] =
            timber->strength * (float)(0.3 - ring * depth + 0.4 * (noise_along(at / 1.3, 3) - 0.5) +
                                       0.5 * (noise_along(years / 4, 4) - 0.5));
    }
}

static bool shade_timber(const void *subject, Block *block) {
    const Timber *timber = subject;
    int along = timber->upright ? block->y : block->x,
        across = timber->upright ? block->x : block->y;
    float sway[BLOCK], bend[BLOCK], slope = (float)(0.2 / timber->size);
    for (int i = 0; i < BLOCK; i++) {
        sway[i] =
            (float)(noise_along(2.2 * (along + i) / timber->size, 5) * timber->wave * timber->size);
        bend[i] = (float)(2 * noise_along(3 * (across + i) / timber->size, 6) - 0.6);
    }
    for (int row = 0; row < BLOCK; row++)
        for (int i = 0; i < BLOCK; i++) {
            float at = (float)(across + row + 300) + sway[i] * bend[row];
            float pore = noise_at((along + i + 7 * (across + row)) >> 3, across + row) - 0.5F;
            float light = 0.7F - slope * (float)(along + i + across + row) + 0.07F * pore +
                          timber->grain[(int)(at * STEPS_A_PIXEL) & (GRAIN_STEPS - 1)];
            *(timber->upright ? &block->pixels[i][row] : &block->pixels[row][i]) =
                shade_at(timber->shades, light);
        }
    return true;
}

static void paint_timber(const Canvas *canvas, Box slab, double radius) {
    const Theme *theme = canvas->theme;
    bool dark = theme->finish == WOOD_DARK, golden = theme->finish == WOOD_GOLDEN;
    Timber timber = {.size = fmax(slab.w, slab.h),
                     .upright = golden,
                     .wave = golden ? 0.015
                             : dark ? 0.085
                                    : 0.05,
                     .strength = golden ? 0.22F
                                 : dark ? 0.4F
                                        : 0.24F};
    grow_grain(&timber, fmax(3, timber.size / (golden ? 60 : dark ? 34 : 22)));
    shades_between(timber.shades, colour_mix(theme->board.ground, dark ? 0x2e1408 : 0x8a4f12, 0.27),
                   colour_mix(theme->board.ground, dark ? 0xe8ae78 : 0xfff6dc, dark ? 0.22 : 0.4));
    raster_paint(canvas->cr, slab, radius, shade_timber, &timber);
}

/* The corner of a line of this width through a cell's middle, in whole pixels. */
static Vector crossing(const Layout *layout, int column, int row, double width) {
    Vector at = box_middle(layout_cell(layout, column, row));
    return (Vector){round(at.x - width / 2), round(at.y - width / 2)};
}

/* Rules the lines through a block of cells. The outer ones are `border` wide. */
static void trace_lines(cairo_t *cr, const Layout *layout, Rect block, double width,
                        double border) {
    int right = block.x + block.w - 1, bottom = block.y + block.h - 1;
    Vector first = crossing(layout, block.x, block.y, border),
           last = crossing(layout, right, bottom, border);
    for (int i = block.x; i <= right; i++) {
        double thick = i == block.x || i == right ? border : width;
        cairo_rectangle(cr, crossing(layout, i, 0, thick).x, first.y, thick,
                        last.y + border - first.y);
    }
    for (int i = block.y; i <= bottom; i++) {
        double thick = i == block.y || i == bottom ? border : width;
        cairo_rectangle(cr, first.x, crossing(layout, 0, i, thick).y, last.x + border - first.x,
                        thick);
    }
}

/* How far from the edge the corner stars are, or -1 on a side too short for them. */
static int star_inset(int lines) {
    return lines >= 13 ? 3 : lines >= 9 ? 2 : -1;
}

static bool is_middle(int index, int lines) {
    return 2 * index + 1 == lines;
}

static bool is_inset(int index, int lines) {
    return index == star_inset(lines) || lines - 1 - index == star_inset(lines);
}

/* The middle and four corners, and on a board as large as Go's the middles of the sides too. */
static bool is_star(const Layout *layout, int column, int row) {
    int columns = layout->columns, rows = layout->rows;
    if (layout_is_grouped(layout))
        return is_middle(column % layout->group, layout->group) &&
               is_middle(row % layout->group, layout->group);
    if (is_middle(column, columns) && is_middle(row, rows)) return true;
    bool sides = ttt_min(columns, rows) >= 19;
    return (is_inset(column, columns) || (sides && is_middle(column, columns))) &&
           (is_inset(row, rows) || (sides && is_middle(row, rows)));
}

static void paint_stars(const Canvas *canvas, const Layout *layout, double width) {
    double radius = fmin(layout->side * 0.11, 2.2 * width + 1.2);
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        int column = i % layout->columns, row = i / layout->columns;
        if (!is_star(layout, column, row)) continue;
        Vector at = crossing(layout, column, row, width);
        fill_disc(canvas->cr, at.x + width / 2, at.y + width / 2, radius,
                  canvas->theme->board.lines);
    }
}

/* A cut between the small boards, with light on its far side. */
static void paint_grooves(const Canvas *canvas, const Layout *layout, double width) {
    Box slab = layout->slab, cells = layout_cells(layout);
    for (int lit = 0; lit < 2; lit++) {
        for (int i = layout->group; i < layout->columns; i += layout->group) {
            double at = layout_border(layout, i) + (lit - 1) * width;
            cairo_rectangle(canvas->cr, round(cells.x + at), slab.y, width, slab.h);
            cairo_rectangle(canvas->cr, slab.x, round(cells.y + at), slab.w, width);
        }
        use_translucent(canvas->cr, lit ? 0xffffff : canvas->theme->board.lines, lit ? 0.28 : 0.45);
        cairo_fill(canvas->cr);
    }
}

static void paint_grid(const Canvas *canvas, const Layout *layout) {
    double width = fmax(1, round(layout->side / 62));
    double border = layout->side < 20 || layout_is_grouped(layout) ? width : width + 1;
    int columns = ttt_min(layout->group, layout->columns),
        rows = ttt_min(layout->group, layout->rows);
    for (int row = 0; row < layout->rows; row += rows)
        for (int column = 0; column < layout->columns; column += columns)
            trace_lines(canvas->cr, layout, (Rect){column, row, columns, rows}, width, border);
    use_translucent(canvas->cr, canvas->theme->board.lines, fmin(0.85, 0.2 + layout->side / 30));
    cairo_fill(canvas->cr);
    paint_stars(canvas, layout, width);
    if (layout_is_grouped(layout)) paint_grooves(canvas, layout, layout->side < 20 ? 1 : width + 1);
}

/* A hollow for each stone: in shade at the top, where the light misses it, and lit at the foot. */
static void paint_pit(const Canvas *canvas, Box cell) {
    cairo_t *cr = canvas->cr;
    Vector at = box_middle(cell);
    double radius = cell.w * 0.41;
    cairo_pattern_t *shading = cairo_pattern_create_linear(0, at.y - radius, 0, at.y + radius);
    cairo_pattern_add_color_stop_rgba(shading, 0, 0.3, 0.14, 0.02,
                                      canvas->theme->dark ? 0.6 : 0.42);
    cairo_pattern_add_color_stop_rgba(shading, 1, 0.45, 0.24, 0.04, 0.13);
    cairo_set_source(cr, shading);
    trace_arc(cr, at.x, at.y, radius, 1);
    cairo_fill(cr);
    cairo_pattern_destroy(shading);
    cairo_arc(cr, at.x, at.y, radius, 0.1, FULL_TURN / 2 - 0.1);
    cairo_set_line_width(cr, cell.w * 0.02);
    use_translucent(cr, 0xfff6dc, canvas->theme->dark ? 0.25 : 0.6);
    cairo_stroke(cr);
}

static void paint_pits(const Canvas *canvas, const Layout *layout) {
    for (int i = 0; i < layout->columns * layout->rows; i++)
        paint_pit(canvas, layout_cell(layout, i % layout->columns, i / layout->columns));
}

static void board(const Canvas *canvas, const Layout *layout) {
    const Theme *theme = canvas->theme;
    double radius = layout->rim * (theme->finish == WOOD_PALE   ? 2.6
                                   : theme->finish == WOOD_DARK ? 0.6
                                                                : 1.2);
    Box side = layout->slab;
    side.y += ceil(layout->rim * 0.3);
    paint_slab_shadow(canvas, layout, radius);
    fill_rounded(canvas->cr, side, radius,
                 colour_mix(theme->board.ground, theme->board.lines, 0.45));
    paint_timber(canvas, layout->slab, radius);
    (layout->falls ? paint_pits : paint_grid)(canvas, layout);
}

/* A petal. */
static void speck(cairo_t *cr, int form) {
    (void)form;
    cairo_move_to(cr, -1.2, 0);
    cairo_curve_to(cr, -0.2, -1.1, 1.2, -0.8, 1.1, 0);
    cairo_curve_to(cr, 1.2, 0.8, -0.2, 1.1, -1.2, 0);
    cairo_fill(cr);
}

const Art WOOD_ART = {board, paint_stone, plain_tool, plain_brush, speck};
