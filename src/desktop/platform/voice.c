#include "desktop/platform/voice.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/narration.h"
#include "desktop/platform/symbol.h"
#include "desktop/platform/worker.h"
#include "os/i18n.h"

/* From libspeechd.h. A message waits its turn; a text gives way to the next. */
enum { SPD_MODE_SINGLE = 0, SPD_MESSAGE = 2, SPD_TEXT = 3 };

typedef struct {
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    int (*set_language)(void *connection, const char *language);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    void (*close)(void *connection);
    void *connection;
} Dispatcher;

struct Voice {
    Worker worker;
    Narration said;
    Speech waiting; /* this and the next three are under the worker's lock */
    const char *language;
    bool failed, failure_told;
    Dispatcher dispatcher; /* belongs to the thread */
};

static bool reach(Dispatcher *dispatcher) {
    if (dispatcher->connection) return true;
    void *library = SDL_LoadObject("libspeechd.so.2");
    if (symbol_find(library, "spd_open", &dispatcher->open) &&
        symbol_find(library, "spd_set_language", &dispatcher->set_language) &&
        symbol_find(library, "spd_say", &dispatcher->say) &&
        symbol_find(library, "spd_cancel", &dispatcher->cancel) &&
        symbol_find(library, "spd_close", &dispatcher->close))
        dispatcher->connection = dispatcher->open("tictactoe", "main", NULL, SPD_MODE_SINGLE);
    return dispatcher->connection != NULL;
}

static bool say(const Dispatcher *dispatcher, int priority, const char *text) {
    return !*text || dispatcher->say(dispatcher->connection, priority, text) >= 0;
}

static bool speak_waiting(void *data) {
    Voice *voice = data;
    if (voice->failed || voice->worker.stopping || !(*voice->waiting.news || *voice->waiting.sight))
        return false;
    Speech speech = voice->waiting;
    const char *language = voice->language;
    *voice->waiting.news = *voice->waiting.sight = '\0';
    worker_unlock(&voice->worker);
    Dispatcher *dispatcher = &voice->dispatcher;
    bool spoken =
        reach(dispatcher) && dispatcher->set_language(dispatcher->connection, language) == 0 &&
        say(dispatcher, SPD_MESSAGE, speech.news) && say(dispatcher, SPD_TEXT, speech.sight);
    worker_lock(&voice->worker);
    voice->failed = !spoken;
    if (voice->failed) worker_wake_loop();
    return true;
}

static Voice *voice_start(void) {
    Voice *voice = calloc(1, sizeof *voice);
    if (!voice || worker_start(&voice->worker, "voice", speak_waiting, voice)) return voice;
    voice_stop(voice);
    return NULL;
}

void voice_stop(Voice *voice) {
    if (!voice) return;
    worker_stop(&voice->worker);
    Dispatcher *dispatcher = &voice->dispatcher;
    if (dispatcher->connection && !voice->failed) dispatcher->cancel(dispatcher->connection);
    if (dispatcher->connection) dispatcher->close(dispatcher->connection);
    free(voice);
}

static bool pass_on(Voice *voice, const Speech *speech) {
    worker_lock(&voice->worker);
    char *news = voice->waiting.news;
    size_t used = strlen(news);
    if (*speech->news) ttt_format(news + used, SPEECH_SIZE - used, "%s\n", speech->news);
    if (*speech->sight) ttt_copy(voice->waiting.sight, SPEECH_SIZE, speech->sight);
    voice->language = i18n_code();
    bool failed_now = voice->failed && !voice->failure_told;
    voice->failure_told = voice->failed;
    worker_signal(&voice->worker);
    worker_unlock(&voice->worker);
    return !failed_now;
}

bool voice_follow(Voice **voice, const Controller *controller) {
    if (!controller->app.settings.speech) {
        voice_stop(*voice);
        *voice = NULL;
        return true;
    }
    if (!*voice) *voice = voice_start();
    if (!*voice) return true; /* with no memory, it tries again at the next change */
    Speech speech;
    narration_follow(&(*voice)->said, &controller->screen, &controller->interaction, &speech);
    return pass_on(*voice, &speech);
}
