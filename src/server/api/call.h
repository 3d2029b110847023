/* One request to the API and its answer, with nothing of HTTP's machinery. */
#ifndef TTT_SERVER_CALL_H
#define TTT_SERVER_CALL_H

#include <jansson.h>

#include "server/db/games.h"
#include "server/db/tokens.h"

typedef enum {
    STATUS_OK = 200,
    STATUS_BAD_REQUEST = 400,
    STATUS_UNAUTHORIZED = 401,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_WRONG_METHOD = 405,
    STATUS_CONFLICT = 409,
    STATUS_TOO_LARGE = 413,
    STATUS_PATH_TOO_LONG = 414,
    STATUS_TOO_MANY = 429,
    STATUS_HEADERS_TOO_LARGE = 431,
    STATUS_UNAVAILABLE = 503,
} Status;

/* The cookie in which a browser keeps its token. */
typedef struct {
    char name[32];
    bool secure;
    bool used;    /* the request's token came in it */
    bool changed; /* a successful answer sets it to `value`, or removes it if that is empty */
    Token value;
} Cookie;

typedef struct Call Call;
typedef void Handler(Call *call);

struct Call {
    const char *tail; /* the key or name at the end of the path; may be empty */
    json_t *parameters;
    bool legacy; /* in the dialect of App Engine */
    bool password_required;
    Token token; /* as it was sent; may be empty */
    Cookie cookie;
    User caller; /* whose token that is; the id is 0 without a valid one */
    Database *database;
    Transaction *transaction; /* NULL unless the route writes */
    Status status;
    json_t *answer;
    ttt_time deadline; /* of the game in the answer, if its clock runs */
    const char *page;  /* constant HTML to send in place of an answer */
    char allowed[48];  /* for a 405: the methods that would do */
    int retry_after;   /* for a 429: seconds */
    /* A handler that reads may set this in place of answering. It runs on the writer, once any work
     * on the passwords is done. */
    Handler *then;
    PasswordWork passwords;
    bool wrong_password; /* which counts against the client */
};

/* Takes `answer` over. */
void call_answer(Call *call, json_t *answer);

/* Returns false, so that a check can end with it. Any earlier answer is dropped. */
bool call_refuse(Call *call, Status status, const char *format, ...) TTT_PRINTF(3, 4);

/* The readers below refuse the call and return false if what they find is wrong. A parameter that
 * is null or empty counts as absent. */

bool call_has(const Call *call, const char *name);
TTT_MUST_USE bool call_text(Call *call, const char *name, const char **text);
TTT_MUST_USE bool call_number(Call *call, const char *name, int least, int most, int *number);

/* These leave the result as it is if the parameter is absent. */
TTT_MUST_USE bool call_optional_text(Call *call, const char *name, const char **text);
TTT_MUST_USE bool call_optional_number(Call *call, const char *name, int least, int most,
                                       int *number);
TTT_MUST_USE bool call_optional_flag(Call *call, const char *name, bool *flag);

/* 401 without a valid token. */
TTT_MUST_USE bool call_needs_caller(Call *call);

/* Anyone may act as an open user. For a protected one: 401, or 403 with another's token. */
TTT_MUST_USE bool call_may_act_as(Call *call, const User *user);

TTT_MUST_USE bool call_clean_name(Call *call, const char *text, char name[TTT_NAME_SIZE]);
TTT_MUST_USE bool call_user(Call *call, const char *text, User *user);

/* The game that the path names. */
TTT_MUST_USE bool call_game(Call *call, Game *game);

#endif
