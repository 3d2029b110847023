#include "desktop/platform/voice.h"

#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/input/narration.h"
#include "desktop/platform/events.h"
#include "os/i18n.h"
#include "os/process.h"
#include "os/worker.h"

/* From libspeechd.h. A message waits its turn; a text gives way to the next. */
enum { SPD_MODE_SINGLE = 0, SPD_MESSAGE = 2, SPD_TEXT = 3 };

enum { PATIENCE_MS = 200, POLL_MS = 5 };

typedef struct {
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    int (*set_language)(void *connection, const char *language);
    int (*say)(void *connection, int priority, const char *text);
    int (*cancel)(void *connection);
    void (*close)(void *connection);
    void *connection;
} Dispatcher;

/* The dispatcher may stop answering for good, so the window never waits for this thread. */
struct Voice {
    Worker worker;
    Narration said;
    bool on, failure_told;
    Speech waiting; /* from here on, under the worker's lock */
    const char *language;
    bool failed, must_hush, busy;
    Dispatcher dispatcher; /* belongs to the thread */
};

static bool reach(Dispatcher *dispatcher) {
    if (dispatcher->connection) return true;
    void *library = os_library_open(OS_SPEECH);
    if (os_library_find(library, "spd_open", &dispatcher->open) &&
        os_library_find(library, "spd_set_language", &dispatcher->set_language) &&
        os_library_find(library, "spd_say", &dispatcher->say) &&
        os_library_find(library, "spd_cancel", &dispatcher->cancel) &&
        os_library_find(library, "spd_close", &dispatcher->close))
        dispatcher->connection = dispatcher->open("tictactoe", "main", NULL, SPD_MODE_SINGLE);
    return dispatcher->connection != NULL;
}

static bool say(const Dispatcher *dispatcher, int priority, const char *text) {
    return !*text || dispatcher->say(dispatcher->connection, priority, text) >= 0;
}

static void hush(Dispatcher *dispatcher) {
    if (!dispatcher->connection) return;
    dispatcher->cancel(dispatcher->connection);
    dispatcher->close(dispatcher->connection);
    dispatcher->connection = NULL;
}

static bool speak(Dispatcher *dispatcher, const char *language, const Speech *speech) {
    return reach(dispatcher) && dispatcher->set_language(dispatcher->connection, language) == 0 &&
           say(dispatcher, SPD_MESSAGE, speech->news) && say(dispatcher, SPD_TEXT, speech->sight);
}

static int serve(void *data) {
    Voice *voice = data;
    bool hushing = voice->must_hush;
    bool speaking = !voice->failed && (*voice->waiting.news || *voice->waiting.sight);
    if (!hushing && !speaking) return WORKER_IDLE;
    Speech speech = voice->waiting;
    const char *language = voice->language;
    *voice->waiting.news = *voice->waiting.sight = '\0';
    voice->must_hush = false;
    voice->busy = true;
    worker_unlock(&voice->worker);
    if (hushing) hush(&voice->dispatcher);
    bool failed = speaking && !speak(&voice->dispatcher, language, &speech);
    worker_lock(&voice->worker);
    voice->busy = false;
    voice->failed = failed && !voice->must_hush;
    if (voice->failed) events_wake();
    return WORKER_AGAIN;
}

static Voice *voice_start(void) {
    Voice *voice = calloc(1, sizeof *voice);
    if (!voice || worker_start(&voice->worker, serve, voice)) return voice;
    free(voice);
    return NULL;
}

static void switch_off(Voice *voice) {
    if (!voice || !voice->on) return;
    voice->on = voice->failure_told = false;
    voice->said = (Narration){0};
    worker_lock(&voice->worker);
    *voice->waiting.news = *voice->waiting.sight = '\0';
    voice->failed = false;
    voice->must_hush = true;
    worker_signal(&voice->worker);
    worker_unlock(&voice->worker);
}

static bool is_idle(Voice *voice) {
    worker_lock(&voice->worker);
    bool idle = !voice->busy && !voice->must_hush;
    worker_unlock(&voice->worker);
    return idle;
}

void voice_stop(Voice *voice) {
    if (!voice) return;
    switch_off(voice);
    for (int waited = 0; waited < PATIENCE_MS && !is_idle(voice); waited += POLL_MS)
        SDL_Delay(POLL_MS);
    if (!is_idle(voice)) return; /* it ends with the process */
    worker_stop(&voice->worker);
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
    if (*speech->news || *speech->sight) worker_signal(&voice->worker);
    worker_unlock(&voice->worker);
    return !failed_now;
}

bool voice_follow(Voice **voice, const Controller *controller) {
    if (!controller->app.settings.speech) {
        switch_off(*voice);
        return true;
    }
    if (!*voice) *voice = voice_start();
    if (!*voice) return true; /* with no memory, it tries again at the next change */
    (*voice)->on = true;
    Speech speech;
    narration_follow(&(*voice)->said, &controller->screen, &controller->interaction, &speech);
    return pass_on(*voice, &speech);
}
