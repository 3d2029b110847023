#include "desktop/view/draw_flourish.h"

#include <math.h>
#include <string.h>

#include "desktop/view/material.h"
#include "desktop/view/raster.h"

enum { BURST_SPECKS = 75, DRIZZLE_SPECKS = 22, RING_SPECKS = 30, PARTY_COLOURS = 5 };

/* How far a shape may reach, in radii. */
static const double SPECK_REACH = 1.45;

/* One moment of a flourish. Lengths are in pixels, and places are from the board's corner. */
typedef struct {
    const Theme *theme;
    Vector extent, from, to;
    double size; /* of the board */
    double time; /* from 0 to 1 */
} Scene;

typedef struct {
    Vector at;
    double radius, angle;
    double turned; /* 1 face on, and less as it tumbles */
    Colour colour;
    double opacity;
} Speck;

static Colour party_colour(const Theme *theme, int number) {
    static const Colour BRIGHT[] = {0xf5b82e, 0x35b37e, 0xff8fb3};
    static const Colour PETALS[][PARTY_COLOURS] = {
        {0xf078a0, 0xe0457b, 0xffffff, 0x4d9e58, 0xf59ab8},
        {0xc8321e, 0xe8642c, 0xfff6e0, 0x2f8f4e, 0xa82424},
        {0xffd24d, 0xffa14d, 0xfff0c2, 0xff7847, 0xffe38a},
    };
    number %= PARTY_COLOURS;
    if (theme->material == MATERIAL_WOOD) return PETALS[theme->finish - WOOD_PALE][number];
    if (number < 2) return theme->marks[number];
    return colour_mix(BRIGHT[number - 2], 0xffffff, theme->material == MATERIAL_CHALK ? 0.3 : 0);
}

/* Thrown up from a point of the line, slowed by the air, and then drifting down. */
static Speck burst_speck(const Scene *scene, int number) {
    double along = noise_at(number, 1), time = saturate((scene->time - 0.16 * along) / 0.84);
    double heading = FULL_TURN * noise_at(number, 2), spin = noise_at(number, 3) - 0.5;
    double flown = 1 - exp(-6 * time), speed = 0.1 + 0.34 * noise_at(number, 4);
    Vector at = vector_between(scene->from, scene->to, along);
    at.x += scene->size * (speed * flown * cos(heading) + 0.012 * sin(11 * time + number));
    at.y += scene->size * (flown * (speed * sin(heading) - 0.14) + 0.32 * time * time);
    return (Speck){.at = at,
                   .radius =
                       scene->size * (0.010 + 0.005 * noise_at(number, 5)) * saturate(time * 14),
                   .angle = heading + 16 * spin * time,
                   .turned = 0.7 + 0.3 * cos(17 * time + number),
                   .colour = party_colour(scene->theme, number),
                   .opacity = saturate((1 - time) * 3.5)};
}

/* A light rain, with no colour. */
static Speck drizzle_speck(const Scene *scene, int number) {
    double time = saturate((scene->time - 0.4 * noise_at(number, 1)) / 0.6);
    double across = (number + 0.5) / DRIZZLE_SPECKS;
    double down = 0.04 + 0.6 * noise_at(number, 2) + 0.3 * time;
    return (Speck){.at = {scene->extent.x * across, scene->extent.y * down},
                   .radius = scene->size * 0.017,
                   .angle = FULL_TURN / 4,
                   .turned = 0.7,
                   .colour = scene->theme->inks[INK_BOARD],
                   .opacity = 0.55 * sin(FULL_TURN / 2 * time)};
}

/* Both sides' colours by turns, in one ring that opens. */
static Speck ring_speck(const Scene *scene, int number) {
    double opened = ease_out(scene->time), angle = FULL_TURN * number / RING_SPECKS + 0.5 * opened;
    double radius = fmin(scene->extent.x, scene->extent.y) * (0.16 + 0.28 * opened);
    return (Speck){.at = {scene->extent.x / 2 + radius * cos(angle),
                          scene->extent.y / 2 + radius * sin(angle)},
                   .radius = scene->size * 0.014,
                   .angle = angle + FULL_TURN / 4,
                   .turned = 1,
                   .colour = scene->theme->accents[number % 2],
                   .opacity = 0.85 * sin(FULL_TURN / 2 * scene->time)};
}

/* A speck's shape, drawn once a frame: filling a path for each would take several times as long. */
typedef struct {
    cairo_pattern_t *mask;
    double radius; /* in its own pixels */
} Stencil;

static Stencil cut_stencil(SpeckShape *shape, int form, double radius) {
    int half = (int)ceil(radius * SPECK_REACH);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_A8, 2 * half, 2 * half);
    cairo_surface_set_device_offset(surface, half, half);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, radius, radius);
    shape(cr, form);
    cairo_destroy(cr);
    Stencil stencil = {cairo_pattern_create_for_surface(surface), radius};
    cairo_pattern_set_filter(stencil.mask, CAIRO_FILTER_BILINEAR);
    cairo_surface_destroy(surface);
    return stencil;
}

static void draw_streak(cairo_t *cr, int form) {
    (void)form;
    fill_rounded(cr, (Box){-1.3, -0.16, 2.6, 0.32}, 0.16, 0);
}

/* It fades out before it could leave the board. */
static void draw_speck(cairo_t *cr, Box box, Speck speck, Stencil stencil) {
    double room = fmin(fmin(speck.at.x, box.w - speck.at.x), fmin(speck.at.y, box.h - speck.at.y));
    if (speck.radius < 0.5) return;
    double opacity = speck.opacity * saturate((room / speck.radius - SPECK_REACH) / 2);
    if (opacity <= 0) return;
    cairo_save(cr);
    cairo_translate(cr, box.x + speck.at.x, box.y + speck.at.y);
    cairo_rotate(cr, speck.angle);
    cairo_scale(cr, speck.radius / stencil.radius, speck.radius / stencil.radius * speck.turned);
    use_translucent(cr, speck.colour, opacity);
    cairo_mask(cr, stencil.mask);
    cairo_restore(cr);
}

bool draw_flourish(const Canvas *canvas, const Figure *figure) {
    static const struct {
        int count;
        Speck (*speck)(const Scene *scene, int number);
    } KINDS[] = {[FLOURISH_BURST] = {BURST_SPECKS, burst_speck},
                 [FLOURISH_DRIZZLE] = {DRIZZLE_SPECKS, drizzle_speck},
                 [FLOURISH_RING] = {RING_SPECKS, ring_speck}};
    if (figure->progress == 0 || figure->progress == 1) return true;
    Flourish flourish;
    memcpy(&flourish, figure->widget->data, sizeof flourish);
    Box box = figure->box;
    Scene scene = {.theme = canvas->theme,
                   .extent = {box.w, box.h},
                   .from = {flourish.from.x * canvas->density, flourish.from.y * canvas->density},
                   .to = {flourish.to.x * canvas->density, flourish.to.y * canvas->density},
                   .size = (box.w + box.h) / 2,
                   .time = figure->progress};
    SpeckShape *shape =
        flourish.kind == FLOURISH_BURST ? art_of(canvas->theme)->speck : draw_streak;
    for (int form = 0; form < SPECK_FORMS; form++) {
        Stencil stencil = cut_stencil(shape, form, fmax(1, scene.size * 0.011));
        for (int i = form; i < KINDS[flourish.kind].count; i += SPECK_FORMS)
            draw_speck(canvas->cr, box, KINDS[flourish.kind].speck(&scene, i), stencil);
        cairo_pattern_destroy(stencil.mask);
    }
    return true;
}
