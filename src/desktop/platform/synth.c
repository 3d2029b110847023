#include "desktop/platform/synth.h"

#include <math.h>
#include <stdlib.h>

#include "core/random.h"

enum { MOST_NOTES = 4, MOST_PARTIALS = 3, MOST_NOISES = 3 };

#define FULL_TURN 6.283185307179586

typedef struct {
    double start, length; /* seconds */
    double pitch;         /* hertz */
    double loudness;      /* of full scale */
} Note;

typedef struct {
    double ratio; /* to the note's pitch */
    double level;
    double decay; /* how much sooner than the note it dies away */
} Partial;

/* Noise in a band: a tap if it is short and starts at once, or else a scrape. */
typedef struct {
    double start, length, attack; /* seconds */
    double pitch, slide;          /* the band's middle in hertz, and its ratio by the end */
    double sharpness;             /* the pitch over the band's width */
    double loudness;
    double judder; /* how many times a second it catches on the surface */
} Noise;

typedef struct {
    Partial partials[MOST_PARTIALS]; /* of the instrument that plays its tunes */
    double attack;                   /* seconds */
    double move_note;                /* how much of a move's note is heard... */
    Noise move[MOST_NOISES];         /* ...with the noise of making the mark */
} Timbre;

/* All from the scale of C, so that sounds which overlap agree. */
static const Note TUNES[SOUND_COUNT][MOST_NOTES] = {
    [SOUND_MOVE_0] = {{0, 0.16, 392.00, 0.24}},
    [SOUND_MOVE_1] = {{0, 0.16, 523.25, 0.22}},
    [SOUND_WITHDRAW] = {{0, 0.10, 440.00, 0.16}, {0.06, 0.16, 329.63, 0.18}},
    [SOUND_WIN] = {{0, 0.30, 523.25, 0.18},
                   {0.09, 0.30, 659.26, 0.17},
                   {0.18, 0.35, 783.99, 0.16},
                   {0.27, 0.55, 1046.50, 0.15}},
    [SOUND_LOSS] = {{0, 0.3, 392.00, 0.11}, {0.17, 0.3, 329.63, 0.10}, {0.34, 0.55, 261.63, 0.11}},
    [SOUND_DRAW] = {{0, 0.25, 392.00, 0.13},
                    {0.16, 0.45, 392.00, 0.08},
                    {0.16, 0.45, 293.66, 0.08}},
    [SOUND_TICK] = {{0, 0.045, 1318.51, 0.12}},
};

static const Timbre TIMBRES[MATERIAL_COUNT] = {
    /* A struck bar, and the click of a tile. */
    [MATERIAL_TILES] = {{{1, 1, 0}, {4, 0.2, 9}},
                        0.004,
                        1,
                        {{0, 0.02, 0.001, 2600, 1, 3, 0.04, 0}}},
    /* A music box, and two strokes of a nib. */
    [MATERIAL_PEN] = {{{2, 0.7, 0}, {4, 0.12, 3}, {10.8, 0.06, 14}},
                      0.003,
                      0,
                      {{0, 0.10, 0.025, 3000, 1.35, 2.2, 0.045, 0},
                       {0.11, 0.13, 0.03, 3800, 0.7, 2.2, 0.04, 0}}},
    /* A soft whistle, and a tap on the board that goes on as a dry scrape. */
    [MATERIAL_CHALK] = {{{1, 0.95, 0}, {2, 0.15, 0}, {3, 0.07, 1}},
                        0.03,
                        0,
                        {{0, 0.045, 0.001, 520, 1, 6, 0.09, 0},
                         {0.015, 0.2, 0.04, 1700, 1.25, 1.2, 0.042, 70}}},
    /* Two tubes that hum against each other, and the crackle of one lighting. */
    [MATERIAL_NEON] = {{{0.5, 0.5, -1}, {1.006, 0.4, -1}, {1.5, 0.3, 0}},
                       0.012,
                       0.8,
                       {{0, 0.08, 0.002, 4200, 0.6, 1.5, 0.03, 100}}},
    /* A plucked string, and a stone: its click, the board's knock, and a rattle as it settles. */
    [MATERIAL_WOOD] = {{{1, 0.75, 0}, {2, 0.35, 3}, {3, 0.25, 7}},
                       0.002,
                       0,
                       {{0, 0.025, 0.0005, 2500, 1, 7, 0.09, 0},
                        {0, 0.09, 0.001, 620, 1, 14, 0.08, 0},
                        {0.04, 0.02, 0.0005, 2900, 1, 7, 0.02, 0}}},
};

/* It starts and ends at silence, so that it does not click. */
static double envelope(double age, double length, double attack) {
    double spent = age / length;
    return fmin(age / attack, 1) * (1 - spent);
}

static void add_note(float *levels, Note note, const Timbre *timbre) {
    levels += (int)(note.start * SYNTH_RATE);
    for (int i = 0; i < (int)(note.length * SYNTH_RATE); i++) {
        double age = (double)i / SYNTH_RATE, level = 0;
        for (const Partial *at = timbre->partials; at < timbre->partials + MOST_PARTIALS; at++)
            level += at->level * exp(-(4 + at->decay) * age / note.length) *
                     sin(FULL_TURN * note.pitch * at->ratio * age);
        double attack = fmin(timbre->attack, note.length / 8);
        levels[i] += (float)(note.loudness * envelope(age, note.length, attack) * level);
    }
}

/* White noise through a state-variable filter, scaled so that the band's width does not matter. */
static void add_noise(float *levels, Noise noise, double transpose) {
    ttt_random random = {1};
    double low = 0, band = 0;
    levels += (int)(noise.start * SYNTH_RATE);
    for (int i = 0; i < (int)(noise.length * SYNTH_RATE); i++) {
        double age = (double)i / SYNTH_RATE;
        double pitch = noise.pitch * transpose * pow(noise.slide, age / noise.length);
        double step = 2 * sin(FULL_TURN / 2 * pitch / SYNTH_RATE);
        double white = ttt_random_below(&random, 2001) / 1000.0 - 1;
        low += step * band;
        band += step * (white - low - band / noise.sharpness);
        double grip = 0.7 + 0.3 * cos(FULL_TURN * noise.judder * age);
        double level = band * 2.4 / sqrt(step * noise.sharpness);
        levels[i] +=
            (float)(noise.loudness * envelope(age, noise.length, noise.attack) * grip * level);
    }
}

static void mix(float *levels, Sound sound, const Timbre *timbre) {
    bool move = sound == SOUND_MOVE_0 || sound == SOUND_MOVE_1;
    for (int n = 0; n < MOST_NOTES; n++) {
        Note note = TUNES[sound][n];
        if (move) note.loudness *= timbre->move_note;
        if (note.loudness > 0) add_note(levels, note, timbre);
    }
    for (int n = 0; move && n < MOST_NOISES; n++)
        add_noise(levels, timbre->move[n], sound == SOUND_MOVE_1 ? 1.19 : 1);
}

Wave synth_render(Sound sound, Material material) {
    float *levels = calloc(SYNTH_RATE, sizeof *levels); /* no sound lasts a second */
    if (!levels) return (Wave){0};
    mix(levels, sound, &TIMBRES[material]);
    Wave wave = {.count = SYNTH_RATE};
    while (wave.count > 2 && levels[wave.count - 2] == 0) wave.count--;
    wave.samples = calloc(wave.count, sizeof *wave.samples);
    for (int i = 0; wave.samples && i < wave.count; i++)
        wave.samples[i] = (int16_t)lroundf(levels[i] * INT16_MAX);
    free(levels);
    return wave;
}
