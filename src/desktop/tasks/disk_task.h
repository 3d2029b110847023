/* Work on the disk. The app only writes tasks; the platform runs them in order on a thread of
 * their own, so that no frame waits for a disk, and brings each one's result back. */
#ifndef TTT_TASKS_DISK_TASK_H
#define TTT_TASKS_DISK_TASK_H

#include "desktop/tasks/settings.h"
#include "os/folder.h"
#include "remote/hosting.h"
#include "remote/remote.h"
#include "remote/remote_game.h"
#include "store/progress.h"

enum { GAME_ROWS = 6, LIST_ROWS = 8, LOBBY_ROWS = 4, NOTICE_SIZE = 1024 };

/* That a filter steps through. Games on any further board are still listed under all boards. */
enum { MOST_BOARDS = 700 };

typedef enum {
    DISK_SAVE_TABLE,       /* table */
    DISK_SAVE_SETTINGS,    /* settings */
    DISK_KEEP_ONLINE_GAME, /* table; text, its key */
    DISK_LOAD_STUDY,       /* table; query, for its serial; brings study */
    DISK_SAVE_STUDY,       /* table, study */
    DISK_CATCH_UP,
    DISK_LIST,          /* query; and text, for a folder */
    DISK_DELETE_GAME,   /* table, for its origin; in_play */
    DISK_DELETE_PLAYER, /* player */
    DISK_RENAME_PLAYER, /* player; text, the new name */
    DISK_DELETE_HISTORY,
    DISK_STANDING,        /* player; query, for its serial and board; brings standing */
    DISK_PROGRESS,        /* player; brings progress */
    DISK_NOTE_FEAT,       /* feat */
    DISK_UNEXAMINED_GAME, /* player; brings table and side */
    DISK_KEEP_MISTAKES,   /* player; table, for its origin; mistakes */
    DISK_NEXT_MISTAKE,    /* player; query, for its serial and `before`; brings mistake */
    DISK_OPEN_FILE,       /* text, the path */
    DISK_OPEN_TEXT,       /* pasted; table, the game in sight; to_analyse */
    DISK_SAVE_FILE,       /* table; text, the path */
    DISK_RECALL_SERVER,   /* brings text, the server that was last used */
    DISK_RECALL_TOKEN,    /* text, a server; brings token */
    DISK_KEEP_TOKEN,      /* text, a server; token, which may be empty; hosting */
    DISK_HOST,            /* host_address; brings hosting */
    DISK_STOP_HOSTING,    /* hosting */
} DiskTaskKind;

typedef enum { LIST_GAMES, LIST_PLAYERS, LIST_RANKINGS, LIST_RECORDS, LIST_FOLDER } ListKind;

/* One pageful of what a page lists. */
typedef struct {
    ListKind kind;
    uint32_t serial;
    StoreFilter filter;
    int skip;       /* rows */
    int64_t before; /* for games, in place of `skip` */
} Query;

typedef struct {
    ttt_table table;
    Settings settings[2]; /* before and after */
    Query query;
    StoredPlayer player;
    const char *host_address;
    Feat feat;
    ttt_mistakes mistakes;
    DiskTaskKind kind;
    ttt_side side;
    Hosting hosting;
    char text[OS_PATH_SIZE];
    char token[TOKEN_SIZE];
    bool in_play;    /* the table is the game on the board */
    bool to_analyse; /* the analysis board is in sight */
    char *pasted;    /* this and the study are from malloc */
    ttt_study_code study;
} DiskTask;

typedef struct {
    int count;
    bool more; /* there is a page after this one */
    union {    /* with room for the one row that tells */
        StoredGame games[GAME_ROWS + 1];
        StoredPlayer players[LIST_ROWS + 1];
        Ranking rankings[LIST_ROWS + 1];
        FolderEntry entries[LIST_ROWS + 1];
        LevelRecord records[OPPONENT_KINDS];
        RemoteGame remote_games[LOBBY_ROWS];
    };
    Opponents nameless; /* whom the first player who gave no name has played */
    int board_count;
    ttt_board boards[MOST_BOARDS];
} Listing;

typedef struct {
    DiskTask task; /* after opening a record, its table and study are the first game there */
    bool done;
    bool message_stays;        /* until the player does something */
    bool behind;               /* the store has changes that it could not write */
    char message[NOTICE_SIZE]; /* for the player: why not, or anything else worth saying */
    char news[NOTICE_SIZE];    /* of the store itself */
    Listing listing;
    union {
        Standing standing;
        Progress progress;
        StoredMistake mistake;
    };
} DiskResult;

/* Runs result->task, and fills in the rest, which starts as zero. */
void disk_task_run(Store *store, DiskResult *result);

/* Frees what a task holds, whether or not it has run. */
void disk_task_free(const DiskTask *task);

/* Writes all of the store's news, or nothing. */
void gather_news(Store *store, char out[NOTICE_SIZE]);

#endif
