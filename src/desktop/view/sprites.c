#include "desktop/view/sprites.h"

#include "desktop/view/hash.h"

static int pixels_in(const KeptSprite *kept) {
    if (!kept->surface) return 0;
    return cairo_image_surface_get_width(kept->surface) *
           cairo_image_surface_get_height(kept->surface);
}

static void forget(KeptSprite *kept) {
    cairo_surface_destroy(kept->surface);
    *kept = (KeptSprite){0};
}

static KeptSprite *stalest(Sprites *sprites, bool or_free) {
    KeptSprite *found = NULL;
    for (KeptSprite *kept = sprites->kept; kept < sprites->kept + MOST_SPRITES; kept++)
        if ((or_free || kept->surface) && (!found || kept->used < found->used)) found = kept;
    return found;
}

void sprites_trim(Sprites *sprites, int pixels) {
    int64_t held = 0;
    for (int i = 0; i < MOST_SPRITES; i++) held += pixels_in(&sprites->kept[i]);
    for (KeptSprite *kept; (held > pixels || !pixels) && (kept = stalest(sprites, false));) {
        held -= pixels_in(kept);
        forget(kept);
    }
}

static cairo_surface_t *render(const Canvas *canvas, Sprite sprite) {
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)sprite.box.w, (int)sprite.box.h);
    Canvas own = *canvas;
    own.cr = cairo_create(surface);
    sprite.draw(&own, sprite.subject);
    cairo_destroy(own.cr);
    return surface;
}

static KeptSprite *find_or_render(const Canvas *canvas, Sprite sprite) {
    Sprites *sprites = canvas->sprites;
    const double measures[] = {sprite.box.w, sprite.box.h, canvas->unit};
    uint64_t key = hash_bytes(sprite.key, measures, sizeof measures);
    for (int i = 0; i < MOST_SPRITES; i++)
        if (sprites->kept[i].key == key) return &sprites->kept[i];
    /* It may paint other sprites, so its own place is picked afterwards. */
    cairo_surface_t *surface = render(canvas, sprite);
    KeptSprite *place = stalest(sprites, true);
    forget(place);
    *place = (KeptSprite){.key = key, .surface = surface};
    return place;
}

static void paint_unkept(const Canvas *canvas, Sprite sprite, double opacity) {
    cairo_t *cr = canvas->cr;
    cairo_save(cr);
    cairo_translate(cr, sprite.box.x, sprite.box.y);
    cairo_rectangle(cr, 0, 0, sprite.box.w, sprite.box.h);
    cairo_clip(cr);
    if (opacity < 1) cairo_push_group(cr);
    sprite.draw(canvas, sprite.subject);
    if (opacity < 1) {
        cairo_pop_group_to_source(cr);
        cairo_paint_with_alpha(cr, opacity);
    }
    cairo_restore(cr);
}

void sprite_paint(const Canvas *canvas, Sprite sprite, double opacity) {
    if (opacity <= 0 || sprite.box.w < 1 || sprite.box.h < 1) return;
    if (!canvas->sprites || sprite.key == SPRITE_UNKEPT) {
        paint_unkept(canvas, sprite, opacity);
        return;
    }
    KeptSprite *kept = find_or_render(canvas, sprite);
    kept->used = ++canvas->sprites->uses;
    cairo_set_source_surface(canvas->cr, kept->surface, sprite.box.x, sprite.box.y);
    cairo_paint_with_alpha(canvas->cr, opacity);
}
