#include "desktop/platform/mixer.h"

#include "os/process.h"

typedef void AlsaReporter(const char *, int, const char *, int, const char *, ...);

static void ignore_report(const char *file, int line, const char *function, int error,
                          const char *format, ...) {
    (void)file, (void)line, (void)function, (void)error, (void)format;
}

/* Having no sound card is no fault, but ALSA writes eight lines about it to the terminal. */
static void hush_alsa(void) {
    int (*set_reporter)(AlsaReporter *) = NULL;
    if (os_library_find(os_library_open(OS_ALSA), "snd_lib_error_set_handler", &set_reporter))
        set_reporter(ignore_report);
}

bool mixer_load(Mixer *mixer) {
    if (mixer->play) return true;
    hush_alsa();
    void *library = os_library_open(OS_MIXER);
    return os_library_find(library, "Mix_OpenAudioDevice", &mixer->open) &&
           os_library_find(library, "Mix_CloseAudio", &mixer->close) &&
           os_library_find(library, "Mix_QuickLoad_RAW", &mixer->wrap_samples) &&
           os_library_find(library, "Mix_FreeChunk", &mixer->free_chunk) &&
           os_library_find(library, "Mix_PlayChannelTimed", &mixer->play);
}
