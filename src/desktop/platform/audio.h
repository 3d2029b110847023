/* Sound, on a thread of its own. An open device wakes the process many times a second, so it is
 * opened when a sound is due and closed soon after the last. With no device it is silent. */
#ifndef TTT_PLATFORM_AUDIO_H
#define TTT_PLATFORM_AUDIO_H

#include "desktop/app/app.h"
#include "theme/palettes.h"

typedef struct Audio Audio;

/* NULL if it cannot start. The other functions take NULL and do nothing. */
Audio *audio_start(void);
void audio_stop(Audio *audio);

/* Returns at once. `volume` is up to FULL_VOLUME. */
void audio_play(Audio *audio, Sound sound, Material material, int volume);

#endif
