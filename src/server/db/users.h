/* The server's users. The computer's five levels are users too. */
#ifndef TTT_SERVER_USERS_H
#define TTT_SERVER_USERS_H

#include "protocol/game.h"
#include "server/db/passwords.h"
#include "store/database.h"

/* Names here are clean (ttt_name_clean). */
TTT_MUST_USE bool users_find(Database *database, const char *name, User *user);
TTT_MUST_USE bool users_load(Database *database, int64_t id, User *user);

/* What to select from the users table called `t`, and its reader, which starts at `column`. */
#define USER_FIELDS(t)                                                                             \
    t ".id, " t ".name, " t ".level, " t ".key IS NULL, " t ".password NOTNULL, " t ".gone"
enum { USER_COLUMNS = 6 };
void user_read(Query query, int column, User *user);

/* Whether `email` is a plain address, such as may go into a mail's header as it is. */
bool email_is_valid(const char *email);

/* The id of the user with this address, or 0. */
int64_t users_with_email(Database *database, const char *email);

/* Whether a user has this name, or one that looks the same. */
bool users_have_lookalike(Database *database, const char *name);

/* Lets that function see the users who were stored without a plain key. */
void users_fill_plain_keys(Database *database);

/* `email` may be NULL. Neither it nor the name is taken. Returns an open user. */
User users_add(Database *database, const char *name, const char *email);

/* `now` is in milliseconds since 1970. */
User users_add_guest(Database *database, const char *name, int64_t now);
void users_rename_guest(Database *database, int64_t id, const char *name);

/* Makes a guest a user who is found by this name, which is not taken. */
void users_register_guest(Database *database, int64_t id, const char *name);

PasswordHash users_password(Database *database, int64_t id);
void users_set_password(Database *database, int64_t id, const PasswordHash *hash);

#endif
