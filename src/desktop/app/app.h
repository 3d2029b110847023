/* The state of the desktop game, and the functions that change it. */
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "desktop/app/effects.h"
#include "desktop/app/online_state.h"
#include "desktop/pages/new_game/form.h"
#include "table/advice.h"
#include "table/review.h"

enum { DOUBLE_CLICK_MS = 400 };

/* A few words that show for a moment. */
typedef struct {
    char text[NOTICE_SIZE]; /* empty when there is none */
    ttt_time until;
    ttt_time holds_until; /* nothing takes it away before then */
    bool is_hint;
} Notice;

typedef struct {
    ttt_move moves[TTT_MAX_MOVES];
    int count;
} MoveLine;

/* What belongs to the turn in play, and is forgotten with any action. */
typedef struct {
    int reply; /* the computer's move, held back for a moment; or TTT_NO_CELL */
    bool wants_hint;
    int hint;      /* a cell, or TTT_NO_CELL */
    MoveLine redo; /* the game as it was before its moves were withdrawn */
} Turn;

/* A warning that the same button must be pressed again to pass. */
typedef struct {
    MessageKind about;
    ttt_time given, until;
} Warning;

typedef struct {
    ttt_table table; /* the game under review, with its players */
    ttt_review analysis;
    uint32_t serial; /* tells one review from the next */
    int shown;       /* how many moves are on the board */
} Review;

/* A page that is open, and how far the user has got in its list. */
typedef struct {
    Page page;
    int page_index; /* pagefuls passed */
    int selected;
} PageState;

enum { MOST_OPEN_PAGES = 8, REMEMBERED_TURNS = 256 };

/* What the pages that list things share. */
typedef struct {
    uint32_t serial; /* of the latest query; an answer to another is dropped */
    bool loaded;
    Listing listing;
    ttt_board board;                       /* the filter of Games and Rankings; all zero for none */
    StoredPlayer player;                   /* the filter of Games; id 0 for none */
    int64_t game_starts[REMEMBERED_TURNS]; /* a ring: the `before` of each pageful of games */
    int furthest;                          /* the last pageful that was written there */
    int choosing_for;                      /* a seat, or TTT_NO_SEAT for the filter */
    StoredPlayer subject;                  /* whose record is shown, or who is to be deleted */
    StoredGame game;                       /* that is to be saved or deleted */
    DiskTaskKind deleting;                 /* what the Confirm page is about */
    bool as_sgf;                           /* the format to save in, for a game that fits it */
    char folder[OS_PATH_SIZE];
    Field field; /* a player's new name, or a file's */
} Browser;

/* What was last sent to be saved. */
typedef struct {
    uint32_t revision;
    unsigned notes;
    bool randomize;
    Settings settings;
    ttt_time settings_wait_until; /* a drag of the window's edge is saved once, at its end */
    ttt_time retry_at;            /* when to write what the disk refused, or TTT_NEVER */
    ttt_time retries_end;         /* after this, a retry waits until the window wakes anyway */
} Saved;

typedef struct {
    PageState place;
    PageState back_stack[MOST_OPEN_PAGES]; /* where Back leads, the nearest last */
    int depth;
    ttt_table table;
    Turn turn;
    NewGame new_game;
    Review review;
    Browser browser;
    Online online;
    const char *host_address; /* where to host; NULL for every network */
    bool offers_quit;         /* the window may have no close button */
    bool hidden;              /* the window is minimised or hidden */
    Settings settings;
    Saved saved;
    Notice notice;
    Warning warning;
    int pointed_cell;                  /* what the pointer or the focus would play, or none */
    ttt_time now;                      /* of the latest message */
    ttt_time placed_at[TTT_MAX_CELLS]; /* when each mark began to draw itself */
    Effects effects;
} App;

void app_start(App *app, const ttt_table *table, Settings settings);

/* `now` is when the message happened, which for queued input is a little in the past. */
void app_update(App *app, Message message, ttt_time now);

/* `field` is the value of that field's MSG_FIELD. */
void app_edit(App *app, int field, Edit edit);

void app_notify(App *app, const char *format, ...) TTT_PRINTF(2, 3);

/* A notice that must not be missed: it stays until it has had time to be read, and then until the
 * user does something. */
void app_announce(App *app, const char *text);

void app_dismiss_notice(App *app);

/* Gives a warning, unless it has just been given and could have been seen. Says whether it did. */
bool app_warned(App *app, MessageKind about, const char *text);

/* Shows the reason, if there is one, and says whether there was. */
bool app_refused(App *app, ttt_refusal refusal);

void app_play_sound(App *app, Sound sound);

/* Adds a disk task for the caller to fill in. */
DiskTask *app_disk_task(App *app, DiskTaskKind kind);

/* When the app next needs MSG_TICK, or TTT_NEVER. */
ttt_time app_next_wake(const App *app);

#endif
