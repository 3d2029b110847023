#include "desktop/platform/loop.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/format.h"
#include "desktop/app/autosave.h"
#include "desktop/input/describe.h"
#include "desktop/online/actions.h"
#include "desktop/platform/audio.h"
#include "desktop/platform/disk_worker.h"
#include "desktop/platform/engine_worker.h"
#include "desktop/platform/events.h"
#include "desktop/platform/video.h"
#include "desktop/platform/voice.h"
#include "os/i18n.h"

typedef struct {
    Window window;
    Controller controller;
    Store *store;
    Audio *audio;
    EngineWorker *engine;
    DiskWorker *disk;
    Voice *voice;      /* NULL until speech is first on */
    Remote *remote;    /* NULL until the player goes online */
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
    if (text) controller_paste(controller, text);
    SDL_free(text);
}

/* What comes from elsewhere than the window's events. */
static void gather(Loop *loop) {
    Controller *controller = &loop->controller;
    Answer answer;
    if (engine_worker_take(loop->engine, &answer)) controller_answer(controller, &answer);
    for (const DiskResult *outcome; (outcome = disk_worker_take(loop->disk));)
        controller_receive(controller, outcome);
    for (const RemoteNews *news; loop->remote && (news = remote_take(loop->remote));)
        controller_hear(controller, news);
    if (controller->app.effects.paste) paste(controller);
}

/* These change what the next frame shows, so they come before it. */
static void follow_settings(Loop *loop, Controller *controller) {
    App *app = &controller->app;
    window_retitle(&loop->window, online_is_my_turn(&app->online));
    if (app->effects.refit) {
        window_refit(&loop->window, TEXT_PERCENTS[app->settings.text_size]);
        autosave_note_window_size(app, (Size){0}); /* the next launch fits it again */
        controller_resize(controller, window_size(&loop->window));
    }
    if (voice_follow(&loop->voice, controller)) return;
    app_announce(app,
                 _("Speech needs speech-dispatcher, which is not installed or does not answer"));
    controller_send(controller, (Message){MSG_TICK, 0}, app->now);
}

static void carry_out(Loop *loop, App *app) {
    Effects *effects = &app->effects;
    if (effects->sound != SOUND_NONE)
        audio_play(loop->audio, effects->sound, PALETTES[app->settings.theme].material,
                   app->settings.volume);
    if (effects->fullscreen) window_change_fullscreen(&loop->window, effects->fullscreen);
    if (effects->copy[0]) SDL_SetClipboardText(effects->copy);
    *effects = (Effects){0};
    Job job = job_wanted(app);
    engine_worker_want(loop->engine, &job);
}

static void post_to_disk(void *data, const DiskTask *task) {
    disk_worker_post(((Loop *)data)->disk, task);
}

static void send_to_server(void *data, const RemoteRequest *request) {
    Loop *loop = data;
    if (!loop->remote) loop->remote = remote_start(events_wake);
    if (loop->remote) remote_send(loop->remote, request);
}

/* The store is read here, before the window opens; from then on only the disk worker touches it. */
static bool start(Loop *loop, const Launch *launch) {
    Settings settings = settings_load(loop->store);
    i18n_choose(settings.language);
    ttt_table table = ttt_table_new(&launch->setup, launch->seed);
    bool resumed = store_resume(loop->store, DESK_WINDOW, &table) == STORE_OK;
    if (resumed) ttt_table_play_series(&table, settings.first_to);
    if (resumed && launch->new_game) ttt_table_new_game(&table, &launch->setup, 0);
    char news[NOTICE_SIZE];
    gather_news(loop->store, news);

    if (!window_open(&loop->window, &settings)) return false;
    loop->audio = audio_start();
    loop->engine = engine_worker_start();
    loop->disk = disk_worker_start(loop->store);
    if (!loop->engine || !loop->disk) {
        SDL_SetError("%s", _("out of memory"));
        return false;
    }

    Controller *controller = &loop->controller;
    controller_start(controller, &table, settings, window_size(&loop->window),
                     (Outbox){post_to_disk, send_to_server, loop});
    controller->app.host_address = launch->host_address;
    controller->app.offers_quit = video_may_lack_title_bar();
    if (launch->new_game) autosave_save_table(&controller->app);
    if (launch->file) controller_open_file(controller, launch->file);
    if (news[0]) app_announce(&controller->app, news);
    return true;
}

static bool play(Loop *loop, const Launch *launch) {
    Controller *controller = &loop->controller;
    for (;;) {
        events_dispatch(&loop->window, controller);
        gather(loop);
        if (controller->app.effects.quit) return true;
        follow_settings(loop, controller);
        if (!window_show(&loop->window, controller)) return false;
        if (launch->describe) describe_changes(loop);
        carry_out(loop, &controller->app);
        events_wait(controller_next_wake(controller));
    }
}

/* The window goes last. SDL wakes it through a second connection to X, and if X reads a wake-up
 * after the window has gone, Xlib ends the process. */
static void finish(Loop *loop) {
    if (loop->window.handle) SDL_HideWindow(loop->window.handle);
    engine_worker_stop(loop->engine);
    remote_stop(loop->remote);
    hosting_stop(&loop->controller.app.online.hosting);
    disk_worker_stop(loop->disk);
    controller_stop(&loop->controller);
    audio_stop(loop->audio);
    voice_stop(loop->voice);
    store_close(loop->store);
    window_close(&loop->window);
    free(loop->description);
    free(loop);
}

bool loop_run(const Launch *launch, char *error, size_t error_size) {
    Loop *loop = calloc(1, sizeof *loop);
    if (loop) loop->store = store_open(launch->data_folder);
    if (!loop || !loop->store) {
        free(loop);
        ttt_copy(error, error_size, _("out of memory"));
        return false;
    }
    bool played = start(loop, launch) && play(loop, launch);
    if (!played) ttt_format(error, error_size, _("cannot show a window: %s"), SDL_GetError());
    finish(loop);
    return played;
}
