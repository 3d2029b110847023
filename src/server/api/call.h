/* One request to the API and its answer, with nothing of HTTP's machinery. */
#ifndef TTT_SERVER_CALL_H
#define TTT_SERVER_CALL_H

#include <jansson.h>

#include "protocol/errors.h"
#include "server/db/games.h"
#include "server/db/tokens.h"

typedef enum {
    STATUS_OK = 200,
    STATUS_FOUND = 302,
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

/* How the server was started. */
typedef struct {
    bool public_server; /* strangers may reach it */
    bool password_required;
    bool shows_invitation; /* its front page leads to the game that is waiting */
    bool plays_locally;    /* it has the files of /play/ */
} Policy;

/* JSON that is already written out. */
typedef struct {
    char *bytes; /* from malloc */
    size_t size;
} Text;

typedef struct Call Call;
typedef void Handler(Call *call);

struct Call {
    const char *tail; /* the key or name at the end of the path; may be empty */
    json_t *parameters;
    bool legacy; /* in the dialect of App Engine */
    Policy policy;
    Moment now;
    Token token; /* as it was sent; may be empty */
    Cookie cookie;
    User caller; /* whose token that is; the id is 0 without a valid one */
    Database *database;
    Transaction *transaction; /* NULL unless the route writes */
    Status status;
    /* The answer is one of these four. */
    json_t *answer;
    Text list;
    Game *game;          /* from malloc. It is written when it is sent, so that its clock is true */
    const char *page;    /* constant HTML */
    const char *message; /* in place of the game's own, or NULL */
    size_t room;         /* for a list: the most bytes that it may take */
    char allowed[48];    /* for a 405: the methods that would do */
    int retry_after;     /* for a 429: seconds */
    /* A handler that reads may set this in place of answering. It runs on the writer, once any work
     * on the passwords is done. */
    Handler *then;
    PasswordWork passwords;
    bool wrong_guess; /* of a password or a code, which counts against the client */
};

/* Takes `answer` over. Any earlier answer is dropped, so with NULL this frees the call's. */
void call_answer(Call *call, json_t *answer);
void call_answer_message(Call *call, const char *message);
void call_answer_game(Call *call, const Game *game);

/* These return false, so that a check can end with them. `format` is json_pack's, for the args. */
bool call_refuse(Call *call, Error error);
bool call_refuse_with(Call *call, Error error, const char *format, ...);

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

/* The index of the parameter among `count` words, in any letter case. `listed` names them all. */
TTT_MUST_USE bool call_optional_choice(Call *call, const char *name, const char *const *words,
                                       int count, const char *listed, int *index);

/* The same for a number, which must be one of `count` choices. */
TTT_MUST_USE bool call_optional_number_among(Call *call, const char *name, const int *choices,
                                             int count, const char *listed, int *number);

/* 401 without a valid token. */
TTT_MUST_USE bool call_needs_caller(Call *call);

/* Anyone may act as an open user. For a protected one: 401, or 403 with another's token. */
TTT_MUST_USE bool call_may_act_as(Call *call, const User *user);

TTT_MUST_USE bool call_clean_name(Call *call, const char *text, char name[TTT_NAME_SIZE]);

/* The user with that name. */
TTT_MUST_USE bool call_user(Call *call, const char *text, User *user);

#endif
