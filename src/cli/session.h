/* One run of a command: what it was told, and how it is going. */
#ifndef TTT_CLI_SESSION_H
#define TTT_CLI_SESSION_H

#include "core/notation.h"
#include "os/system.h"
#include "store/store.h"
#include "table/board_text.h"

#define PROGRAM "tictactoe-cli"

typedef struct {
    ttt_board board;
    ttt_level level;
    int time_ms;    /* 0 if none was given */
    int threads;    /* 0 if none was given */
    uint64_t nodes; /* 0 if none was given */
    bool portable;
    int depth;
    bool json;
    ttt_random random;
    void *proofs; /* what solving one line leaves for the next */

    bool computer, quick, competitive, resume, bottom_up;
    ttt_style style;
    ttt_opening opening;
    const char *names, *marks; /* as given; NULL if they are to be asked for */
    ttt_setup setup;           /* the players as far as the options settle them */

    const char *data;           /* the store's folder; NULL for the usual one */
    Store *store;               /* open while a command that takes --data runs */
    ttt_board chosen_board;     /* all zero unless --board was given */
    char player[TTT_NAME_SIZE]; /* clean; empty if none was given */
    int limit;                  /* 0 if none was given */
    bool all, sgf, daily, mistakes;
    int day; /* of --daily */
    char *const *operands;
    int operand_count;

    bool failed;              /* something went wrong, so the exit status is 1 */
    bool unheard;             /* nothing more can be written, so the command should stop */
    char fatal[OS_PATH_SIZE]; /* what main is to report, if anything */
} Session;

void session_fail(Session *session, const char *format, ...) TTT_PRINTF(2, 3);

/* Sends what was printed. A reader that has gone away is no failure; a full disk is. */
void session_flush(Session *session);

/* Whether there is any point in printing more. */
bool session_goes_on(const Session *session);

#endif
