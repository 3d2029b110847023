/* SDL2_mixer, loaded when the first sound is due. Linking it would load its music decoders, some
 * twenty libraries, before the window could open. */
#ifndef TTT_PLATFORM_MIXER_H
#define TTT_PLATFORM_MIXER_H

#include <SDL_mixer.h>

#include "core/base.h"

typedef struct {
    __typeof__(Mix_OpenAudioDevice) *open;
    __typeof__(Mix_CloseAudio) *close;
    __typeof__(Mix_QuickLoad_RAW) *wrap_samples;
    __typeof__(Mix_FreeChunk) *free_chunk;
    __typeof__(Mix_PlayChannelTimed) *play;
} Mixer;

/* False if the library is not installed. Once loaded, it stays. */
TTT_MUST_USE bool mixer_load(Mixer *mixer);

#endif
