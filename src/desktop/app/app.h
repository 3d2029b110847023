/* The state of the desktop game, and the one function that changes it. */
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "desktop/ui/widget.h"
#include "table/table.h"

typedef enum { PAGE_PLAY, PAGE_HELP, PAGE_COUNT } Page;

typedef enum {
    MSG_NONE,
    MSG_TICK,  /* time has passed */
    MSG_PLACE, /* value: the cell */
    MSG_ACT,   /* value: a ttt_verb that needs no value of its own */
    MSG_RANDOMIZE,
    MSG_THEME, /* value: the step */
    MSG_MUTE,
    MSG_OPEN,       /* value: the page */
    MSG_FULLSCREEN, /* value: a Fullscreen */
    MSG_QUIT,
} MessageKind;

typedef enum {
    SOUND_NONE,
    SOUND_MOVE_0, /* each seat has its own pitch */
    SOUND_MOVE_1,
    SOUND_WITHDRAW,
    SOUND_WIN,
    SOUND_DRAW,
    SOUND_TICK,
    SOUND_COUNT,
} Sound;

typedef enum { FULLSCREEN_STAY, FULLSCREEN_TOGGLE, FULLSCREEN_LEAVE } Fullscreen;

/* What the platform is asked to do. It clears them when it has. */
typedef struct {
    Sound sound;
    Fullscreen fullscreen;
    bool quit;
} Effects;

typedef struct {
    int theme;
    bool muted;
} Settings;

/* A few words that show for a moment. */
typedef struct {
    char text[512]; /* empty when there is none */
    ttt_time until;
} Notice;

typedef struct {
    Page page;
    ttt_table table;
    Settings settings;
    Notice notice;
    ttt_time now;                      /* of the latest message */
    ttt_time placed_at[TTT_MAX_CELLS]; /* when each mark began to draw itself */
    Effects effects;
} App;

void app_start(App *app, uint64_t seed);

/* `now` is when the message happened, which for queued input is a little in the past. */
void app_update(App *app, Message message, ttt_time now);

/* When the app next needs MSG_TICK, or TTT_NEVER. */
ttt_time app_next_wake(const App *app);

#endif
