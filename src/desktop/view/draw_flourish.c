#include "desktop/view/draw_flourish.h"

#include <math.h>
#include <string.h>

#include "desktop/view/material.h"
#include "desktop/view/raster.h"

enum { BURST_SPECKS = 90, DRIZZLE_SPECKS = 22, RING_SPECKS = 48, PARTY_COLOURS = 5 };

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
                       scene->size * (0.010 + 0.007 * noise_at(number, 5)) * saturate(time * 14),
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
                   .radius = scene->size * 0.02,
                   .angle = FULL_TURN / 4,
                   .turned = 0.14,
                   .colour = scene->theme->inks[INK_BOARD],
                   .opacity = 0.55 * sin(FULL_TURN / 2 * time)};
}

/* Both sides' colours by turns, in one ring that opens. */
static Speck ring_speck(const Scene *scene, int number) {
    double opened = ease_out(scene->time), angle = FULL_TURN * number / RING_SPECKS + 0.5 * opened;
    double radius = fmin(scene->extent.x, scene->extent.y) * (0.16 + 0.28 * opened);
    return (Speck){.at = {scene->extent.x / 2 + radius * cos(angle),
                          scene->extent.y / 2 + radius * sin(angle)},
                   .radius = scene->size * 0.016,
                   .angle = angle + FULL_TURN / 4,
                   .turned = 0.3,
                   .colour = scene->theme->accents[number % 2],
                   .opacity = 0.85 * sin(FULL_TURN / 2 * scene->time)};
}

static void draw_oval(cairo_t *cr, int number) {
    (void)number;
    trace_arc(cr, 0, 0, 1, 1);
    cairo_fill(cr);
}

/* It fades out before it could leave the board. */
static void draw_speck(const Canvas *canvas, Box box, Speck speck, SpeckShape *shape, int number) {
    double room = fmin(fmin(speck.at.x, box.w - speck.at.x), fmin(speck.at.y, box.h - speck.at.y));
    if (speck.radius < 0.5) return;
    double opacity = speck.opacity * saturate((room / speck.radius - 1.6) / 2);
    if (opacity <= 0) return;
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_translate(cr, box.x + speck.at.x, box.y + speck.at.y);
    cairo_rotate(cr, speck.angle);
    cairo_scale(cr, speck.radius, speck.radius * speck.turned);
    use_translucent(cr, speck.colour, opacity);
    shape(cr, number);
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
    SpeckShape *shape = flourish.kind == FLOURISH_BURST ? art_of(canvas->theme)->speck : draw_oval;
    for (int i = 0; i < KINDS[flourish.kind].count; i++)
        draw_speck(canvas, box, KINDS[flourish.kind].speck(&scene, i), shape, i);
    return true;
}
