#include "desktop/view/brush.h"

#include <math.h>

#include "desktop/view/raster.h"

enum { PROFILE_STEPS = 256 };

static const double GLOW_OPACITY = 0.62;

/* A piece, in the form that makes a distance quick to find. */
typedef struct {
    float x, y;             /* of its middle */
    float along_x, along_y; /* its direction, of length 1 */
    float half_length;
    float shrink; /* what a squared distance is multiplied by, for its pressure */
} Segment;

typedef struct {
    float reach, fray, grain;
    uint32_t profile[PROFILE_STEPS]; /* the pixel at each distance up to the reach */
    int count;
    Segment segments[MOST_PIECES];
} Stroke;

static uint32_t pixel_at(Brush brush, double distance) {
    double radius = brush.width / 2;
    distance = fabs(distance - brush.split);
    double cover = saturate(radius + 0.5 - distance);
    double near = brush.glow > 0 ? saturate(1 - (distance - radius) / brush.glow) : 0;
    double halo = GLOW_OPACITY * near * near * (0.45 + 0.55 * near * near * near);
    double heat = brush.heat * saturate(1.35 - 1.75 * distance / fmax(radius, 1));
    Colour colour = heat > 0 ? colour_mix(brush.colour, 0xffffff, heat) : brush.colour;
    return pixel_of(colour, (cover + (1 - cover) * halo) * (1 - brush.faintness));
}

static Segment segment_of(Piece piece) {
    double across = piece.to.x - piece.from.x + 1e-6, down = piece.to.y - piece.from.y;
    double length = hypot(across, down);
    Vector middle = vector_between(piece.from, piece.to, 0.5);
    return (Segment){(float)middle.x,          (float)middle.y,
                     (float)(across / length), (float)(down / length),
                     (float)(length / 2),      (float)(1 / (piece.pressure * piece.pressure))};
}

/* It has no branch, so that the compiler can do several pixels at once. */
static inline float squared_distance(Segment segment, float x, float y) {
    x -= segment.x;
    y -= segment.y;
    float aside = x * segment.along_y - y * segment.along_x;
    float past = fabsf(x * segment.along_x + y * segment.along_y) - segment.half_length;
    past = (past + fabsf(past)) / 2;
    return aside * aside + past * past;
}

static void take_nearer(float nearest[BLOCK][BLOCK], Segment segment, const Block *block) {
    float left = (float)block->x + 0.5F, top = (float)block->y + 0.5F;
    for (int y = 0; y < BLOCK; y++)
        for (int x = 0; x < BLOCK; x++) {
            float squared =
                segment.shrink * squared_distance(segment, left + (float)x, top + (float)y);
            nearest[y][x] = squared < nearest[y][x] ? squared : nearest[y][x];
        }
}

/* False if no piece comes within reach of the block. */
static bool measure(const Stroke *stroke, const Block *block, float nearest[BLOCK][BLOCK]) {
    float x = (float)block->x + BLOCK / 2.0F, y = (float)block->y + BLOCK / 2.0F;
    float range = 1.2F * stroke->reach + 0.71F * BLOCK;
    bool found = false;
    for (int i = 0; i < stroke->count; i++) {
        if (squared_distance(stroke->segments[i], x, y) > range * range) continue;
        for (int n = 0; !found && n < BLOCK * BLOCK; n++) nearest[n / BLOCK][n % BLOCK] = INFINITY;
        found = true;
        take_nearer(nearest, stroke->segments[i], block);
    }
    return found;
}

static uint32_t smooth_pixel(const Stroke *stroke, float distance) {
    int step = (int)(fabsf(distance) * (PROFILE_STEPS / stroke->reach));
    return step < PROFILE_STEPS ? stroke->profile[step] : 0;
}

static uint32_t grainy_pixel(const Stroke *stroke, float distance, int x, int y) {
    float tooth = (noise_at(x, y) + noise_at(x >> 1, (y + (x >> 1)) >> 1)) / 2;
    float bare =
        stroke->grain * (float)saturate(1.7F * tooth - 0.92F + 0.5F * distance / stroke->reach);
    uint32_t pixel = smooth_pixel(stroke, distance + stroke->fray * (2 * tooth - 1));
    return pixel_scaled(pixel, (uint32_t)(256 * (1 - bare)));
}

static bool shade(const void *subject, Block *block) {
    const Stroke *stroke = subject;
    float nearest[BLOCK][BLOCK];
    if (!measure(stroke, block, nearest)) return false;
    for (int y = 0; y < BLOCK; y++)
        for (int x = 0; x < BLOCK; x++) {
            uint32_t *pixel = &block->pixels[y][x];
            if (nearest[y][x] >= stroke->reach * stroke->reach)
                *pixel = 0;
            else if (stroke->grain > 0)
                *pixel = grainy_pixel(stroke, sqrtf(nearest[y][x]), block->x + x, block->y + y);
            else
                *pixel = smooth_pixel(stroke, sqrtf(nearest[y][x]));
        }
    return true;
}

static Box bounds_of(const Sketch *sketch) {
    double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    for (const Piece *piece = sketch->pieces; piece < sketch->pieces + sketch->count; piece++) {
        left = fmin(left, fmin(piece->from.x, piece->to.x));
        top = fmin(top, fmin(piece->from.y, piece->to.y));
        right = fmax(right, fmax(piece->from.x, piece->to.x));
        bottom = fmax(bottom, fmax(piece->from.y, piece->to.y));
    }
    return (Box){left, top, right - left, bottom - top};
}

void brush_paint(cairo_t *cr, Brush brush, const Sketch *sketch) {
    if (sketch->count == 0) return;
    Stroke stroke;
    stroke.grain = (float)brush.grain;
    stroke.fray = (float)(brush.grain * fmin(brush.width * 0.36, 3));
    stroke.reach = (float)(brush.split + brush.width / 2 + brush.glow + 1) + stroke.fray;
    for (int i = 0; i < PROFILE_STEPS; i++)
        stroke.profile[i] = pixel_at(brush, (i + 0.5) * stroke.reach / PROFILE_STEPS);
    stroke.count = sketch->count;
    for (int i = 0; i < sketch->count; i++) stroke.segments[i] = segment_of(sketch->pieces[i]);
    double reach = 1.2 * stroke.reach;
    raster_paint(cr, box_inset(bounds_of(sketch), -reach, -reach), 0, shade, &stroke);
}
