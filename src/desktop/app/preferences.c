#include "desktop/app/preferences.h"

#include "os/i18n.h"

static void step_volume(App *app, int step) {
    app->settings.volume = ttt_clamp(app->settings.volume + step * VOLUME_STEP, 0, FULL_VOLUME);
    app->settings.muted = false;
    app_play_sound(app, SOUND_MOVE_0);
}

static void set_text_size(App *app, int size) {
    size = ttt_clamp(size, 0, TEXT_SIZES - 1);
    app->effects.refit |= size != app->settings.text_size;
    app->settings.text_size = size;
}

static void step_language(App *app, int step) {
    app->settings.language = ttt_wrap(app->settings.language + step, LANGUAGES);
    i18n_choose(app->settings.language);
}

bool preferences_update(App *app, Message message) {
    Settings *settings = &app->settings;
    int value = message.value;
    switch (message.kind) {
    case MSG_THEME: settings->theme = ttt_wrap(settings->theme + value, THEME_COUNT); break;
    case MSG_MUTE: settings->muted = !settings->muted; break;
    case MSG_VOLUME: step_volume(app, value); break;
    case MSG_REDUCE_MOTION: settings->reduced_motion = value; break;
    case MSG_COORDINATES: settings->coordinates = value; break;
    case MSG_ROWS_FROM_BOTTOM: settings->rows_from_bottom = value; break;
    case MSG_TEXT_SIZE: set_text_size(app, value); break;
    case MSG_STEP_TEXT_SIZE: set_text_size(app, settings->text_size + value); break;
    case MSG_SPEECH: settings->speech = value; break;
    case MSG_TOGGLE_SPEECH: settings->speech = !settings->speech; break;
    case MSG_THREATS: settings->threats = value; break;
    case MSG_MOVE_NUMBERS: settings->move_numbers = value; break;
    case MSG_LANGUAGE: step_language(app, value); break;
    default: return false;
    }
    return true;
}

bool preferences_show_coordinates(const Settings *settings, ttt_board board) {
    if (settings->coordinates != COORDINATES_LARGE)
        return settings->coordinates == COORDINATES_ALWAYS;
    return ttt_board_is_large(board);
}
