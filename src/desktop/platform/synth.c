#include "desktop/platform/synth.h"

#include <math.h>
#include <stdlib.h>

enum { MOST_NOTES = 4 };

typedef struct {
    double start, length; /* seconds */
    double pitch;         /* hertz */
    double loudness;      /* of full scale */
} Note;

/* All from the scale of C, so that sounds which overlap agree. */
static const Note TUNES[SOUND_COUNT][MOST_NOTES] = {
    [SOUND_MOVE_0] = {{0, 0.16, 392.00, 0.24}},
    [SOUND_MOVE_1] = {{0, 0.16, 523.25, 0.22}},
    [SOUND_WITHDRAW] = {{0, 0.10, 440.00, 0.16}, {0.06, 0.16, 329.63, 0.18}},
    [SOUND_WIN] = {{0, 0.30, 523.25, 0.18},
                   {0.09, 0.30, 659.26, 0.17},
                   {0.18, 0.35, 783.99, 0.16},
                   {0.27, 0.55, 1046.50, 0.15}},
    [SOUND_LOSS] = {{0, 0.25, 440.00, 0.17}, {0.13, 0.25, 349.23, 0.17}, {0.26, 0.5, 293.66, 0.18}},
    [SOUND_DRAW] = {{0, 0.25, 392.00, 0.19},
                    {0.16, 0.45, 392.00, 0.13},
                    {0.16, 0.45, 293.66, 0.13}},
    [SOUND_TICK] = {{0, 0.045, 1318.51, 0.12}},
};

/* A struck wooden bar: a sine, with a fourth harmonic that dies away sooner. */
static double note_level(Note note, double time) {
    double age = time - note.start;
    if (age < 0 || age >= note.length) return 0;
    double spent = age / note.length, phase = 2 * acos(-1) * note.pitch * age;
    /* It starts and ends at silence, so that it does not click. */
    double envelope = fmin(age / 0.004, 1) * exp(-4 * spent) * (1 - spent);
    return note.loudness * envelope * (sin(phase) + 0.2 * exp(-9 * spent) * sin(4 * phase));
}

Wave synth_render(Sound sound) {
    const Note *tune = TUNES[sound];
    double seconds = 0;
    for (int n = 0; n < MOST_NOTES; n++) seconds = fmax(seconds, tune[n].start + tune[n].length);
    Wave wave = {.count = (int)(seconds * SYNTH_RATE) + 1};
    wave.samples = calloc(wave.count, sizeof *wave.samples);
    for (int i = 0; wave.samples && i < wave.count; i++) {
        double level = 0;
        for (int n = 0; n < MOST_NOTES; n++) level += note_level(tune[n], (double)i / SYNTH_RATE);
        wave.samples[i] = (int16_t)lround(level * INT16_MAX);
    }
    return wave;
}
