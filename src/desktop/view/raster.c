#include "desktop/view/raster.h"

#include <math.h>

uint32_t pixel_of(Colour colour, double opacity) {
    return pixel_scaled(0xff000000 | colour, (uint32_t)(saturate(opacity) * 256));
}

void shades_between(uint32_t shades[SHADES], Colour from, Colour to) {
    for (int i = 0; i < SHADES; i++)
        shades[i] = pixel_of(colour_mix(from, to, i / (SHADES - 1.0)), 1);
}

static double glide(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
}

double noise_along(double x, int seed) {
    int whole = (int)x - (x < 0);
    return glide(noise_at(whole, seed), noise_at(whole + 1, seed), x - whole);
}

double noise_across(double x, double y) {
    int whole = (int)y - (y < 0);
    return glide(noise_along(x, whole), noise_along(x, whole + 1), y - whole);
}

/* How far a coordinate lies outside a span. */
static double beyond(double at, double start, double length) {
    return at < start ? start - at : at > start + length ? at - start - length : 0;
}

static void round_corners(Block *block, Box box, double radius) {
    Box core = box_inset(box, radius, radius);
    if (block->x >= core.x && block->x + BLOCK <= core.x + core.w) return;
    for (int y = 0; y < BLOCK; y++) {
        double down = beyond(block->y + y + 0.5, core.y, core.h);
        for (int x = 0; down > 0 && x < BLOCK; x++) {
            double across = beyond(block->x + x + 0.5, core.x, core.w);
            double cover = saturate(radius + 0.5 - sqrt(across * across + down * down));
            block->pixels[y][x] = pixel_scaled(block->pixels[y][x], (uint32_t)(cover * 256));
        }
    }
}

static Box overlap(Box a, Box b) {
    double left = fmax(a.x, b.x), top = fmax(a.y, b.y);
    return (Box){left, top, fmin(a.x + a.w, b.x + b.w) - left, fmin(a.y + a.h, b.y + b.h) - top};
}

static Box clip_of(cairo_t *cr) {
    double left, top, right, bottom;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    return (Box){left, top, right - left, bottom - top};
}

static void put_block(cairo_t *cr, Block *block, Box within) {
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)block->pixels, CAIRO_FORMAT_ARGB32, BLOCK, BLOCK, sizeof *block->pixels);
    Box part = overlap(within, (Box){block->x, block->y, BLOCK, BLOCK});
    cairo_set_source_surface(cr, surface, block->x, block->y);
    cairo_rectangle(cr, part.x, part.y, part.w, part.h);
    cairo_fill(cr);
    use_colour(cr, 0); /* lets go of the block */
    cairo_surface_destroy(surface);
}

/* Blocks lie on a fixed lattice, so a pixel comes out the same whatever the clip. */
static int block_start(double at) {
    return (int)floor(at / BLOCK) * BLOCK;
}

void raster_paint(cairo_t *cr, Box box, double radius, Shader *shader, const void *subject) {
    box = rect_box(box_rect(box, 1));
    Box seen = overlap(box, clip_of(cr));
    if (seen.w <= 0 || seen.h <= 0) return;
    Block block;
    for (block.y = block_start(seen.y); block.y < seen.y + seen.h; block.y += BLOCK)
        for (block.x = block_start(seen.x); block.x < seen.x + seen.w; block.x += BLOCK) {
            if (!shader(subject, &block)) continue;
            if (radius >= 1) round_corners(&block, box, radius);
            put_block(cr, &block, seen);
        }
}
