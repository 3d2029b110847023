#include "desktop/view/sketch_board.h"

#include <math.h>

/* Straight lines keep to the middles of pixels, where a thin one is sharp. */
static void add_upright(Sketch *sketch, const Layout *layout, int column, Box over) {
    double x = floor(layout->first.x + layout_border(layout, column)) + 0.5;
    sketch_line(sketch, (Vector){x, over.y}, (Vector){x, over.y + over.h}, layout->side);
}

static void add_level(Sketch *sketch, const Layout *layout, int row, Box over) {
    double y = floor(layout->first.y + layout_border(layout, row)) + 0.5;
    sketch_line(sketch, (Vector){over.x, y}, (Vector){over.x + over.w, y}, layout->side);
}

/* The lines between every `step` cells. */
static void add_lattice(Sketch *sketch, const Layout *layout, int step, bool bordered) {
    double inset = bordered ? -layout->gap / 2 : layout->side * 0.07;
    Box over = box_inset(layout_cells(layout), inset, inset);
    int first = bordered ? 0 : step;
    for (int i = first; i < layout->columns + bordered; i += step)
        add_upright(sketch, layout, i, over);
    for (int i = first; i < layout->rows + bordered; i += step) add_level(sketch, layout, i, over);
}

static void add_small_lattices(Sketch *sketch, const Layout *layout) {
    for (int row = 0; row < layout->rows; row += layout->group)
        for (int column = 0; column < layout->columns; column += layout->group) {
            Box over = layout_block(layout, column, row, layout->group);
            over = box_inset(over, layout->side * 0.1, layout->side * 0.1);
            for (int i = 1; i < layout->group; i++) {
                add_upright(sketch, layout, column + i, over);
                add_level(sketch, layout, row + i, over);
            }
        }
}

/* Walls between the columns and a floor, for marks to fall between and land on. */
static void add_chutes(Sketch *sketch, const Layout *layout) {
    Box cells = layout_cells(layout), over = cells;
    box_cut_top(&over, layout->side * 0.12);
    double wall = fmin(layout->gap / 2, layout->rim / 4);
    over = box_inset(over, layout->side * 0.03 - wall, 0);
    for (int i = 1; i < layout->columns; i++) add_upright(sketch, layout, i, over);
    const Vector corners[] = {{over.x, over.y},
                              {over.x, over.y + over.h},
                              {over.x + over.w, over.y + over.h},
                              {over.x + over.w, over.y}};
    for (int i = 1; i < TTT_COUNT(corners); i++)
        sketch_line(sketch, corners[i - 1], corners[i], layout->side / 2);
}

static void paint_places(const Canvas *canvas, const Layout *layout) {
    Colour colour = colour_mix(canvas->theme->board.ground, canvas->theme->board.lines, 0.5);
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        Vector at = box_middle(layout_cell(layout, i % layout->columns, i / layout->columns));
        fill_disc(canvas->cr, at.x, at.y, layout->side * 0.03, colour);
    }
}

static void paint_lines(const Art *art, const Canvas *canvas, const Sketch *sketch, double width,
                        double faintness) {
    const Theme *theme = canvas->theme;
    Brush brush = art->brush(theme, theme->board.lines, fmax(1, width));
    brush.faintness = 1 - (1 - brush.faintness) * (1 - faintness) * fmin(1, 0.45 + width);
    if (brush.glow > 0) brush.faintness = saturate(brush.faintness * 1.3); /* its glow adds to it */
    brush.heat *= (1 - faintness) * 0.7;
    brush.split = 0;
    brush.glow = fmin(brush.glow, 18 * canvas->unit);
    brush_paint(canvas->cr, brush, sketch);
}

void paint_sketched_grid(const Art *art, const Canvas *canvas, const Layout *layout,
                         bool bordered) {
    Tool tool = art->tool(canvas->theme);
    double width = layout->side * tool.grid_width;
    bool crowded = board_is_crowded(layout->columns, layout->rows);
    Sketch sketch;
    sketch_begin(&sketch, tool.hand);
    if (layout->falls) {
        paint_places(canvas, layout);
        add_chutes(&sketch, layout);
        paint_lines(art, canvas, &sketch, 1.5 * width, 0.1);
    } else if (layout_is_grouped(layout)) {
        add_small_lattices(&sketch, layout);
        paint_lines(art, canvas, &sketch, 1.2 * width, 0.25);
        sketch_begin(&sketch, tool.hand);
        add_lattice(&sketch, layout, layout->group, false);
        paint_lines(art, canvas, &sketch, 3 * width, 0);
    } else {
        add_lattice(&sketch, layout, 1, crowded && bordered);
        paint_lines(art, canvas, &sketch, crowded ? 1.3 * width : width,
                    crowded ? 1 - fmin(0.62, layout->side / 16) : 0);
    }
}

static void paint_strokes(const Art *art, const Canvas *canvas, const Mark *mark, bool filled) {
    const Theme *theme = canvas->theme;
    Box square = mark_square(mark);
    Shape shape = shape_of(mark->label);
    if (shape == SHAPE_NONE) {
        canvas_mark(canvas, mark->label, square, theme->marks[mark->seat], 1);
        return;
    }
    Tool tool = art->tool(theme);
    /* A small mark needs a bolder stroke than its share. */
    double width = fmax(square.w * tool.mark_width, fmin(square.w * 0.085, 3 * canvas->unit));
    tool.hand.seed += 100 * mark->cell + 31 * mark->seat;
    Sketch sketch;
    sketch_begin(&sketch, tool.hand);
    sketch_mark(&sketch, shape, square);
    if (filled) sketch_filling(&sketch, shape, square, width * 0.9);
    sketch_cut(&sketch, ease_out(mark->progress));
    Brush brush = art->brush(theme, theme->marks[mark->seat], fmax(1, width));
    brush.glow = fmin(brush.glow, square.w * 0.17);
    brush_paint(canvas->cr, brush, &sketch);
}

void paint_sketched_mark(const Art *art, const Canvas *canvas, const Mark *mark) {
    paint_strokes(art, canvas, mark, true);
}

void paint_sketched_outline(const Art *art, const Canvas *canvas, const Mark *mark) {
    paint_strokes(art, canvas, mark, false);
}
