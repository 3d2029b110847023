#include "desktop/platform/audio.h"

#include <SDL.h>
#include <stdlib.h>

#include "desktop/platform/mixer.h"
#include "desktop/platform/synth.h"

enum {
    BUFFER_SAMPLES = 512,
    LINGER_MS = 3000, /* the device stays open this long, for the next move */
    RETRY_MS = 60000, /* after a failure, headphones may yet be plugged in */
};

struct Audio {
    SDL_Thread *thread;
    SDL_sem *wake;
    SDL_atomic_t next_sound, volume, stopping;
    /* The rest belongs to the thread. */
    Mixer mixer;
    bool open;
    Uint64 retry_at;
    Wave waves[SOUND_COUNT];
    Mix_Chunk *chunks[SOUND_COUNT];
};

static void open_device(Audio *audio) {
    if (audio->open || SDL_GetTicks64() < audio->retry_at) return;
    if (mixer_load(&audio->mixer) && SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        /* No change of format is allowed, so SDL converts and the waves play as they are. */
        audio->open = audio->mixer.open(SYNTH_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
        if (!audio->open) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    if (!audio->open) audio->retry_at = SDL_GetTicks64() + RETRY_MS;
}

static void close_device(Audio *audio) {
    if (!audio->open) return;
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        audio->mixer.free_chunk(audio->chunks[sound]);
        audio->chunks[sound] = NULL;
    }
    audio->mixer.close();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->open = false;
}

static void play(Audio *audio, Sound sound) {
    Wave *wave = &audio->waves[sound];
    if (!wave->samples) *wave = synth_render(sound);
    if (!wave->samples) return;
    if (!audio->chunks[sound])
        audio->chunks[sound] = audio->mixer.wrap_samples(
            (Uint8 *)wave->samples, (Uint32)(wave->count * sizeof *wave->samples));
    if (!audio->chunks[sound]) return;
    audio->chunks[sound]->volume = (Uint8)SDL_AtomicGet(&audio->volume);
    audio->mixer.play(-1, audio->chunks[sound], 0, -1);
}

static int serve(void *data) {
    Audio *audio = data;
    for (;;) {
        if (SDL_SemWaitTimeout(audio->wake, audio->open ? LINGER_MS : SDL_MUTEX_MAXWAIT) != 0) {
            close_device(audio);
            continue;
        }
        if (SDL_AtomicGet(&audio->stopping)) break;
        open_device(audio);
        /* Of the sounds that came while the device was opening, only the latest is still news. */
        Sound sound = (Sound)SDL_AtomicSet(&audio->next_sound, SOUND_NONE);
        if (audio->open && sound != SOUND_NONE) play(audio, sound);
    }
    close_device(audio);
    return 0;
}

Audio *audio_start(void) {
    Audio *audio = calloc(1, sizeof *audio);
    if (!audio) return NULL;
    audio->wake = SDL_CreateSemaphore(0);
    if (audio->wake) audio->thread = SDL_CreateThread(serve, "sound", audio);
    if (audio->thread) return audio;
    SDL_DestroySemaphore(audio->wake);
    free(audio);
    return NULL;
}

void audio_stop(Audio *audio) {
    if (!audio) return;
    SDL_AtomicSet(&audio->stopping, true);
    SDL_SemPost(audio->wake);
    SDL_WaitThread(audio->thread, NULL);
    SDL_DestroySemaphore(audio->wake);
    for (int sound = 0; sound < SOUND_COUNT; sound++) free(audio->waves[sound].samples);
    free(audio);
}

void audio_play(Audio *audio, Sound sound, int volume) {
    if (!audio) return;
    /* Squared, because the ear hears ratios. */
    SDL_AtomicSet(&audio->volume, MIX_MAX_VOLUME * volume * volume / (FULL_VOLUME * FULL_VOLUME));
    SDL_AtomicSet(&audio->next_sound, (int)sound);
    SDL_SemPost(audio->wake);
}
