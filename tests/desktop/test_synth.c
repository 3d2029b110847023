#include <stdlib.h>

#include "desktop/platform/synth.h"
#include "support/test.h"

TEST(every_sound_is_short_soft_and_free_of_clicks) {
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++) {
        Wave wave = synth_render((Sound)sound);
        int peak = 0;
        for (int i = 0; i < wave.count; i++) peak = ttt_max(peak, abs(wave.samples[i]));
        assert_in_range(wave.count, SYNTH_RATE / 50, SYNTH_RATE);
        assert_in_range(peak, INT16_MAX / 20, INT16_MAX / 3);
        assert_in_range(abs(wave.samples[0]) + abs(wave.samples[wave.count - 1]), 0, 8);
        free(wave.samples);
    }
}

RUN_TESTS(CASE(every_sound_is_short_soft_and_free_of_clicks))
