/* Every reason for which a server refuses a request: its key, its status and its words. */
#ifndef TTT_PROTOCOL_ERRORS_H
#define TTT_PROTOCOL_ERRORS_H

#include <jansson.h>

#include "core/base.h"
#include "ttt/refusal.h"

typedef enum {
    ERROR_NONE,

    /* A request that no player's client makes. */
    ERROR_MISSING,
    ERROR_NOT_TEXT,
    ERROR_NOT_IN_RANGE,
    ERROR_NOT_A_CHOICE,
    ERROR_WHICH_SIDE,
    ERROR_NOT_JSON_OR_FORM,
    ERROR_NOT_AN_OBJECT,
    ERROR_BAD_FORM,
    ERROR_BAD_JSON,
    ERROR_JSON_TOO_DEEP,
    ERROR_FOREIGN_ORIGIN,
    ERROR_NO_ROUTE,
    ERROR_WRONG_METHOD,
    ERROR_PAGE_IS_READ_ONLY,
    ERROR_NO_PERSON,

    /* Text that people type. */
    ERROR_CONTROL_CHARACTER,
    ERROR_NOT_UTF8,
    ERROR_NAME_TOO_LONG,
    ERROR_NAME_EMPTY,
    ERROR_NAME_BLANK,
    ERROR_NAME_RESERVED,
    ERROR_NAME_TAKEN,
    ERROR_BAD_EMAIL,
    ERROR_EMAIL_TAKEN,
    ERROR_ADDRESS_STOPPED,
    ERROR_PASSWORD_TOO_LONG,
    ERROR_BAD_BOARD,
    ERROR_BAD_KEY,
    ERROR_NO_PAGE,
    ERROR_UNKNOWN_HOST,
    ERROR_BODY_TOO_LONG,
    ERROR_PATH_TOO_LONG,
    ERROR_HEADERS_TOO_LONG,

    /* Who is asking. */
    ERROR_SIGN_IN_FIRST,
    ERROR_SIGN_IN_ENDED,
    ERROR_WRONG_NAME_OR_PASSWORD,
    ERROR_WRONG_PASSWORD,
    ERROR_PASSWORD_REQUIRED,
    ERROR_ONLY_PLAYER,
    ERROR_GUEST_HAS_NO_PASSWORD,
    ERROR_GUEST_HAS_NO_MAIL,
    ERROR_ONLY_GUESTS_RENAME,
    ERROR_NO_USER,

    /* A game, and what may be done in it. */
    ERROR_NO_GAME,
    ERROR_SAME_USER,
    ERROR_TWO_COMPUTERS,
    ERROR_OWN_INVITATION,
    ERROR_SEAT_TAKEN,
    ERROR_SEAT_OPEN,
    ERROR_GAME_OVER,
    ERROR_NOT_OVER,
    ERROR_NOT_READY,
    ERROR_NOT_YOUR_TURN,
    ERROR_SQUARE_TAKEN,
    ERROR_WRONG_SMALL_BOARD,
    ERROR_SMALL_BOARD_CLOSED,
    ERROR_WRONG_MOVE_NUMBER,
    ERROR_TURN_TAKEN_BACK,
    ERROR_BOTH_MOVED,
    ERROR_PEACEFUL_ONLY,
    ERROR_NO_MOVES,
    ERROR_COMPUTER_DECLINES,
    ERROR_NOT_LATEST_MOVE,
    ERROR_ANSWER_FIRST,
    ERROR_NO_REQUEST,
    ERROR_NOT_KEPT_WAITING,
    ERROR_TOO_EARLY,
    ERROR_OPPONENT_GONE,
    ERROR_ALREADY_DONE,

    /* The server's limits. */
    ERROR_TOO_MANY_SIGN_INS,
    ERROR_TOO_MANY_SIGN_UPS,
    ERROR_TOO_MANY_GAMES,
    ERROR_TOO_MUCH_OPEN,
    ERROR_TOO_MANY_CONNECTIONS,
    ERROR_TOO_MANY_PASSWORDS,
    ERROR_NO_MEMORY,
    ERROR_STOPPING,
    ERROR_STORE_FAILING,
    ERROR_STORE_DAMAGED,

    ERROR_COUNT
} Error;

/* The name by which clients know it, which never changes. */
const char *error_key(Error error);
int error_status(Error error);

/* ERROR_NONE for a key that this release does not know. */
Error error_with_key(const char *key);

/* The error for a refusal of a move or a name. */
Error error_of_rule(ttt_refusal refusal);

/* What a player is told, to be translated; NULL if only a program can cause it. */
const char *error_text(Error error);

/* What the API's `message` says. */
const char *error_message(Error error);

/* Writes one of those texts with each "{name}" replaced by that member of `args`, which may be
 * NULL. The result is safe to show. Returns `out`. */
char *error_fill(const char *text, const json_t *args, char *out, size_t size);

#endif
