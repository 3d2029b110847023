/* The state that the pages share: the game in play, the settings, a notice and the way back. */
#ifndef TTT_APP_APP_H
#define TTT_APP_APP_H

#include "desktop/app/effects.h"
#include "desktop/app/online_state.h"
#include "desktop/app/page.h"

enum { DOUBLE_CLICK_MS = 400 };

/* A few words that show for a moment. */
typedef struct {
    char text[NOTICE_SIZE]; /* empty when there is none */
    ttt_time until;
    ttt_time holds_until; /* nothing takes it away before then */
    int cell;             /* the square that it is about, or TTT_NO_CELL */
} Notice;

/* What belongs to the turn in play, and is forgotten with any action. */
typedef struct {
    int reply; /* the computer's move, held back for a moment; or TTT_NO_CELL */
    bool wants_hint;
    ttt_hint hint;     /* its move is TTT_NO_CELL for none */
    ttt_sequence redo; /* the game as it was before its moves were withdrawn */
} Turn;

/* Where a game for practice began, so that it can be tried again. */
typedef struct {
    uint32_t game_number; /* of the table; another game is not this one */
    int from;             /* the moves before that position */
    int instead_of;       /* the mistake that was made there, or TTT_NO_CELL */
    int better;           /* what the review would have played then */
} Practice;

/* A warning that the same button must be pressed again to pass. */
typedef struct {
    int about; /* the kind of message */
    ttt_time given, until;
} Warning;

/* A page that is open, and how far the user has got in its list. */
typedef struct {
    Page page;
    int page_index; /* pagefuls passed */
    int selected;
} PageState;

/* What the open page lists. It is asked for again whenever a page comes into sight. */
typedef struct {
    uint32_t serial; /* of the latest query; an answer to another is dropped */
    bool loaded;
    Listing listing;
    ttt_board board; /* the filter of History and Rankings; all zero for none */
} List;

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

/* Whose standing in which game is wanted, and since when. */
typedef struct {
    ttt_board board;
    char name[TTT_NAME_SIZE];
    Page page;
    uint32_t game_number;
    bool over;
} StandingKey;

/* The standing of the person at the table, or on the Play page. */
typedef struct {
    StandingKey key;
    uint32_t serial;   /* of the latest question */
    bool known, fresh; /* it is theirs; it also counts the game on the board */
    Standing standing;
    bool offers_lesson, offer_noted; /* in the game of that key */
} Climb;

struct App {
    PageRow pages[PAGE_COUNT];
    PageState place;
    PageState back_stack[PAGE_COUNT]; /* where Back leads, the nearest last */
    int depth;
    ttt_table table;
    Turn turn;
    Practice practice;
    Climb climb;
    bool has_progress;
    Progress progress; /* of the player under Learn */
    List list;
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
    ttt_time ended_at;                 /* when the game was seen to end, if it is over */
    Effects effects;
};

/* The row of the page that is in sight. */
const PageRow *app_page(const App *app);

void app_notify(App *app, const char *format, ...) TTT_PRINTF(2, 3);

/* A notice that points at a square of the board in sight. */
void app_notify_at(App *app, int cell, const char *text);

/* A notice that must not be missed: it stays until it has had time to be read, and then until the
 * user does something. */
void app_announce(App *app, const char *text);

void app_dismiss_notice(App *app);

/* Gives a warning, unless it has just been given and could have been seen. Says whether it did. */
bool app_warned(App *app, int about, const char *text);

/* Shows the reason, if there is one, and says whether there was. */
bool app_refused(App *app, ttt_refusal refusal);

void app_play_sound(App *app, Sound sound);

/* Adds a disk task for the caller to fill in. */
DiskTask *app_disk_task(App *app, DiskTaskKind kind);

#endif
