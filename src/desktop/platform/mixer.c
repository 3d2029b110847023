#include "desktop/platform/mixer.h"

#include "desktop/platform/symbol.h"

#ifdef _WIN32
static const char MIXER_LIBRARY[] = "SDL2_mixer.dll";
#else
static const char MIXER_LIBRARY[] = "libSDL2_mixer-2.0.so.0";
#endif

typedef void AlsaReporter(const char *, int, const char *, int, const char *, ...);

static void ignore_report(const char *file, int line, const char *function, int error,
                          const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Having no sound card is no fault, but ALSA writes eight lines about it to the terminal. */
static void hush_alsa(void) {
    int (*set_reporter)(AlsaReporter *) = NULL;
    if (symbol_find(SDL_LoadObject("libasound.so.2"), "snd_lib_error_set_handler", &set_reporter))
        set_reporter(ignore_report);
}

bool mixer_load(Mixer *mixer) {
    if (mixer->play) return true;
    hush_alsa();
    void *library = SDL_LoadObject(MIXER_LIBRARY);
    return symbol_find(library, "Mix_OpenAudioDevice", &mixer->open) &&
           symbol_find(library, "Mix_CloseAudio", &mixer->close) &&
           symbol_find(library, "Mix_QuickLoad_RAW", &mixer->wrap_samples) &&
           symbol_find(library, "Mix_FreeChunk", &mixer->free_chunk) &&
           symbol_find(library, "Mix_PlayChannelTimed", &mixer->play);
}
