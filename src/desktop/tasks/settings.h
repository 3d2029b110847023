/* What the window remembers besides the game. */
#ifndef TTT_TASKS_SETTINGS_H
#define TTT_TASKS_SETTINGS_H

#include "store/store.h"

typedef enum { COORDINATES_LARGE, COORDINATES_ALWAYS, COORDINATES_NEVER } Coordinates;

enum { FULL_VOLUME = 100, VOLUME_STEP = 10, TEXT_SIZES = 4, LONGEST_SERIES = 10 };

extern const int TEXT_PERCENTS[TEXT_SIZES];

/* All are ints, as they are stored. */
typedef struct {
    int theme;
    int muted, volume;
    int reduced_motion;
    int coordinates;
    int rows_from_bottom;
    int text_size; /* which of TEXT_PERCENTS */
    int speech;
    int threats;      /* the opponent's are marked */
    int move_numbers; /* on the analysis board */
    int language;     /* as i18n_choose takes it */
    int first_to;     /* of the series at the table, which the store of games does not keep */
    int learner;      /* the id of the player chosen under Learn; 0 for the one at the table */
    int reactions_muted;
    int hosted_game_waits; /* the latest one that was seen was under way */
    int width, height;     /* 0 until the user has resized the window */
} Settings;

Settings settings_usual(void);

/* A setting that is missing or out of range is the usual one. */
Settings settings_load(Store *store);

/* Writes only those that changed, so that two windows do not undo each other's. */
TTT_MUST_USE StoreStatus settings_save(Store *store, const Settings *before, const Settings *after);

#endif
