#include "desktop/platform/audio.h"

#include <SDL.h>
#include <stdlib.h>

#include "desktop/platform/mixer.h"
#include "desktop/platform/synth.h"
#include "os/worker.h"

enum {
    BUFFER_SAMPLES = 512,
    LINGER_MS = 3000, /* the device stays open this long, for the next move */
    RETRY_MS = 60000, /* after a failure, headphones may yet be plugged in */
};

/* Each part is made when it is first needed. */
typedef struct {
    Wave wave;
    Mix_Chunk *chunk; /* only while the device is open */
} Clip;

struct Audio {
    Worker worker;
    Sound next_sound; /* the worker's lock guards these three */
    Material material;
    int volume;
    /* The rest belongs to the thread. */
    Mixer mixer;
    bool open;
    Uint64 retry_at, close_at;
    Clip clips[MATERIAL_COUNT * SOUND_COUNT];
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
    for (int i = 0; i < TTT_COUNT(audio->clips); i++) {
        audio->mixer.free_chunk(audio->clips[i].chunk);
        audio->clips[i].chunk = NULL;
    }
    audio->mixer.close();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    audio->open = false;
}

static void play(Audio *audio, Sound sound, Material material, int volume) {
    Clip *clip = &audio->clips[material * SOUND_COUNT + sound];
    Wave *wave = &clip->wave;
    if (!wave->samples) *wave = synth_render(sound, material);
    if (!wave->samples) return;
    if (!clip->chunk)
        clip->chunk = audio->mixer.wrap_samples((Uint8 *)wave->samples,
                                                (Uint32)(wave->count * sizeof *wave->samples));
    if (!clip->chunk) return;
    clip->chunk->volume = (Uint8)volume;
    audio->mixer.play(-1, clip->chunk, 0, -1);
}

static void play_next(Audio *audio) {
    worker_unlock(&audio->worker);
    open_device(audio);
    /* Of the sounds that came while the device was opening, only the latest is still news. */
    worker_lock(&audio->worker);
    Sound sound = audio->next_sound;
    Material material = audio->material;
    int volume = audio->volume;
    audio->next_sound = SOUND_NONE;
    worker_unlock(&audio->worker);
    if (audio->open) play(audio, sound, material, volume);
    audio->close_at = SDL_GetTicks64() + LINGER_MS;
    worker_lock(&audio->worker);
}

static int step(void *data) {
    Audio *audio = data;
    bool stopping = audio->worker.stopping;
    if (audio->next_sound != SOUND_NONE && !stopping) {
        play_next(audio);
        return WORKER_AGAIN;
    }
    if (!audio->open && stopping) SDL_TLSCleanup(); /* SDL does this only for its own threads */
    if (!audio->open) return WORKER_IDLE;
    Uint64 now = SDL_GetTicks64();
    if (now < audio->close_at && !stopping) return (int)(audio->close_at - now);
    worker_unlock(&audio->worker);
    close_device(audio);
    worker_lock(&audio->worker);
    return WORKER_AGAIN;
}

Audio *audio_start(void) {
    Audio *audio = calloc(1, sizeof *audio);
    if (audio && worker_start(&audio->worker, step, audio)) return audio;
    free(audio);
    return NULL;
}

void audio_stop(Audio *audio) {
    if (!audio) return;
    worker_stop(&audio->worker);
    for (int i = 0; i < TTT_COUNT(audio->clips); i++) free(audio->clips[i].wave.samples);
    free(audio);
}

void audio_play(Audio *audio, Sound sound, Material material, int volume) {
    if (!audio) return;
    worker_lock(&audio->worker);
    /* Squared, because the ear hears ratios. */
    audio->volume = MIX_MAX_VOLUME * volume * volume / (FULL_VOLUME * FULL_VOLUME);
    audio->next_sound = sound;
    audio->material = material;
    worker_signal(&audio->worker);
    worker_unlock(&audio->worker);
}
