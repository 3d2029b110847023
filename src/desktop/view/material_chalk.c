/* Chalk on a framed blackboard, soft pastel on sugar paper, and dry chalk on a slate. */
#include <math.h>

#include "desktop/view/raster.h"
#include "desktop/view/sketch_board.h"

enum { FRAME_WOOD = 0xa9783f };

static Tool tool(const Theme *theme) {
    if (theme->finish == CHALK_FRAMED) return (Tool){{0.016, 0.2, 3}, 0.066, 0.03};
    if (theme->finish == CHALK_PASTEL) return (Tool){{0.022, 0.3, 64}, 0.105, 0.045};
    return (Tool){{0.026, 0.4, 95}, 0.05, 0.02};
}

/* A thin stroke has too few pixels to lose many of them. */
static Brush brush(const Theme *theme, Colour colour, double width) {
    double grain = theme->finish == CHALK_PASTEL ? 0.75 : 1;
    return (Brush){.colour = colour, .width = width, .grain = grain * fmin(1, 0.4 + width / 10)};
}

/* Clouds of old dust, over a fine tooth. */
typedef struct {
    double cloud_width, cloud_height, slant;
    float clouds, tooth;
    uint32_t shades[SHADES];
} Slate;

enum { CLOUD_STEP = 8, CLOUD_POINTS = BLOCK / CLOUD_STEP + 1 };

static float cloud_at(const Slate *slate, int x, int y) {
    double across = x / slate->cloud_width, down = (y + x * slate->slant) / slate->cloud_height;
    double cloud =
        0.65 * noise_across(across, down) + 0.35 * noise_across(2.7 * across + 9, 3.1 * down);
    return slate->clouds * (float)(cloud * cloud);
}

/* Clouds change slowly, so they are found at a few points and blended between those. */
static bool shade_slate(const void *subject, Block *block) {
    const Slate *slate = subject;
    float points[CLOUD_POINTS][CLOUD_POINTS];
    for (int y = 0; y < CLOUD_POINTS; y++)
        for (int x = 0; x < CLOUD_POINTS; x++)
            points[y][x] = cloud_at(slate, block->x + x * CLOUD_STEP, block->y + y * CLOUD_STEP);
    for (int y = 0; y < BLOCK; y++) {
        const float *above = points[y / CLOUD_STEP], *below = points[y / CLOUD_STEP + 1];
        float row[CLOUD_POINTS], down = (float)(y % CLOUD_STEP) / CLOUD_STEP;
        for (int i = 0; i < CLOUD_POINTS; i++) row[i] = above[i] + (below[i] - above[i]) * down;
        for (int x = 0; x < BLOCK; x++) {
            const float *left = &row[x / CLOUD_STEP];
            float cloud = left[0] + (left[1] - left[0]) * (float)(x % CLOUD_STEP) / CLOUD_STEP;
            float tooth = slate->tooth * noise_at(block->x + x, block->y + y);
            block->pixels[y][x] = shade_at(slate->shades, cloud + tooth);
        }
    }
    return true;
}

static void paint_slate(const Canvas *canvas, Box box, double radius) {
    const Theme *theme = canvas->theme;
    Slate slate = {box.w / 2.5, box.w / 5, 0.35, 0.75F, 0.14F, {0}};
    if (theme->finish == CHALK_PASTEL) slate = (Slate){box.w / 2, box.w / 2, 0, 0.25F, 0.36F, {0}};
    if (theme->finish == CHALK_SLATE) slate = (Slate){box.w / 3, box.w / 16, -0.5, 0.7F, 0.2F, {0}};
    shades_between(slate.shades, colour_mix(theme->board.ground, 0, 0.14),
                   colour_mix(theme->board.ground, 0xffffff, 0.11));
    raster_paint(canvas->cr, box, radius, shade_slate, &slate);
}

static void paint_frame(cairo_t *cr, Box box, double radius, double width) {
    outline_rounded(cr, box, radius, width + 1, colour_mix(FRAME_WOOD, 0, 0.6));
    outline_rounded(cr, box, radius, width, FRAME_WOOD);
    outline_rounded(cr, box, radius, width / 3, colour_mix(FRAME_WOOD, 0xffe2b0, 0.35));
}

static void board(const Canvas *canvas, const Layout *layout) {
    Finish finish = canvas->theme->finish;
    double radius = layout->rim * (finish == CHALK_PASTEL ? 3 : finish == CHALK_SLATE ? 0.4 : 0.9);
    paint_slab_shadow(canvas, layout, radius);
    paint_slate(canvas, layout->slab, radius);
    if (finish == CHALK_FRAMED)
        paint_frame(canvas->cr, layout->slab, radius, fmax(1, round(layout->rim * 0.62)));
    paint_sketched_grid(&CHALK_ART, canvas, layout, finish != CHALK_FRAMED);
}

/* A stub of chalk, or a crumb. */
static void speck(cairo_t *cr, int form) {
    double length = form ? 1.15 : 0.5;
    trace_rounded(cr, (Box){-length, -0.45, 2 * length, 0.9}, 0.35);
    cairo_fill(cr);
}

static void mark(const Canvas *canvas, const Mark *drawn) {
    paint_sketched_mark(&CHALK_ART, canvas, drawn);
}

const Art CHALK_ART = {board, mark, tool, brush, speck};
