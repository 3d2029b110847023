#include <math.h>
#include <stdlib.h>

#include "desktop/platform/synth.h"
#include "support/test.h"

static int peak_of(Wave wave) {
    int peak = 0;
    for (int i = 0; i < wave.count; i++) peak = ttt_max(peak, abs(wave.samples[i]));
    return peak;
}

static int peak_in(Sound sound, int material) {
    Wave wave = synth_render(sound, (Material)material);
    int peak = peak_of(wave);
    free(wave.samples);
    return peak;
}

TEST(every_sound_is_short_soft_and_free_of_clicks) {
    for (int material = 0; material < MATERIAL_COUNT; material++)
        for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
            Wave wave = synth_render((Sound)sound, (Material)material);
            assert_in_range(wave.count, SYNTH_RATE / 50, SYNTH_RATE - 1);
            assert_in_range(peak_of(wave), INT16_MAX / 20, INT16_MAX / 3);
            assert_in_range(abs(wave.samples[0]) + abs(wave.samples[wave.count - 2]), 0, 8);
            free(wave.samples);
        }
}

TEST(a_loss_and_a_draw_are_gentler_than_a_win) {
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        int most = peak_in(SOUND_WIN, material) * 9 / 10;
        assert_in_range(peak_in(SOUND_LOSS, material), 0, most);
        assert_in_range(peak_in(SOUND_DRAW, material), 0, most);
    }
}

/* 1 for the same wave at any loudness, and 0 for two that have nothing in common. */
static double likeness(Wave a, Wave b) {
    double both = 0, first = 0, second = 0;
    for (int i = 0; i < ttt_max(a.count, b.count); i++) {
        double x = i < a.count ? a.samples[i] : 0, y = i < b.count ? b.samples[i] : 0;
        both += x * y;
        first += x * x;
        second += y * y;
    }
    return fabs(both) / sqrt(first * second);
}

TEST(each_seat_in_each_material_has_its_own_move) {
    Wave moves[2 * MATERIAL_COUNT];
    for (int i = 0; i < TTT_COUNT(moves); i++) {
        moves[i] = synth_render(i % 2 ? SOUND_MOVE_1 : SOUND_MOVE_0, (Material)(i / 2));
        for (int j = 0; j < i; j++)
            if (likeness(moves[i], moves[j]) > 0.9) fail_msg("moves %d and %d sound alike", i, j);
    }
    for (int i = 0; i < TTT_COUNT(moves); i++) free(moves[i].samples);
}

RUN_TESTS(CASE(every_sound_is_short_soft_and_free_of_clicks),
          CASE(a_loss_and_a_draw_are_gentler_than_a_win),
          CASE(each_seat_in_each_material_has_its_own_move))
