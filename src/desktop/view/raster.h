/* Painting pixel by pixel, for what cairo has no quick way to draw: grain, glow and shading. */
#ifndef TTT_VIEW_RASTER_H
#define TTT_VIEW_RASTER_H

#include "desktop/view/shapes.h"

enum { BLOCK = 32 };

/* A square of pixels, as ARGB with the colour already multiplied by the opacity. */
typedef struct {
    int x, y;
    uint32_t pixels[BLOCK][BLOCK];
} Block;

/* Fills in every pixel, or returns false if all would be clear. */
typedef bool Shader(const void *subject, Block *block);

/* Paints a box with round corners. Only the blocks inside the clip are computed. */
void raster_paint(cairo_t *cr, Box box, double radius, Shader *shader, const void *subject);

/* A pixel at `level` 256ths of its strength. */
static inline uint32_t pixel_scaled(uint32_t pixel, uint32_t level) {
    return ((pixel & 0xff00ff) * level >> 8 & 0xff00ff) |
           ((pixel >> 8 & 0xff00ff) * level & 0xff00ff00);
}

uint32_t pixel_of(Colour colour, double opacity);

/* Opaque pixels that run from one colour to another. */
enum { SHADES = 64 };
void shades_between(uint32_t shades[SHADES], Colour from, Colour to);

static inline uint32_t shade_at(const uint32_t shades[SHADES], float share) {
    int index = (int)(share * SHADES);
    return shades[index < 0 ? 0 : index >= SHADES ? SHADES - 1 : index];
}

/* From 0 to 1, and always the same for the same two numbers. */
static inline float noise_at(int x, int y) {
    uint32_t bits = (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U + 0x165667b1U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (float)(int)((bits ^ bits >> 13) >> 8) / (1 << 24);
}

/* The same, but gliding between whole numbers: along one axis, and along both. */
double noise_along(double x, int seed);
double noise_across(double x, double y);

#endif
