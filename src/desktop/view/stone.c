#include "desktop/view/stone.h"

#include <math.h>

#include "desktop/view/raster.h"

typedef struct {
    Vector middle;
    double radius;
    double blur; /* of its shadow, which falls half as far */
    bool black;
    uint32_t edge; /* a translucent pixel */
    uint32_t shades[SHADES];
} Stone;

double stone_share(Setting setting) {
    static const double SHARES[] = {[SETTING_ALONE] = 0.35,
                                    [SETTING_ROOMY] = 0.37,
                                    [SETTING_CROWDED] = 0.505,
                                    [SETTING_COLUMN] = 0.45};
    return SHARES[setting];
}

static bool stone_is_black(const Canvas *canvas, int seat) {
    return seat == canvas->black_seat;
}

Colour stone_ink(const Canvas *canvas, int seat) {
    return stone_is_black(canvas, seat) ? WHITE_STONE : BLACK_STONE;
}

static uint32_t over(uint32_t top, uint32_t under) {
    return top + pixel_scaled(under, 256 - (top >> 24) - (top >> 31));
}

/* From 0 to 1, at a point of a stone whose radius is 1. */
static double brightness(const Stone *stone, double x, double y) {
    double out = x * x + y * y, from_light = (x + 0.34) * (x + 0.34) + (y + 0.42) * (y + 0.42);
    if (!stone->black) return 1.02 - 0.24 * from_light - 0.22 * out * out * out;
    double sheen = 1 / (1 + 2.8 * from_light), bounce = saturate(0.6 * x + 0.8 * y) * out * out;
    return 0.68 * sheen * sheen + 0.13 * bounce;
}

static uint32_t shadow_at(const Stone *stone, double x, double y) {
    x -= stone->blur * 0.25;
    y -= stone->blur * 0.5;
    double depth = saturate((stone->radius - sqrt(x * x + y * y)) / stone->blur + 0.5);
    return (uint32_t)(105 * depth * depth * (3 - 2 * depth)) << 24;
}

static uint32_t pixel_at(const Stone *stone, double x, double y, float dither) {
    double inside = stone->radius + 0.5 - sqrt(x * x + y * y);
    if (inside <= 0) return shadow_at(stone, x, y);
    float light = (float)brightness(stone, x / stone->radius, y / stone->radius);
    uint32_t pixel = shade_at(stone->shades, light + dither / SHADES);
    if (inside >= 2) return pixel;
    pixel = over(pixel_scaled(stone->edge, (uint32_t)(256 * saturate(2 - inside))), pixel);
    return over(pixel_scaled(pixel, (uint32_t)(256 * saturate(inside))), shadow_at(stone, x, y));
}

static bool shade_stone(const void *subject, Block *block) {
    const Stone *stone = subject;
    for (int y = block->y; y < block->y + BLOCK; y++)
        for (int x = block->x; x < block->x + BLOCK; x++)
            block->pixels[y - block->y][x - block->x] = pixel_at(
                stone, x + 0.5 - stone->middle.x, y + 0.5 - stone->middle.y, noise_at(x, y));
    return true;
}

void paint_stone(const Canvas *canvas, const Mark *mark) {
    Stone stone = {.middle = box_middle(mark->square),
                   .radius = mark->square.w * stone_share(mark->setting),
                   .black = stone_is_black(canvas, mark->seat)};
    stone.blur = fmin(stone.radius * 0.3, (mark->setting == SETTING_ROOMY ? 14 : 6) * canvas->unit);
    if (stone.black)
        shades_between(stone.shades, BLACK_STONE, 0x8a8e96);
    else
        shades_between(stone.shades, 0xa39c8c, colour_mix(WHITE_STONE, 0xffffff, 0.7));
    /* Off the board, a black stone would be lost on a dark page. */
    bool lost = canvas->theme->dark && mark->setting == SETTING_ALONE;
    stone.edge = stone.black ? pixel_of(WHITE_STONE, lost ? 0.7 : 0)
                             : pixel_of(WHITE_STONE_EDGE, fmin(0.8, 0.3 + stone.radius / 25));
    double across = 2 * (stone.radius + stone.blur + 1);
    raster_paint(canvas->cr, box_centred(mark->square, across, across), 0, shade_stone, &stone);
}
