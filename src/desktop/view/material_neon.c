/* Glowing tubes: in the dark, on a brick wall, or doubled on a sign. */
#include <math.h>

#include "desktop/view/raster.h"
#include "desktop/view/sketch_board.h"

enum { BRICKS_ACROSS = 9 };

static Tool tool(const Theme *theme) {
    if (theme->finish == NEON_DOUBLE) return (Tool){.mark_width = 0.024, .grid_width = 0.012};
    if (theme->finish == NEON_BRICKS) return (Tool){.mark_width = 0.056, .grid_width = 0.02};
    return (Tool){.mark_width = 0.042, .grid_width = 0.026};
}

static Brush brush(const Theme *theme, Colour colour, double width) {
    /* Two thin tubes would blur into one. */
    bool doubled = theme->finish == NEON_DOUBLE && width > 3;
    return (Brush){.colour = colour,
                   .width = width,
                   .glow = width * (doubled ? 6 : 4.2),
                   .heat = width > 2 ? 0.85 : 0.45,
                   .split = doubled ? width * 1.15 : 0};
}

typedef struct {
    int width, height, joint;
    uint32_t shades[SHADES];
} Wall;

static bool shade_bricks(const void *subject, Block *block) {
    const Wall *wall = subject;
    for (int y = 0; y < BLOCK; y++) {
        int course = (block->y + y) / wall->height, down = (block->y + y) % wall->height;
        int shifted = block->x + course % 2 * wall->width / 2;
        int brick = shifted / wall->width, along = shifted % wall->width;
        for (int x = 0; x < BLOCK; x++, along++) {
            if (along == wall->width) brick++, along = 0;
            float face = 0.42F + 0.3F * noise_at(brick, course) + (down == wall->joint ? 0.16F : 0);
            if (down < wall->joint || along < wall->joint) face = 0;
            block->pixels[y][x] =
                shade_at(wall->shades, face + 0.14F * noise_at(block->x + x, block->y + y));
        }
    }
    return true;
}

static void paint_wall(const Canvas *canvas, const Layout *layout) {
    Colour ground = canvas->theme->board.ground;
    int width = ttt_max(12, (int)(layout->slab.w / BRICKS_ACROSS));
    Wall wall = {width, width * 2 / 5, ttt_max(1, width / 24), {0}};
    /* Its joints must not be taken for the lines of a fine grid. */
    double relief = board_is_crowded(layout->columns, layout->rows) ? 0.4 : 1;
    shades_between(wall.shades, colour_mix(ground, 0, 0.42 * relief),
                   colour_mix(ground, 0x8c86b0, 0.13 * relief));
    raster_paint(canvas->cr, layout->slab, layout->rim, shade_bricks, &wall);
}

/* A dark plate with a tube around it. */
static void paint_sign(const Canvas *canvas, const Layout *layout) {
    const Theme *theme = canvas->theme;
    double radius = layout->rim * 2.2, width = fmax(1, layout->rim * 0.28);
    Box tube = box_inset(layout->slab, width, width);
    fill_rounded(canvas->cr, tube, radius, theme->board.ground);
    Sketch sketch;
    sketch_begin(&sketch, (Hand){0});
    sketch_rounded(&sketch, tube, radius);
    brush_paint(canvas->cr, (Brush){theme->board.lines, width, .glow = 3 * width, .heat = 0.6},
                &sketch);
}

static void board(const Canvas *canvas, const Layout *layout) {
    Finish finish = canvas->theme->finish;
    if (finish == NEON_BRICKS) paint_wall(canvas, layout);
    if (finish == NEON_DOUBLE) paint_sign(canvas, layout);
    paint_sketched_grid(&NEON_ART, canvas, layout, finish == NEON_BARE);
}

/* A solid mark is a lit panel inside its tube. */
static void mark(const Canvas *canvas, const Mark *lit) {
    Shape shape = shape_of(lit->label);
    const Theme *theme = canvas->theme;
    Box square = mark_square(lit);
    if (shape != SHAPE_NOUGHT && shape != SHAPE_CROSS)
        draw_mark(canvas->cr, lit->label, box_inset(square, square.w * 0.04, square.w * 0.04),
                  colour_mix(theme->board.ground, theme->marks[lit->seat], 0.8 * lit->progress), 1);
    paint_sketched_outline(&NEON_ART, canvas, lit);
}

/* A spark with four points, in a faint halo. */
static void speck(cairo_t *cr, int form) {
    (void)form;
    for (int i = 0; i < 8; i++) {
        double radius = i % 2 ? 0.33 : 1.4;
        cairo_line_to(cr, radius * sin(FULL_TURN * i / 8), radius * cos(FULL_TURN * i / 8));
    }
    cairo_fill(cr);
    use_translucent(cr, 0, 0.16);
    trace_arc(cr, 0, 0, 1.1, 1);
    cairo_fill(cr);
}

const Art NEON_ART = {board, mark, tool, brush, speck};
