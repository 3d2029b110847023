#include "desktop/platform/loop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/describe.h"
#include "desktop/platform/audio.h"
#include "desktop/platform/events.h"
#include "desktop/platform/thinker.h"
#include "os/i18n.h"

typedef struct {
    Window window;
    Controller controller;
    Audio *audio;
    Thinker *thinker;
    char *description; /* the line last printed for --describe */
} Loop;

static void describe_changes(Loop *loop) {
    char *line = describe_screen(&loop->controller);
    if (line && (!loop->description || strcmp(line, loop->description) != 0)) {
        puts(line);
        fflush(stdout);
    }
    free(loop->description);
    loop->description = line;
}

static void paste(Controller *controller) {
    char *text = SDL_GetClipboardText();
    if (text) controller_edit(controller, (Edit){EDIT_INSERT, text});
    SDL_free(text);
}

/* What comes from elsewhere than the window's events. */
static void gather(Loop *loop) {
    Answer answer;
    if (thinker_take(loop->thinker, &answer)) controller_answer(&loop->controller, &answer);
    if (loop->controller.app.effects.paste) paste(&loop->controller);
}

static void carry_out(Loop *loop, Effects *effects) {
    if (effects->sound != SOUND_NONE) audio_play(loop->audio, effects->sound);
    if (effects->fullscreen) window_change_fullscreen(&loop->window, effects->fullscreen);
    *effects = (Effects){0};
    Job job = job_wanted(&loop->controller.app);
    thinker_want(loop->thinker, &job);
}

static bool play(Loop *loop, const Launch *launch) {
    Controller *controller = &loop->controller;
    ttt_table table = ttt_table_new(&launch->setup, launch->seed);
    controller_start(controller, &table, window_size(&loop->window));
    loop->audio = audio_start();
    loop->thinker = thinker_start();
    if (!loop->thinker) return false;
    for (;;) {
        events_dispatch(&loop->window, controller);
        gather(loop);
        if (controller->app.effects.quit) return true;
        if (!window_show(&loop->window, controller)) return false;
        if (launch->describe) describe_changes(loop);
        carry_out(loop, &controller->app.effects);
        events_wait(controller_next_wake(controller));
    }
}

bool loop_run(const Launch *launch, char *error, size_t error_size) {
    Loop *loop = calloc(1, sizeof *loop);
    if (!loop) {
        ttt_copy(error, error_size, _("out of memory"));
        return false;
    }
    bool played = window_open(&loop->window) && play(loop, launch);
    if (!played) ttt_format(error, error_size, _("cannot show a window: %s"), SDL_GetError());
    thinker_stop(loop->thinker);
    audio_stop(loop->audio);
    window_close(&loop->window);
    free(loop->description);
    free(loop);
    return played;
}
