/* The words of the project's own format, which its reader and writer share. Never translated. */
#ifndef TTT_RECORD_NATIVE_H
#define TTT_RECORD_NATIVE_H

#include "core/match.h"

#define HEADER "Tic-Tac-Toe record"

/* It grows only when an older reader would get a game wrong: a new key alone needs no version.
 * A record names the oldest version that can read it. */
enum {
    FIRST_VERSION = 1,
    DRAW_VERSION = 2,
    VARIANT_VERSION = 3,
    LADDER_VERSION = 4,
    VERSION = LADDER_VERSION
};

/* The boards that readers before VARIANT_VERSION know. */
enum { OLD_MAX_SIDE = 15, OLD_KINDS = 2 };

/* The key of seat 1 follows that of seat 0. */
typedef enum {
    BOARD,
    PLAYER,
    COMPUTER = PLAYER + TTT_SEATS,
    MARK = COMPUTER + TTT_SEATS,
    STARTER = MARK + TTT_SEATS,
    MODE,
    SECONDS,
    HINTS,
    WITHDRAWALS,
    RESIGNED,
    OUT_OF_TIME,
    AGREED_DRAW,
    POSITION,
    MOVES,
    ANALYSIS,
    KEYS,
} Key;

static const char *const KEY_NAMES[KEYS] = {
    "Board",    "Player 1",    "Player 2",    "Computer 1",     "Computer 2", "Mark 1",
    "Mark 2",   "Starter",     "Mode",        "Seconds",        "Hints",      "Withdrawals",
    "Resigned", "Out of time", "Agreed draw", "Start position", "Moves",      "Analysis",
};

static const char *const SEATS[] = {"1", "2"};
static const char *const ANSWERS[] = {"no", "yes"};
static const char *const MODES[] = {"peaceful", "competitive"};

#endif
