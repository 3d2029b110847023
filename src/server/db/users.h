/* The server's users. The computer's five levels are users too. */
#ifndef TTT_SERVER_USERS_H
#define TTT_SERVER_USERS_H

#include "core/unicode.h"
#include "server/db/passwords.h"
#include "store/database.h"
#include "ttt/level.h"

typedef struct {
    int64_t id;
    char name[TTT_NAME_SIZE];
    bool computer;
    ttt_level level;
    bool guest;     /* not found by name, and not ranked */
    bool protected; /* a guest, or has a password: acting as them needs their token */
} User;

/* Names here are clean (ttt_name_clean). */
TTT_MUST_USE bool users_find(Database *database, const char *name, User *user);
TTT_MUST_USE bool users_load(Database *database, int64_t id, User *user);

/* What to select from the users table called `t`, and its reader, which starts at `column`. */
#define USER_FIELDS(t) t ".id, " t ".name, " t ".level, " t ".key IS NULL, " t ".password NOTNULL"
enum { USER_COLUMNS = 5 };
void user_read(Query query, int column, User *user);

/* Whether `email` is a plain address, such as may go into a mail's header as it is. */
bool email_is_valid(const char *email);
bool users_have_email(Database *database, const char *email);

/* `email` may be NULL. Neither it nor the name is taken. Returns the id of an open user. */
int64_t users_add(Database *database, const char *name, const char *email);
User users_add_guest(Database *database, const char *name);

PasswordHash users_password(Database *database, int64_t id);
void users_set_password(Database *database, int64_t id, const PasswordHash *hash);

#endif
