#include "desktop/tasks/settings.h"

#include "os/i18n.h"
#include "theme/palettes.h"

enum { LARGEST_WINDOW = 16384 };

const int TEXT_PERCENTS[TEXT_SIZES] = {100, 125, 150, 200};

static const struct {
    const char *name;
    size_t offset;
    int most;
} STORED[] = {
    {"theme", offsetof(Settings, theme), THEME_COUNT - 1},
    {"muted", offsetof(Settings, muted), true},
    {"volume", offsetof(Settings, volume), FULL_VOLUME},
    {"reduced_motion", offsetof(Settings, reduced_motion), true},
    {"coordinates", offsetof(Settings, coordinates), COORDINATES_NEVER},
    {"rows_from_bottom", offsetof(Settings, rows_from_bottom), true},
    {"text_size", offsetof(Settings, text_size), TEXT_SIZES - 1},
    {"speech", offsetof(Settings, speech), true},
    {"threats", offsetof(Settings, threats), true},
    {"move_numbers", offsetof(Settings, move_numbers), true},
    {"language", offsetof(Settings, language), LANGUAGES - 1},
    {"first_to", offsetof(Settings, first_to), LONGEST_SERIES},
    {"learner", offsetof(Settings, learner), INT32_MAX},
    {"reactions_muted", offsetof(Settings, reactions_muted), true},
    {"hosted_game_waits", offsetof(Settings, hosted_game_waits), true},
    {"width", offsetof(Settings, width), LARGEST_WINDOW},
    {"height", offsetof(Settings, height), LARGEST_WINDOW},
};

static int value_in(const Settings *settings, int index) {
    return *(const int *)((const char *)settings + STORED[index].offset);
}

Settings settings_usual(void) {
    return (Settings){.volume = 80};
}

Settings settings_load(Store *store) {
    Settings settings = settings_usual();
    for (int i = 0; i < TTT_COUNT(STORED); i++) {
        int value = 0;
        if (store_setting(store, STORED[i].name, &value) == STORE_OK && value >= 0 &&
            value <= STORED[i].most)
            *(int *)((char *)&settings + STORED[i].offset) = value;
    }
    return settings;
}

StoreStatus settings_save(Store *store, const Settings *before, const Settings *after) {
    StoreStatus status = STORE_OK;
    for (int i = 0; i < TTT_COUNT(STORED); i++)
        if (value_in(before, i) != value_in(after, i))
            status = store_set_setting(store, STORED[i].name, value_in(after, i));
    return status;
}
