/* What a page of the window is. Pages know nothing of each other: they meet only here. */
#ifndef TTT_APP_PAGE_H
#define TTT_APP_PAGE_H

#include "coach/puzzles/solver.h"
#include "desktop/app/messages.h"
#include "desktop/tasks/disk_task.h"
#include "desktop/tasks/engine_task.h"
#include "desktop/ui/field.h"
#include "desktop/ui/key.h"
#include "desktop/ui/screen.h"

typedef struct App App;

/* What a page is about, which a page that opens from it is then about too. A pointer may be NULL,
 * and lasts only for the call. */
typedef struct {
    const ttt_table *game;
    const ttt_setup *setup; /* of a game that has yet to begin */
    const char *person;     /* the name, as it is typed, of whoever would play the computer there */
    const ttt_exercise *exercise;
    const StoredPlayer *player;
    const ttt_position *position; /* the one of the game that is in sight, or the setup's start */
    ttt_study_code study;         /* that came with the game */
    bool in_play;                 /* the game is the one on the board */
    bool against_computer;        /* the player has asked to play it */
} Subject;

/* Something that has come for a page. All but one of these are NULL. */
typedef struct {
    const DiskResult *disk;     /* every page gets these, open or not */
    const Answer *answer;       /* to the page's job */
    const RemoteNews *news;     /* about what the page lists */
    const StoredPlayer *chosen; /* on the page that has just closed; id 0 for everyone */
} Arrival;

/* Each function gets the page's own state. All but `build` may be NULL. */
typedef struct {
    /* Before it opens. False keeps it closed. */
    bool (*enter)(App *app, void *state, Page page, Subject subject);

    /* After another page has taken its place, for now or for good. */
    void (*leave)(App *app, Page page);

    /* Asks for what it lists, each time that it comes into sight or its list changes. */
    void (*ask)(App *app, void *state);

    /* Gets what the app does not deal with itself, and MSG_TICK before every message. */
    void (*update)(App *app, void *state, Message message);

    void (*build)(Screen *screen, const App *app, const void *state);
    void (*receive)(App *app, void *state, Arrival arrival);

    /* When it next needs MSG_TICK, or TTT_NEVER. */
    ttt_time (*next_wake)(const App *app, const void *state);

    /* What a key does here, before the keys that every page has. */
    Message (*keys)(const App *app, Key key);

    /* The text field whose MSG_FIELD has this value. */
    Field *(*field)(App *app, void *state, int index);

    Job (*job)(const App *app, const void *state);
    Subject (*subject)(const App *app, const void *state);

    /* Frees what the state holds, as the window closes. */
    void (*stop)(void *state);

    bool own_frame;   /* it has no header, and so gets no navigation there */
    bool has_records; /* the keys that copy, paste, save and open a game work here */
} PageType;

/* A row of the table of pages. */
typedef struct {
    const char *name; /* as --describe gives it */
    const PageType *type;
    void *state;
} PageRow;

#endif
