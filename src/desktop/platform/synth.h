/* The sounds, computed from a few notes and noises that suit the board's material. */
#ifndef TTT_PLATFORM_SYNTH_H
#define TTT_PLATFORM_SYNTH_H

#include "desktop/app/app.h"
#include "theme/palettes.h"

enum { SYNTH_RATE = 44100 };

/* Mono samples for the caller to free. `samples` is NULL without memory. */
typedef struct {
    int16_t *samples;
    int count;
} Wave;

Wave synth_render(Sound sound, Material material);

#endif
