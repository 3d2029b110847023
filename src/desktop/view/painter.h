/* Paints a screen, but only where it differs from the frame before. */
#ifndef TTT_VIEW_PAINTER_H
#define TTT_VIEW_PAINTER_H

#include "desktop/ui/interaction.h"
#include "desktop/view/draw.h"
#include "desktop/view/sprites.h"

typedef struct {
    const Screen *screen;
    const Interaction *interaction;
    int theme;
    double density; /* pixels in a pointer unit */
    ttt_time now;
} Frame;

/* Where something was painted, and a hash of how it looked. */
typedef struct {
    cairo_rectangle_int_t bounds;
    uint64_t fingerprint;
} Trace;

/* Starts as {typesetter}. */
typedef struct {
    Typesetter *typesetter;
    bool valid; /* clear this when the surface no longer holds the last frame */
    int theme_index;
    Theme theme;
    int count;
    Trace traces[SCREEN_MAX_WIDGETS];
    Trace tip;
    Sprites sprites;
} Painter;

/* Returns the region that changed, for the caller to show and destroy. */
cairo_region_t *painter_paint(Painter *painter, cairo_surface_t *surface, const Frame *frame);

/* Frees what it has kept, but not its typesetter. */
void painter_close(Painter *painter);

#endif
