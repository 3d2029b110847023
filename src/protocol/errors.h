/* Every reason for which a server refuses a request: its key, its status and its words. */
#ifndef TTT_PROTOCOL_ERRORS_H
#define TTT_PROTOCOL_ERRORS_H

#include "core/base.h"
#include "ttt/refusal.h"

typedef enum {
    ERR_NONE,

    /* A request that no player's client makes. */
    ERR_MISSING,
    ERR_NOT_TEXT,
    ERR_NOT_IN_RANGE,
    ERR_NOT_A_CHOICE,
    ERR_WHICH_SIDE,
    ERR_NOT_JSON_OR_FORM,
    ERR_NOT_AN_OBJECT,
    ERR_BAD_FORM,
    ERR_BAD_JSON,
    ERR_JSON_TOO_DEEP,
    ERR_FOREIGN_ORIGIN,
    ERR_NO_ROUTE,
    ERR_WRONG_METHOD,
    ERR_PAGE_IS_READ_ONLY,
    ERR_NO_PERSON,

    /* Text that people type. */
    ERR_CONTROL_CHARACTER,
    ERR_NOT_UTF8,
    ERR_NAME_TOO_LONG,
    ERR_NAME_EMPTY,
    ERR_NAME_BLANK,
    ERR_NAME_RESERVED,
    ERR_NAME_TAKEN,
    ERR_BAD_EMAIL,
    ERR_EMAIL_TAKEN,
    ERR_ADDRESS_STOPPED,
    ERR_PASSWORD_TOO_LONG,
    ERR_BAD_BOARD,
    ERR_BAD_KEY,
    ERR_NO_PAGE,
    ERR_UNKNOWN_HOST,
    ERR_BODY_TOO_LONG,
    ERR_PATH_TOO_LONG,
    ERR_HEADERS_TOO_LONG,

    /* Who is asking. */
    ERR_SIGN_IN_FIRST,
    ERR_SIGN_IN_ENDED,
    ERR_WRONG_NAME_OR_PASSWORD,
    ERR_WRONG_PASSWORD,
    ERR_PASSWORD_REQUIRED,
    ERR_ONLY_PLAYER,
    ERR_GUEST_HAS_NO_PASSWORD,
    ERR_GUEST_HAS_NO_MAIL,
    ERR_ONLY_GUESTS_RENAME,
    ERR_NO_USER,

    /* A game, and what may be done in it. */
    ERR_NO_GAME,
    ERR_NO_CODE,
    ERR_SAME_USER,
    ERR_TWO_COMPUTERS,
    ERR_OWN_INVITATION,
    ERR_SEAT_TAKEN,
    ERR_SEAT_OPEN,
    ERR_GAME_OVER,
    ERR_NOT_OVER,
    ERR_NOT_READY,
    ERR_NOT_YOUR_TURN,
    ERR_SQUARE_TAKEN,
    ERR_WRONG_SMALL_BOARD,
    ERR_SMALL_BOARD_CLOSED,
    ERR_COLUMN_FULL,
    ERR_NOT_LOWEST,
    ERR_OVERLINE,
    ERR_DOUBLE_FOUR,
    ERR_DOUBLE_THREE,
    ERR_WRONG_MOVE_NUMBER,
    ERR_TURN_TAKEN_BACK,
    ERR_BOTH_MOVED,
    ERR_PEACEFUL_ONLY,
    ERR_NO_MOVES,
    ERR_COMPUTER_DECLINES,
    ERR_NOT_LATEST_MOVE,
    ERR_ANSWER_FIRST,
    ERR_NO_REQUEST,
    ERR_COMPUTER_PLAYS_ON,
    ERR_NO_DRAW_OFFER,
    ERR_NOBODY_HEARS,
    ERR_NOT_KEPT_WAITING,
    ERR_TOO_EARLY,
    ERR_OPPONENT_GONE,
    ERR_ALREADY_DONE,

    /* The server's limits. */
    ERR_TOO_MANY_SIGN_INS,
    ERR_TOO_MANY_SIGN_UPS,
    ERR_TOO_MANY_GAMES,
    ERR_TOO_MANY_CODES,
    ERR_TOO_MUCH_OPEN,
    ERR_TOO_MANY_CONNECTIONS,
    ERR_TOO_MANY_PASSWORDS,
    ERR_NO_MEMORY,
    ERR_STOPPING,
    ERR_STORE_FAILING,
    ERR_STORE_DAMAGED,

    ERR_COUNT
} Error;

enum { ERROR_KEY_SIZE = 24 };

/* The name by which clients know it, which never changes. */
const char *error_key(Error error);
int error_status(Error error);

/* ERR_NONE for a key that this release does not know. */
Error error_with_key(const char *key);

/* The error for a refusal of a move or a name. */
Error error_of_rule(ttt_refusal refusal);

/* What a player is told, to be translated; NULL if only a program can cause it. */
const char *error_text(Error error);

/* What the API's `message` says. */
const char *error_message(Error error);

#endif
