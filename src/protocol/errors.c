#include "protocol/errors.h"

#include <string.h>

typedef struct {
    const char *key;
    int status;
    ttt_refusal rule;    /* one that the rules word for us, */
    const char *text;    /* or else the words for players */
    const char *message; /* the words for programmers, where they differ */
} Row;

static const Row ROWS[ERR_COUNT] = {
    [ERR_NONE] = {"", 200, .message = ""},

    [ERR_MISSING] = {"missing", 400, .message = "{parameter} is missing"},
    [ERR_NOT_TEXT] = {"not-text", 400, .message = "{parameter} must be text"},
    [ERR_NOT_IN_RANGE] = {"not-in-range", 400,
                          .message = "{parameter} must be a whole number from {least} to {most}"},
    [ERR_NOT_A_CHOICE] = {"not-a-choice", 400, .message = "{parameter} must be {choices}"},
    [ERR_WHICH_SIDE] = {"which-side", 400, .message = "player is missing: it could be either side"},
    [ERR_NOT_JSON_OR_FORM] = {"not-json-or-form", 400,
                              .message = "The body must be a JSON object or a form"},
    [ERR_NOT_AN_OBJECT] = {"not-an-object", 400, .message = "The body must be a JSON object"},
    [ERR_BAD_FORM] = {"bad-form", 400, .message = "The form cannot be read"},
    [ERR_BAD_JSON] = {"bad-json", 400,
                      .message = "The body is not valid JSON, at line {line}, column {column}"},
    [ERR_JSON_TOO_DEEP] = {"json-too-deep", 400,
                           .message = "The JSON is nested more than {most} deep"},
    [ERR_FOREIGN_ORIGIN] = {"foreign-origin", 403,
                            .message = "Other web sites may not use this server"},
    [ERR_NO_ROUTE] = {"no-route", 404, .message = "There is no such route"},
    [ERR_WRONG_METHOD] = {"wrong-method", 405,
                          .message = "This route does not take that method; try {method}"},
    [ERR_PAGE_IS_READ_ONLY] = {"page-is-read-only", 405, .message = "A page can only be read"},
    [ERR_NO_PERSON] = {"no-person", 409, .message = "No person plays {side}"},

    [ERR_CONTROL_CHARACTER] = {"control-character", 400, .rule = TTT_CONTROL_CHARACTER},
    [ERR_NOT_UTF8] = {"not-utf8", 400, .rule = TTT_NOT_UTF8},
    [ERR_NAME_TOO_LONG] = {"name-too-long", 400, .rule = TTT_NAME_TOO_LONG},
    [ERR_NAME_EMPTY] = {"name-empty", 400, .text = N_("A name cannot be empty")},
    [ERR_NAME_BLANK] = {"name-blank", 400, .text = N_("A name needs a character that can be seen")},
    [ERR_NAME_RESERVED] = {"name-reserved", 400,
                           .text = N_("The name {name} is kept for the server; choose another")},
    [ERR_NAME_TAKEN] = {"name-taken", 409, .text = N_("The name {name} is taken")},
    [ERR_BAD_EMAIL] = {"bad-email", 400, .text = N_("That is not an e-mail address")},
    [ERR_EMAIL_TAKEN] = {"email-taken", 409, .text = N_("That e-mail address is taken")},
    [ERR_ADDRESS_STOPPED] =
        {"address-stopped", 409,
         .text = N_("Mail to that address was stopped with a link in a mail, and stays stopped")},
    [ERR_PASSWORD_TOO_LONG] = {"password-too-long", 400, .text = N_("That password is too long"),
                               .message = "{parameter} must be UTF-8 of at most {most} bytes"},
    [ERR_BAD_BOARD] =
        {"bad-board", 400,
         .text = N_("A board has sides from {min_side} to {max_side}, and a line of {min_k} to "
                    "{max_k} that fits on it"),
         .message = "board_type must be one of {games}; or W,H,K or W,H,K,RULE, with sides from "
                    "{min_side} to {max_side}, K from {min_k} to {max_k} and no more than the "
                    "longer side, and RULE one of {rules}"},
    [ERR_BAD_KEY] = {"bad-key", 400, .text = N_("This link leads to no game"),
                     .message = "That is not the key of a game"},
    [ERR_NO_PAGE] = {"no-page", 404, .text = N_("There is no such page")},
    [ERR_UNKNOWN_HOST] = {"unknown-host", 403,
                          .text = N_("This server is not set up for that address"),
                          .message = "This server does not answer to that Host"},
    [ERR_BODY_TOO_LONG] = {"body-too-long", 413, .text = N_("That is too long to send"),
                           .message = "The body is longer than {most} bytes"},
    [ERR_PATH_TOO_LONG] = {"path-too-long", 414, .text = N_("That is too long to send"),
                           .message = "The address and headers are longer than {most} bytes"},
    [ERR_HEADERS_TOO_LONG] = {"headers-too-long", 431, .text = N_("That is too long to send"),
                              .message = "The address and headers are longer than {most} bytes"},

    [ERR_SIGN_IN_FIRST] = {"sign-in-first", 401, .text = N_("Sign in first")},
    [ERR_SIGN_IN_ENDED] = {"sign-in-ended", 401,
                           .text = N_("Your sign-in has ended. Sign in again"),
                           .message = "That token is unknown or has expired; sign in again"},
    [ERR_WRONG_NAME_OR_PASSWORD] = {"wrong-name-or-password", 401,
                                    .text = N_("The name or the password is wrong")},
    [ERR_WRONG_PASSWORD] = {"wrong-password", 403, .text = N_("The password is wrong")},
    [ERR_PASSWORD_REQUIRED] = {"password-required", 400,
                               .text = N_("A user of this server needs a password")},
    [ERR_ONLY_PLAYER] = {"only-player", 403, .text = N_("Only {name} may do that")},
    [ERR_GUEST_HAS_NO_PASSWORD] = {"guest-has-no-password", 403,
                                   .message = "A guest has no password"},
    [ERR_GUEST_HAS_NO_MAIL] = {"guest-has-no-mail", 403,
                               .message = "A guest has no e-mail address"},
    [ERR_ONLY_GUESTS_RENAME] = {"only-guests-rename", 403,
                                .message = "Only a guest can take another name"},
    [ERR_NO_USER] = {"no-user", 404, .text = N_("There is no user called {name}")},

    [ERR_NO_GAME] = {"no-game", 404, .text = N_("There is no such game")},
    [ERR_NO_CODE] = {"no-code", 404, .text = N_("No game is waiting under that code")},
    [ERR_SAME_USER] = {"same-user", 409, .text = N_("A game needs two different users")},
    [ERR_TWO_COMPUTERS] = {"two-computers", 400,
                           .text = N_("At least one player must be a person")},
    [ERR_OWN_INVITATION] = {"own-invitation", 409, .text = N_("This is your own invitation")},
    [ERR_SEAT_TAKEN] = {"seat-taken", 409, .text = N_("The seat is taken")},
    [ERR_SEAT_OPEN] = {"seat-open", 409, .text = N_("Nobody has taken the other seat")},
    [ERR_GAME_OVER] = {"game-over", 409, .rule = TTT_GAME_OVER},
    [ERR_NOT_OVER] = {"not-over", 409, .text = N_("The game is not over")},
    [ERR_NOT_READY] = {"not-ready", 409, .text = N_("The clock waits until both sides are ready")},
    [ERR_NOT_YOUR_TURN] = {"not-your-turn", 409, .rule = TTT_NOT_YOUR_TURN},
    [ERR_SQUARE_TAKEN] = {"square-taken", 409, .rule = TTT_TAKEN},
    [ERR_WRONG_SMALL_BOARD] = {"wrong-small-board", 409, .rule = TTT_WRONG_BOARD},
    [ERR_SMALL_BOARD_CLOSED] = {"small-board-closed", 409, .rule = TTT_BOARD_CLOSED},
    [ERR_COLUMN_FULL] = {"column-full", 409, .rule = TTT_COLUMN_FULL},
    [ERR_NOT_LOWEST] = {"not-lowest", 409, .rule = TTT_NOT_LOWEST},
    [ERR_OVERLINE] = {"overline", 409, .rule = TTT_OVERLINE},
    [ERR_DOUBLE_FOUR] = {"double-four", 409, .rule = TTT_DOUBLE_FOUR},
    [ERR_DOUBLE_THREE] = {"double-three", 409, .rule = TTT_DOUBLE_THREE},
    [ERR_WRONG_MOVE_NUMBER] = {"wrong-move-number", 409, .text = N_("The game has moved on"),
                               .message = "The next move is number {next}, not {sent}"},
    [ERR_TURN_TAKEN_BACK] = {"turn-taken-back", 409,
                             .text = N_("That was meant for a turn that was taken back")},
    [ERR_BOTH_MOVED] = {"both-moved", 409,
                        .text =
                            N_("Both have moved, so the game can be resigned but not cancelled")},
    [ERR_PEACEFUL_ONLY] = {"peaceful-only", 409, .rule = TTT_PEACEFUL_ONLY},
    [ERR_NO_MOVES] = {"no-moves", 409, .rule = TTT_NO_MOVES},
    [ERR_COMPUTER_DECLINES] = {"computer-declines", 409,
                               .text = N_("The computer does not agree to take-backs")},
    [ERR_NOT_LATEST_MOVE] = {"not-latest-move", 409,
                             .text = N_("Only your latest move can be taken back")},
    [ERR_ANSWER_FIRST] = {"answer-first", 409, .text = N_("Answer the other side's request first")},
    [ERR_NO_REQUEST] = {"no-request", 409,
                        .text = N_("The other side is not asking to take back that move")},
    [ERR_COMPUTER_PLAYS_ON] = {"computer-plays-on", 409,
                               .text = N_("The computer does not agree to draws")},
    [ERR_NO_DRAW_OFFER] = {"no-draw-offer", 409, .text = N_("The draw is no longer on offer")},
    [ERR_NOBODY_HEARS] = {"nobody-hears", 409, .text = N_("Nobody is there to hear it")},
    [ERR_NOT_KEPT_WAITING] = {"not-kept-waiting", 409,
                              .text = N_("Nobody has walked away from you in this game")},
    [ERR_TOO_EARLY] = {"too-early", 409, .text = N_("It is too early to claim the game"),
                       .message = "It is too early to claim the game, by {seconds} s"},
    [ERR_OPPONENT_GONE] = {"opponent-gone", 409, .text = N_("The other player has left for good")},
    [ERR_ALREADY_DONE] = {"already-done", 409, .message = "That has been done already"},

    [ERR_TOO_MANY_SIGN_INS] =
        {"too-many-sign-ins", 429,
         .text = N_("Too many sign-ins from your address; try again in {seconds} s")},
    [ERR_TOO_MANY_SIGN_UPS] =
        {"too-many-sign-ups", 429,
         .text = N_("Too many sign-ups from your address; try again in {seconds} s")},
    [ERR_TOO_MANY_GAMES] = {"too-many-games", 429,
                            .text = N_(
                                "Too many new games from your address; try again in {seconds} s")},
    [ERR_TOO_MANY_CODES] =
        {"too-many-codes", 429,
         .text = N_("Too many wrong codes from your address; try again in {seconds} s")},
    [ERR_TOO_MUCH_OPEN] = {"too-much-open", 429,
                           .text = N_("Too much is open from your address; try again in a moment")},
    [ERR_TOO_MANY_CONNECTIONS] = {"too-many-connections", 503,
                                  .text = N_("The server has too many connections")},
    [ERR_TOO_MANY_PASSWORDS] = {"too-many-passwords", 503,
                                .text = N_("Too many passwords are waiting to be checked")},
    [ERR_NO_MEMORY] = {"no-memory", 503, .text = N_("The server is out of memory")},
    [ERR_STOPPING] = {"stopping", 503, .text = N_("The server is stopping")},
    [ERR_STORE_FAILING] = {"store-failing", 503,
                           .text = N_("The server cannot use its store; the disk may be full")},
    [ERR_STORE_DAMAGED] = {"store-damaged", 503,
                           .text =
                               N_("The server's store is damaged, and its host must restore it")},
};

const char *error_key(Error error) {
    return ROWS[error].key;
}

int error_status(Error error) {
    return ROWS[error].status;
}

Error error_with_key(const char *key) {
    for (int error = 0; error < ERR_COUNT; error++)
        if (strcmp(ROWS[error].key, key) == 0) return (Error)error;
    return ERR_NONE;
}

Error error_of_rule(ttt_refusal refusal) {
    for (int error = 0; error < ERR_COUNT; error++)
        if (ROWS[error].rule == refusal) return (Error)error;
    return ERR_GAME_OVER; /* a move can otherwise fail only by being late */
}

const char *error_text(Error error) {
    return ROWS[error].rule ? ttt_refusal_text(ROWS[error].rule) : ROWS[error].text;
}

const char *error_message(Error error) {
    return ROWS[error].message ? ROWS[error].message : error_text(error);
}
