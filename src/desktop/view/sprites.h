/* Drawings that are made once and then copied: a board, a mark, a picture. */
#ifndef TTT_VIEW_SPRITES_H
#define TTT_VIEW_SPRITES_H

#include "desktop/view/canvas.h"

enum { MOST_SPRITES = 64, SPRITE_UNKEPT = 0 };

typedef struct {
    uint64_t key, used;
    cairo_surface_t *surface; /* NULL in a free place */
} KeptSprite;

/* Starts as all zero. */
struct Sprites {
    uint64_t uses;
    KeptSprite kept[MOST_SPRITES];
};

typedef struct {
    uint64_t key; /* a hash of all that the drawing depends on but the theme, or SPRITE_UNKEPT */
    Box box;      /* in whole pixels */
    void (*draw)(const Canvas *canvas, const void *subject); /* with the box's corner at 0, 0 */
    const void *subject;
} Sprite;

void sprite_paint(const Canvas *canvas, Sprite sprite, double opacity);

/* Frees the sprites that were used longest ago, until the rest hold no more than `pixels`. */
void sprites_trim(Sprites *sprites, int pixels);

#endif
